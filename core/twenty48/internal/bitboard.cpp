#include "core/twenty48/internal/bitboard.h"

#include <algorithm>
#include <bitset>

namespace modori::twenty48 {
namespace {

constexpr unsigned cellBits = 4;
constexpr unsigned rowBits = 16;

struct RowSlide {
    std::uint16_t left = 0;
    std::uint16_t right = 0;
    std::uint32_t points = 0; ///< The same both ways.
};

std::uint16_t topRowOf(const Grid& grid) {
    unsigned row = 0;
    for (int x = 0; x < Bitboard::size; ++x) {
        row |= static_cast<unsigned>(grid.at({x, 0})) << (cellBits * x);
    }
    return static_cast<std::uint16_t>(row);
}

/// Filled by `Grid`, so that the rule of sliding is written once.
std::vector<RowSlide> tabulateRows() {
    std::vector<RowSlide> rows;
    rows.reserve(1U << rowBits);
    for (unsigned row = 0; row < 1U << rowBits; ++row) {
        Grid grid = Grid::empty(Bitboard::size);
        for (int x = 0; x < Bitboard::size; ++x) {
            grid = grid.with({x, 0}, static_cast<Tile>((row >> (cellBits * x)) & 0xFU));
        }
        const Slide left = grid.slide(Direction::Left);
        const Slide right = grid.slide(Direction::Right);
        rows.push_back(left.grid.largest() > Bitboard::largestTile ? RowSlide{topRowOf(grid), topRowOf(grid), 0}
                                                                   : RowSlide{topRowOf(left.grid), topRowOf(right.grid),
                                                                              static_cast<std::uint32_t>(left.points)});
    }
    return rows;
}

std::array<BitSlide, 2> slideRows(Bitboard board, const std::vector<RowSlide>& table) {
    std::uint64_t left = 0;
    std::uint64_t right = 0;
    std::uint32_t points = 0;
    for (unsigned shift = 0; shift < Bitboard::size * rowBits; shift += rowBits) {
        const RowSlide& row = table[(board.bits() >> shift) & 0xFFFFU];
        left |= std::uint64_t{row.left} << shift;
        right |= std::uint64_t{row.right} << shift;
        points += row.points;
    }
    return {{{Bitboard(left), points}, {Bitboard(right), points}}};
}

} // namespace

std::optional<Bitboard> Bitboard::from(const Grid& grid) {
    if (grid.size() != size || grid.largest() > largestTile) {
        return std::nullopt;
    }
    std::uint64_t bits = 0;
    for (int cell = 0; cell < size * size; ++cell) {
        bits |= static_cast<std::uint64_t>(grid.at({cell % size, cell / size})) << (cellBits * cell);
    }
    return Bitboard(bits);
}

Tile Bitboard::largest() const {
    Tile largest = Tile::None;
    for (std::uint64_t rest = bits_; rest != 0; rest >>= cellBits) {
        largest = std::max(largest, static_cast<Tile>(rest & 0xFU));
    }
    return largest;
}

std::array<BitSlide, 4> Bitboard::slides() const {
    static const std::vector<RowSlide> table = tabulateRows();
    const auto [left, right] = slideRows(*this, table);
    const auto [up, down] = slideRows(transposed(), table);
    return {{left, right, {up.board.transposed(), up.points}, {down.board.transposed(), down.points}}};
}

Grid downgraded(Grid grid, Tile ceiling) {
    const int size = grid.size();
    while (grid.largest() > ceiling) {
        // New tiles are 2s and 4s, so neither counts as missing.
        std::bitset<64> present(0b111U);
        for (int cell = 0; cell < size * size; ++cell) {
            present.set(static_cast<std::size_t>(grid.at({cell % size, cell / size})));
        }
        int missing = static_cast<int>(grid.largest());
        while (missing > 0 && present.test(missing)) {
            --missing;
        }
        if (missing == 0) {
            break;
        }
        for (int cell = 0; cell < size * size; ++cell) {
            const Cell place{cell % size, cell / size};
            if (const int power = static_cast<int>(grid.at(place)); power > missing) {
                grid = grid.with(place, static_cast<Tile>(power - 1));
            }
        }
    }
    return grid;
}

} // namespace modori::twenty48
