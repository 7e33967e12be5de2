#include "core/life/internal/tiles/tile_map.h"

#include "core/life/internal/tiles/rim.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace modori::life::tiles {
namespace {

constexpr std::size_t tilesPerBlock = 32;

std::size_t memoryOf(const Tile& tile) {
    return TileMap::bytesPerTile + (tile.rim ? sizeof(Rim) + (tile.rim->patches.capacity() * sizeof(Patch)) : 0);
}

} // namespace

TileMap::TileMap(const Grid& grid) : grid_(grid), board_(boardOf(grid)) {}

std::size_t TileMap::homeOf(Cell place) const {
    const std::uint64_t mixed = (static_cast<std::uint64_t>(place.x) * 0x9E3779B97F4A7C15U) +
                                (static_cast<std::uint64_t>(place.y) * 0xC2B2AE3D27D4EB4FU);
    return mixed >> (64 - std::countr_zero(slots_.size()));
}

std::size_t TileMap::slotOf(Cell place) const {
    std::size_t slot = homeOf(place);
    while (slots_[slot].tile != nullptr && slots_[slot].place != place) {
        slot = (slot + 1) & (slots_.size() - 1);
    }
    return slot;
}

void TileMap::growTable() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
        if (slot.tile != nullptr) {
            slots_[slotOf(slot.place)] = slot;
        }
    }
}

Tile& TileMap::spareTile() {
    if (spare_.empty()) {
        for (Tile& tile : blocks_.emplace_back(tilesPerBlock)) {
            spare_.push_back(&tile);
        }
    }
    Tile& tile = *spare_.back();
    spare_.pop_back();
    return tile;
}

const Tile* TileMap::find(Cell place) const {
    return slots_[slotOf(place)].tile;
}

Tile* TileMap::obtain(Cell place) {
    Slot& slot = slots_[slotOf(place)];
    if (slot.tile != nullptr || !overlap(areaOf(place), board_)) {
        return slot.tile;
    }
    Tile& tile = spareTile();
    slot = {place, &tile};
    tile.place = place;
    tile.rim = rimOf(place, grid_);
    for (int direction = 0; direction < directions; ++direction) {
        Tile* neighbour = slots_[slotOf(placeTowards(place, direction))].tile;
        tile.around[direction] = neighbour;
        if (neighbour != nullptr) {
            neighbour->around[opposite(direction)] = &tile;
        }
    }
    memoryUsed_ += memoryOf(tile);
    if (2 * ++size_ > slots_.size()) {
        growTable();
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
    tile.rim.reset();
    spare_.push_back(&tile);
    --size_;

    // A search ends at an empty slot, so the entries that had probed past this one move back to close the gap.
    const std::size_t mask = slots_.size() - 1;
    std::size_t gap = slotOf(tile.place);
    for (std::size_t slot = (gap + 1) & mask; slots_[slot].tile != nullptr; slot = (slot + 1) & mask) {
        if (((slot - homeOf(slots_[slot].place)) & mask) >= ((slot - gap) & mask)) {
            slots_[std::exchange(gap, slot)] = slots_[slot];
        }
    }
    slots_[gap] = {};
}

std::vector<Tile*> TileMap::all() const {
    std::vector<Tile*> tiles;
    tiles.reserve(size_);
    for (const Slot& slot : slots_) {
        if (slot.tile != nullptr) {
            tiles.push_back(slot.tile);
        }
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
