#pragma once

#include "core/life/grid.h"
#include "core/life/internal/tiles/tile.h"

namespace modori::life::tiles {

/// The tiles that exist, each linked to those around it.
class TileMap {
public:
    /// With its share of the hash table and of the engine's lists.
    static constexpr std::size_t bytesPerTile = sizeof(Tile) + 192;

    explicit TileMap(const Grid& grid);

    [[nodiscard]] const Tile* find(Cell place) const;
    /// Adds an empty tile if there is none. Null when the place is off the board.
    Tile* obtain(Cell place);
    /// Both of its windows must be empty.
    void remove(Tile& tile);

    /// In no particular order.
    [[nodiscard]] std::vector<Tile*> all() const;
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t memoryUsed() const { return memoryUsed_; }

    /// Adds the cells that show over the joined edges, from the window `now` of their tiles.
    void paste(const Rim& rim, std::size_t now, Window& window) const;

private:
    struct Slot {
        Cell place;
        Tile* tile = nullptr;
    };

    [[nodiscard]] std::size_t homeOf(Cell place) const;
    /// The slot that holds the place, or else the empty one where it belongs.
    [[nodiscard]] std::size_t slotOf(Cell place) const;
    void growTable();
    Tile& spareTile();

    Grid grid_;
    Area board_;
    /// A hash table with linear probing, whose size is a power of two. It is never more than half full.
    std::vector<Slot> slots_ = std::vector<Slot>(64);
    std::size_t size_ = 0;
    /// A glider needs a new tile every few strides, so those that it leaves are used again.
    std::vector<std::vector<Tile>> blocks_;
    std::vector<Tile*> spare_;
    std::size_t memoryUsed_ = 0;
};

void sortInReadingOrder(std::vector<Tile*>& tiles);

} // namespace modori::life::tiles
