#pragma once

#include "core/life/grid.h"
#include "core/life/internal/tiles/tile.h"

#include <unordered_map>

namespace modori::life::tiles {

/// The tiles that exist, each linked to those around it.
class TileMap {
public:
    /// With what the allocator and the hash table add.
    static constexpr std::size_t bytesPerTile = sizeof(Tile) + 192;

    explicit TileMap(const Grid& grid);

    [[nodiscard]] const Tile* find(Cell place) const;
    /// Adds an empty tile if there is none. Null when the place is off the board.
    Tile* obtain(Cell place);
    void remove(Tile& tile);

    /// In no particular order.
    [[nodiscard]] std::vector<Tile*> all();
    [[nodiscard]] std::size_t size() const { return tiles_.size(); }
    [[nodiscard]] std::size_t memoryUsed() const { return memoryUsed_; }

    /// Adds the cells that show over the joined edges, from the window `now` of their tiles.
    void paste(const Rim& rim, std::size_t now, Window& window) const;

private:
    struct Hash {
        std::size_t operator()(Cell place) const noexcept {
            return static_cast<std::size_t>(place.x) + (static_cast<std::size_t>(place.y) * 0x9E3779B1U);
        }
    };

    Grid grid_;
    Area board_;
    std::unordered_map<Cell, Tile, Hash> tiles_;
    std::size_t memoryUsed_ = 0;
};

void sortInReadingOrder(std::vector<Tile*>& tiles);

} // namespace modori::life::tiles
