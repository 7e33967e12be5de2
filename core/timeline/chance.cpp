#include "core/timeline/chance.h"

#include "core/timeline/message.h"

#include <random>

namespace modori {

Chance Chance::replaying(std::span<const Draw> record) {
    Chance chance(0, 0);
    chance.draws_.assign(record.begin(), record.end());
    chance.replaying_ = true;
    return chance;
}

Draw Chance::below(std::size_t bound) {
    if (!replaying_) {
        draws_.push_back(random_.below(bound));
    } else if (used_ == draws_.size() || draws_[used_] >= bound) {
        throw Error(Message("The recorded chance does not fit the move."));
    }
    return draws_[used_++];
}

void Chance::requireSpent() const {
    if (used_ != draws_.size()) {
        throw Error(Message("The recorded chance does not fit the move."));
    }
}

Seed freshSeed() {
    return std::random_device()() % 1'000'000'000U;
}

} // namespace modori
