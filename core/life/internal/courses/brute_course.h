#pragma once

#include "core/life/internal/brute_force.h"
#include "core/life/internal/courses/course.h"

namespace modori::life {

/// Runs what HashLife cannot: a grid that has edges, or a long reach. Once it repeats itself, as a finite board must,
/// whole periods are skipped.
class BruteCourse final : public Course {
public:
    BruteCourse(AnyRule rule, EngineLimits limits) : rule_(std::move(rule)), limits_(limits) {}

    void start(const CellStates& cells, Parity parity) override;
    std::optional<CellStates> advance(const BigInt& generations, const std::stop_token& stop) override;

private:
    void lookForPeriod();

    AnyRule rule_;
    EngineLimits limits_;
    std::unique_ptr<BruteForce> tiles_;

    std::uint64_t age_ = 0;    ///< Generations computed since the start.
    std::uint64_t period_ = 0; ///< A multiple of the true period, or 0 while none is known.
    CellStates landmark_;
    std::uint64_t landmarkAge_ = 0;
};

} // namespace modori::life
