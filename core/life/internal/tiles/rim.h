#pragma once

#include "core/life/grid.h"
#include "core/life/internal/tiles/tile.h"

namespace modori::life::tiles {

/// How many generations a stride may have on this grid. Beyond a plain torus's edge lies a copy of the board, which
/// evolves as the board does. Other joins are known only one cell deep, through Grid::resolve.
int longestStrideOn(const Grid& grid);

/// Like Grid::area, but where there is no edge it goes beyond every tile.
Area boardOf(const Grid& grid);

/// Null for a tile whose window is all on the board.
std::unique_ptr<const Rim> rimOf(Cell place, const Grid& grid);

} // namespace modori::life::tiles
