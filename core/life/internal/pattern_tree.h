#pragma once

#include "core/life/pattern.h"

#include <mutex>

namespace modori::life {

struct Pattern::Tree {
    std::vector<Leaf> leaves;
    std::vector<Branch> branches;
    NodeIndex root = 0;
    int level = leafLevel + 1;

    mutable std::once_flag counted;
    mutable BigInt population;
    mutable std::once_flag measured;
    mutable std::optional<Bounds> bounds;
};

/// The highest level whose cells all have Coordinates: the square of Pattern::everywhere.
inline constexpr int addressableLevel = 62;

/// The four nodes that meet in the middle of these four, one level down.
inline Quadrants middleOf(const Quadrants& quadrants, std::span<const Branch> branches) {
    return {branches[quadrants[0]].quadrants[3], branches[quadrants[1]].quadrants[2],
            branches[quadrants[2]].quadrants[1], branches[quadrants[3]].quadrants[0]};
}

/// The top-left cell of a quadrant of the node of `level` whose own is `corner`.
constexpr Cell cornerOfQuadrant(Cell corner, int level, std::size_t quadrant) {
    const Coordinate half = Coordinate{1} << (level - 1);
    return {corner.x + (quadrant % 2 == 0 ? 0 : half), corner.y + (quadrant < 2 ? 0 : half)};
}

} // namespace modori::life
