#pragma once

#include "core/life/planes/seams.h"
#include "core/life/states/cell_states.h"

#include <unordered_map>

namespace modori::life::planes {

/// A bit for each of the 3x3 tiles around a tile, in reading order.
using Directions = unsigned;

struct Tile {
    Cell place;
    /// Two sheets, which take turns to be the present. After its states each has a plane of changes.
    std::vector<Word> words;
    std::array<Tile*, 9> around{}; ///< Null where there is no tile, and so no cell.
    std::vector<Seam> seams;
    std::uint64_t dueAt = 0; ///< The last generation for which it was listed to be computed.
};

/// The tiles of a board that hold cells, or are about to.
class PlaneMap {
public:
    PlaneMap(const Shape& shape, const Grid& grid);

    /// Makes it if need be. Null for a place that is off the board.
    Tile* reach(Cell place);
    void dropIfEmpty(Tile& tile);
    [[nodiscard]] std::size_t memoryUsed() const { return bytes_; }

    [[nodiscard]] Sheet sheetOf(Tile& tile, std::size_t turn) const {
        return {&tile.words[turn * tile.words.size() / 2], shape_.columns(), shape_.side()};
    }
    /// Adds a leaf to one plane of the first sheet, as a change.
    Tile* add(Cell corner, const Leaf& leaf, std::size_t plane);
    [[nodiscard]] CellStates cells(std::size_t turn);

    /// Fills a window from the tile and those around it.
    void gather(const Tile& tile, std::size_t turn, const Sheet& window);
    /// Writes what lies on the board over a sheet, and says whose windows that changes. With `keepsChanges`, those of
    /// the other sheet count again.
    Directions commit(const Sheet& next, Tile& tile, std::size_t turn, bool keepsChanges) const;

private:
    struct Hash {
        std::size_t operator()(Cell place) const noexcept {
            return static_cast<std::size_t>(place.x) + (static_cast<std::size_t>(place.y) * 0x9E3779B97F4A7C15U);
        }
    };

    static std::size_t bytesOf(const Tile& tile);
    void sew(const Seam& seam, std::size_t turn, const Sheet& window);
    void clip(const Sheet& next, Cell place) const;
    [[nodiscard]] Directions directionsOf(const Word* changes) const;

    Shape shape_;
    Grid grid_;
    Area board_;
    std::unordered_map<Cell, Tile, Hash> tiles_;
    Tile nothing_; ///< Stands in where there is none.
    std::size_t bytes_ = 0;
};

constexpr Cell placeTowards(Cell place, std::size_t direction) {
    return {place.x + static_cast<Coordinate>(direction % 3) - 1, place.y + static_cast<Coordinate>(direction / 3) - 1};
}

} // namespace modori::life::planes
