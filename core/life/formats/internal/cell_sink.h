#pragma once

#include "core/life/pattern_builder.h"

namespace modori::life::formats {

/// The most 16x16 squares that a format which spells out every cell may fill. It bounds the reader's memory.
inline constexpr std::size_t mostSpeltLeaves = std::size_t{1} << 21U;

/// Collects the cells of a file. They mostly come row by row, so one band of leaves is kept at hand, and a leaf is
/// hashed only when it is done with. Any call throws TooManyCells past `mostSpeltLeaves`.
class CellSink {
public:
    struct TooManyCells {};

    /// Bit n is the cell n places to the right of `first`.
    void addBits(Cell first, std::uint64_t bits);
    /// Runs come in reading order, and do not overlap.
    void addRun(Cell first, Coordinate length);

    Pattern finish() &&;

private:
    static constexpr std::size_t bandLength = 2048;

    struct Slot {
        Cell corner;
        Leaf leaf{};
        bool used = false;
    };

    struct Run {
        Cell first;
        Coordinate length = 0;
    };

    void putOff(Run run);
    void fill(Run run);
    void addToLeaf(Cell corner, std::size_t row, std::uint16_t bits);

    std::vector<Slot> band_{bandLength};
    PatternCanvas canvas_;

    /// Long runs wait until the end, so that a few huge counts are refused before they have taken any memory.
    std::vector<Run> longRuns_;
    /// The fewest leaves that they fill: in the last row, in its band of 16 rows, and above that band.
    Coordinate leavesInRow_ = 0;
    Coordinate leavesInBand_ = 0;
    Coordinate leavesAbove_ = 0;
};

} // namespace modori::life::formats
