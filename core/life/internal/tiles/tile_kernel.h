#pragma once

#include "core/life/internal/rule_circuit.h"
#include "core/life/internal/tiles/tile_map.h"

namespace modori::life::tiles {

/// One pass over the tiles that are awake.
struct Stride {
    const TileMap& map;
    /// For the first generation and the second, and so on in turn.
    std::array<const RuleCircuit*, 2> circuits;
    int generations;
    /// Which of each tile's windows is read. The other is written.
    std::size_t now;
};

/// Computes the tiles, and says for each who can see the cells that differ from those it wrote over.
/// Several threads may compute different tiles at once.
void advanceTiles(const Stride& stride, std::span<Tile* const> tiles, std::span<Reach> changes);

} // namespace modori::life::tiles
