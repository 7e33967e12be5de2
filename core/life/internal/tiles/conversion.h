#pragma once

#include "core/life/internal/tiles/tile.h"
#include "core/life/pattern.h"

/// Between tiles and patterns. A tile is exactly 3x3 leaves.
namespace modori::life::tiles {

/// Adds a leaf to the window of the tile that holds it.
void addLeaf(Cell corner, const Leaf& leaf, Window& window);

/// From the window `now` of tiles that are in reading order.
Pattern patternOf(std::span<Tile* const> tiles, std::size_t now);

} // namespace modori::life::tiles
