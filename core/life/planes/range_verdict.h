#pragma once

#include "core/life/planes/kernel.h"

namespace modori::life::planes {

/// Both ends belong to it.
struct CountRange {
    std::uint32_t least = 0;
    std::uint32_t most = 0;

    auto operator<=>(const CountRange&) const = default;
};

/// A two-state rule that counts the live cells of a wide neighbourhood, its centre too.
///
/// Each row of a window is summed from the left, so any stretch of a row is the difference of two sums. A cell's count
/// is that of the cell above it, and a few such differences: for a square two, whatever its size.
struct RangeRule {
    /// Where two sums are, from a cell: one to add and one to take away.
    struct Difference {
        Cell added;
        Cell taken;
    };

    Shape shape;
    std::vector<Difference> whole; ///< A stretch for each row of the neighbourhood.
    std::vector<Difference> fromAbove;
    std::vector<CountRange> births;
    std::vector<CountRange> survivals;
};

/// Which cells of a tile live next, given those of its window that live now.
void judgeByRange(const RangeRule& rule, const Sheet& alive, Word* next);

} // namespace modori::life::planes
