#pragma once

#include "core/life/planes/kernel.h"

namespace modori::life::planes {

/// Cells of one word that show in a window, beyond a joined edge of the board.
struct Stitch {
    std::int32_t from = 0; ///< The word in a plane of their tile.
    std::int32_t to = 0;   ///< The word in a plane of the window.
    std::uint8_t fromBit = 0;
    std::uint8_t toBit = 0;
    std::uint8_t length = 0;
};

/// All that a window takes from one tile in that way.
struct Seam {
    Cell source; ///< Its place, counted in tiles.
    std::vector<Stitch> stitches;
};

/// The place of the tile that holds a cell.
Cell placeOf(Cell cell, const Shape& shape);
Area areaOf(Cell place, const Shape& shape);

/// None for a tile whose window lies on the board, or only over dead edges.
std::vector<Seam> seamsOf(Cell place, const Shape& shape, const Grid& grid);

} // namespace modori::life::planes
