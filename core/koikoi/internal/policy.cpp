#include "core/koikoi/internal/policy.h"

#include "core/koikoi/internal/policy_weights.h"

namespace modori::koikoi::policy {
namespace {

constexpr Weights fromHundredths(const std::array<short, at::end>& stored) {
    Weights weights{};
    std::ranges::transform(stored, weights.begin(), [](short value) { return static_cast<float>(value) / 100; });
    return weights;
}

} // namespace

const Weights& weightsFor(const RuleSet& rules) {
    static constexpr Weights standard = fromHundredths(standardWeights);
    static constexpr Weights stakes = fromHundredths(stakesWeights);
    return rules.pointsPerCall > 0 ? stakes : standard;
}

void playOut(Round& round, const Weights& weights) {
    while (!round.finished()) {
        const Table& table = round.table();
        const CardSet hand = round.hand(table.turn);
        const bool forced = table.phase == Phase::Play && hand.size() == 1;
        round.apply(forced ? Move{Action::Play, *hand.begin()} : Judgement(weights, round.rules(), table, hand).best());
    }
}

} // namespace modori::koikoi::policy
