#include "core/life/internal/tiles/tile_map.h"

#include "core/life/internal/tiles/rim.h"

#include <algorithm>

namespace modori::life::tiles {
namespace {

std::size_t memoryOf(const Tile& tile) {
    return TileMap::bytesPerTile + (tile.rim ? sizeof(Rim) + (tile.rim->patches.capacity() * sizeof(Patch)) : 0);
}

} // namespace

TileMap::TileMap(const Grid& grid) : grid_(grid), board_(boardOf(grid)) {}

const Tile* TileMap::find(Cell place) const {
    const auto found = tiles_.find(place);
    return found == tiles_.end() ? nullptr : &found->second;
}

Tile* TileMap::obtain(Cell place) {
    if (!overlap(areaOf(place), board_)) {
        return nullptr;
    }
    const auto [entry, added] = tiles_.try_emplace(place);
    Tile& tile = entry->second;
    if (added) {
        tile.place = place;
        tile.rim = rimOf(place, grid_);
        for (int direction = 0; direction < directions; ++direction) {
            if (const auto found = tiles_.find(placeTowards(place, direction)); found != tiles_.end()) {
                tile.around[direction] = &found->second;
                found->second.around[opposite(direction)] = &tile;
            }
        }
        memoryUsed_ += memoryOf(tile);
    }
    return &tile;
}

void TileMap::remove(Tile& tile) {
    for (int direction = 0; direction < directions; ++direction) {
        if (Tile* neighbour = tile.around[direction]) {
            neighbour->around[opposite(direction)] = nullptr;
        }
    }
    memoryUsed_ -= memoryOf(tile);
    tiles_.erase(tiles_.find(tile.place));
}

std::vector<Tile*> TileMap::all() {
    std::vector<Tile*> tiles;
    tiles.reserve(size());
    for (auto& [place, tile] : tiles_) {
        tiles.push_back(&tile);
    }
    return tiles;
}

void TileMap::paste(const Rim& rim, std::size_t now, Window& window) const {
    const Patch* previous = nullptr;
    const Tile* source = nullptr;
    for (const Patch& patch : rim.patches) {
        if (previous == nullptr || previous->source != patch.source) {
            source = find(patch.source);
        }
        previous = &patch;
        const std::uint64_t columns = bitRange(0, patch.width);
        for (int y = 0; source != nullptr && y < patch.height; ++y) {
            window.row(patch.toY + y) |= ((source->cells[now].row(patch.fromY + y) >> patch.fromX) & columns)
                                         << patch.toX;
        }
    }
}

void sortInReadingOrder(std::vector<Tile*>& tiles) {
    // With the keys side by side, the sort does not visit a tile for each comparison.
    struct Keyed {
        Cell place;
        Tile* tile;
    };
    std::vector<Keyed> keyed;
    keyed.reserve(tiles.size());
    for (Tile* tile : tiles) {
        keyed.push_back({tile->place, tile});
    }
    std::ranges::sort(keyed, {}, &Keyed::place);
    std::ranges::transform(keyed, tiles.begin(), &Keyed::tile);
}

} // namespace modori::life::tiles
