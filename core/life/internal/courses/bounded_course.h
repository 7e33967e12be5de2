#pragma once

#include "core/life/internal/courses/course.h"
#include "core/life/internal/tiles/tile_engine.h"

namespace modori::life {

/// Runs a grid that has edges, with tiles. A finite board must repeat itself, and whole periods are then skipped.
class BoundedCourse final : public Course {
public:
    BoundedCourse(const Rule& rule, EngineLimits limits) : rule_(rule), limits_(limits) {}

    void start(const Pattern& cells, Parity parity) override;
    std::optional<Pattern> advance(const BigInt& generations, const std::stop_token& stop) override;

private:
    void lookForPeriod();

    Rule rule_;
    EngineLimits limits_;
    std::optional<TileEngine> tiles_;

    std::uint64_t age_ = 0;    ///< Generations computed since the start.
    std::uint64_t period_ = 0; ///< A multiple of the true period, or 0 while none is known.
    Pattern landmark_;
    std::uint64_t landmarkAge_ = 0;
};

} // namespace modori::life
