#pragma once

#include "core/life/cells.h"

#include <array>

/// A tile is 48x48 cells. It is computed inside a window of 64x64, whose margin of 8 comes from the tiles around it.
/// Each generation spoils one more ring of that margin, so a stride of 8 generations needs nothing else from outside.
namespace modori::life::tiles {

inline constexpr int side = 48;
inline constexpr int margin = 8;
inline constexpr int windowSide = side + (2 * margin);

/// The window is cut into 8 bands of 8 rows. The first and last bands are its margins.
inline constexpr int bands = windowSide / margin;

/// `count` bits from bit `first` on.
constexpr std::uint64_t bitRange(int first, int count) {
    return (~std::uint64_t{0} >> (64 - count)) << first;
}

inline constexpr std::uint64_t ownColumns = bitRange(margin, side);

/// A window of cells: a row to a word, and the leftmost cell in the lowest bit.
/// The first rows of all the bands come first, then their second rows, and so on. A vector thus holds a row of each
/// band, and the rows above and below it are simply the vectors before and after it.
struct alignas(64) Window {
    std::array<std::uint64_t, windowSide> words{};

    [[nodiscard]] std::uint64_t& row(int y) { return words[indexOf(y)]; }
    [[nodiscard]] std::uint64_t row(int y) const { return words[indexOf(y)]; }
    [[nodiscard]] bool empty() const { return words == Window().words; }

    static constexpr unsigned indexOf(unsigned y) { return (y % margin * bands) + (y / margin); }
};

/// The 3x3 tiles around a tile are numbered in reading order.
inline constexpr int directions = 9;
inline constexpr int itself = 4;

constexpr int opposite(int direction) {
    return directions - 1 - direction;
}

constexpr Cell placeTowards(Cell place, int direction) {
    return {place.x + (direction % 3) - 1, place.y + (direction / 3) - 1};
}

/// A bit for each direction.
using Reach = unsigned;

/// Whose windows hold some cells of a tile, given for each band the columns in which it has any of them.
constexpr Reach reachOf(const std::array<std::uint64_t, bands>& columns) {
    // Arithmetic, because no branch on these could be predicted.
    const auto any = [](std::uint64_t bits) { return static_cast<Reach>((bits | (0 - bits)) >> 63U); };
    const auto sideways = [any](std::uint64_t bits) {
        return any(bits & bitRange(margin, margin)) | (any(bits) << 1U) | (any(bits & bitRange(side, margin)) << 2U);
    };
    const std::uint64_t anywhere = columns[1] | columns[2] | columns[3] | columns[4] | columns[5] | columns[6];
    return sideways(columns[1]) | (sideways(anywhere) << 3U) | (sideways(columns[6]) << 6U);
}

/// The place, counted in tiles, of the tile that holds a cell.
constexpr Cell placeOf(Cell cell) {
    const auto floored = [](Coordinate at) { return (at >= 0 ? at : at - (side - 1)) / side; };
    return {floored(cell.x), floored(cell.y)};
}

constexpr Area areaOf(Cell place) {
    return {place.x * side, place.y * side, (place.x * side) + side - 1, (place.y * side) + side - 1};
}

constexpr Area grown(const Area& area, Coordinate by) {
    return {area.left - by, area.top - by, area.right + by, area.bottom + by};
}

/// A rectangle of a window that lies over a joined edge of the board, and the cells that show there.
struct Patch {
    Cell source; ///< The place of their tile.
    std::uint8_t fromX = 0;
    std::uint8_t fromY = 0;
    std::uint8_t toX = 0;
    std::uint8_t toY = 0;
    std::uint8_t width = 0;
    std::uint8_t height = 0;
};

/// What a tile needs when its window reaches beyond the board.
struct Rim {
    Window onBoard;
    /// Those from one source are together. There are none beyond a dead edge.
    std::vector<Patch> patches;
};

struct Tile {
    /// Now and one stride ago. The two change roles with each stride, and their margins are empty.
    std::array<Window, 2> cells;
    /// Null where there is no tile, which is to say that both of its windows would be empty.
    std::array<Tile*, directions> around{};
    Cell place;
    std::unique_ptr<const Rim> rim;
    bool awake = false; ///< It is on the list of tiles to compute.
    bool due = false;   ///< While that list is revised: it is to stay there.
};

} // namespace modori::life::tiles
