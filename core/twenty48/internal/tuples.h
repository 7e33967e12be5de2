#pragma once

#include "core/twenty48/internal/bitboard.h"

/// The shape of the n-tuple network. Four groups of six cells are read from each of a board's eight mirror images.
/// Whatever tiles a group holds pick one weight, and the 32 weights add up to the points that are still to come.
///
///     # # # #     . . . .     # # # .     . . . .
///     # # . .     # # # #     # # # .     # # # .
///     . . . .     # # . .     . . . .     # # # .
///     . . . .     . . . .     . . . .     . . . .
namespace modori::twenty48 {

inline constexpr std::uint32_t weightsPerTuple = 1U << 24U;
inline constexpr std::uint32_t tupleCount = 4;
inline constexpr std::uint32_t weightCount = tupleCount * weightsPerTuple;

/// The numbers of the weights that one board picks.
using Features = std::array<std::uint32_t, std::size_t{8} * tupleCount>;

inline Features featuresOf(Bitboard board) {
    const auto hook = [](std::uint64_t bits) { return static_cast<std::uint32_t>(bits & 0xFFFFFFU); };
    const auto block = [](std::uint64_t bits) {
        return static_cast<std::uint32_t>((bits & 0xFFFU) | ((bits >> 4U) & 0xFFF000U));
    };
    Features features;
#pragma GCC unroll 8
    for (std::size_t first = 0; first < features.size(); first += tupleCount) {
        features[first] = hook(board.bits());
        features[first + 1] = weightsPerTuple + hook(board.bits() >> 16U);
        features[first + 2] = (2 * weightsPerTuple) + block(board.bits());
        features[first + 3] = (3 * weightsPerTuple) + block(board.bits() >> 16U);
        // Two reflections in turn visit all eight images.
        board = first / tupleCount % 2 == 0 ? board.upsideDown() : board.transposed();
    }
    return features;
}

} // namespace modori::twenty48
