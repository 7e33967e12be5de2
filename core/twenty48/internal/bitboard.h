#pragma once

#include "core/twenty48/grid.h"

#include <bit>

namespace modori::twenty48 {

struct BitSlide;

/// A 4×4 grid in one word, for search and training: four bits a cell, row by row from the lowest.
class Bitboard {
public:
    static constexpr int size = 4;
    static constexpr Tile largestTile{15};

    constexpr explicit Bitboard(std::uint64_t bits = 0) : bits_(bits) {}

    /// Nothing for another size, or a tile above the largest.
    static std::optional<Bitboard> from(const Grid& grid);

    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
    [[nodiscard]] Tile largest() const;

    /// The lowest bit of each empty cell.
    [[nodiscard]] constexpr std::uint64_t emptyCells() const {
        const std::uint64_t pairs = bits_ | (bits_ >> 2U);
        return ~(pairs | (pairs >> 1U)) & 0x1111111111111111U;
    }

    /// `cell` is one bit of `emptyCells()`.
    [[nodiscard]] constexpr Bitboard with(std::uint64_t cell, Tile tile) const {
        return Bitboard(bits_ | (cell * static_cast<unsigned>(tile)));
    }

    [[nodiscard]] constexpr Bitboard transposed() const {
        const std::uint64_t cells = (bits_ ^ (bits_ >> 12U)) & 0x0000F0F00000F0F0U;
        const std::uint64_t bits = bits_ ^ cells ^ (cells << 12U);
        const std::uint64_t blocks = (bits ^ (bits >> 24U)) & 0x00000000FF00FF00U;
        return Bitboard(bits ^ blocks ^ (blocks << 24U));
    }

    [[nodiscard]] constexpr Bitboard upsideDown() const {
        const std::uint64_t halves = std::rotl(bits_, 32);
        return Bitboard(((halves & 0x0000FFFF0000FFFFU) << 16U) | ((halves >> 16U) & 0x0000FFFF0000FFFFU));
    }

    /// In the order of `allDirections`. Two of the largest tile do not merge.
    [[nodiscard]] std::array<BitSlide, 4> slides() const;

    bool operator==(const Bitboard&) const = default;

private:
    std::uint64_t bits_;
};

struct BitSlide {
    Bitboard board;
    std::uint32_t points = 0;
};

/// The same position with smaller large tiles: while there is a tile above `ceiling`, every tile above the highest
/// missing one is halved. The slides and the order of the tiles stay as they are, so it is played alike.
Grid downgraded(Grid grid, Tile ceiling);

} // namespace modori::twenty48
