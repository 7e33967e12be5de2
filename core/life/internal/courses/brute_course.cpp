#include "core/life/internal/courses/brute_course.h"

#include "core/timeline/message.h"

namespace modori::life {
namespace {

/// Generations between two looks at the whole board. It is long enough for a look to cost little beside them,
/// has the common periods as factors, and is even, so that a B0 rule is in the same phase each time.
constexpr std::uint64_t lookInterval = 960;

} // namespace

void BruteCourse::start(const CellStates& cells, Parity parity) {
    tiles_.reset();
    tiles_ = bruteForceFor(cells, rule_, parity, limits_);
    age_ = 0;
    period_ = 0;
    landmark_ = cells;
    landmarkAge_ = 0;
}

std::optional<CellStates> BruteCourse::advance(const BigInt& generations, const std::stop_token& stop) {
    for (BigInt remaining = generations;;) {
        if (period_ != 0) {
            remaining %= bigOf(period_);
        }
        if (remaining == 0) {
            return tiles_->cells();
        }
        const BigInt leg = std::min(remaining, bigOf(lookInterval - age_ % lookInterval));
        if (tiles_->run(leg.get_ui(), stop) < leg.get_ui()) {
            if (tiles_->full()) {
                throw outOfBudget();
            }
            return std::nullopt;
        }
        remaining -= leg;
        age_ += leg.get_ui();
        if (period_ == 0 && age_ % lookInterval == 0 && remaining >= bigOf(lookInterval)) {
            lookForPeriod();
        }
    }
}

// Brent's cycle search: compare with a landmark that is moved up whenever the age has doubled.
void BruteCourse::lookForPeriod() {
    CellStates now = tiles_->cells();
    if (now == landmark_) {
        period_ = age_ - landmarkAge_;
    } else if (age_ >= 2 * landmarkAge_) {
        landmark_ = std::move(now);
        landmarkAge_ = age_;
    }
}

} // namespace modori::life
