#include "core/twenty48/grid.h"

#include "core/timeline/message.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace modori::twenty48 {
namespace {

bool isPlayableSize(std::integral auto size) {
    return std::cmp_greater_equal(size, smallestSize) && std::cmp_less_equal(size, largestSize);
}

/// A lane is a row or a column, and `depth` counts from the wall that the tiles slide towards.
Cell cellInLane(Direction direction, int lane, int depth, int size) {
    const bool backwards = direction == Direction::Right || direction == Direction::Down;
    const bool vertical = direction == Direction::Up || direction == Direction::Down;
    const int along = backwards ? size - 1 - depth : depth;
    return vertical ? Cell{lane, along} : Cell{along, lane};
}

/// The rule of sliding. Calls `visit` for each tile; of a pair, only the second is known to merge.
template <class Visitor>
void traceSlide(const Grid& grid, Direction direction, Visitor visit) {
    const int size = grid.size();
    for (int lane = 0; lane < size; ++lane) {
        int filled = 0;
        Tile unpaired = Tile::None;
        for (int depth = 0; depth < size; ++depth) {
            const Cell from = cellInLane(direction, lane, depth, size);
            if (const Tile tile = grid.at(from); tile != Tile::None) {
                const bool merges = tile == unpaired;
                filled += merges ? 0 : 1;
                unpaired = merges ? Tile::None : tile;
                visit(TilePath{tile, from, cellInLane(direction, lane, filled - 1, size), merges});
            }
        }
    }
}

} // namespace

Grid Grid::empty(int size) {
    if (!isPlayableSize(size)) {
        throw Error(Message("A board has %1 to %2 rows, not %3.", smallestSize, largestSize, size));
    }
    return Grid(size);
}

std::optional<Grid> Grid::fromRows(const std::vector<std::vector<Points>>& rows) {
    if (!isPlayableSize(rows.size())) {
        return std::nullopt;
    }
    Grid grid(static_cast<int>(rows.size()));
    for (int y = 0; y < grid.size_; ++y) {
        if (rows[y].size() != rows.size()) {
            return std::nullopt;
        }
        for (int x = 0; x < grid.size_; ++x) {
            const Points value = rows[y][x];
            if (value == 0) {
                continue;
            }
            if (value == 1 || value > largestGivenTile || !std::has_single_bit(value)) {
                return std::nullopt;
            }
            grid.tiles_[offsetOf({x, y})] = static_cast<Tile>(std::countr_zero(value));
        }
    }
    return grid;
}

std::vector<std::vector<Points>> Grid::rows() const {
    std::vector<std::vector<Points>> rows(size_);
    for (int y = 0; y < size_; ++y) {
        for (int x = 0; x < size_; ++x) {
            rows[y].push_back(valueOf(at({x, y})));
        }
    }
    return rows;
}

std::vector<Cell> Grid::emptyCells() const {
    std::vector<Cell> cells;
    for (int y = 0; y < size_; ++y) {
        for (int x = 0; x < size_; ++x) {
            if (at({x, y}) == Tile::None) {
                cells.push_back({x, y});
            }
        }
    }
    return cells;
}

Tile Grid::largest() const {
    return std::ranges::max(tiles_);
}

bool Grid::canSlide(Direction direction) const {
    return slide(direction).grid != *this;
}

bool Grid::stuck() const {
    return std::ranges::none_of(allDirections, [this](Direction direction) { return canSlide(direction); });
}

Slide Grid::slide(Direction direction) const {
    Slide result{Grid(size_)};
    traceSlide(*this, direction, [&result](const TilePath& path) {
        const Tile tile = path.merges ? doubled(path.tile) : path.tile;
        result.grid.tiles_[offsetOf(path.to)] = tile;
        result.points += path.merges ? valueOf(tile) : 0;
    });
    return result;
}

std::vector<TilePath> Grid::paths(Direction direction) const {
    std::vector<TilePath> paths;
    traceSlide(*this, direction, [&paths](const TilePath& path) {
        if (path.merges) {
            paths.back().merges = true;
        }
        paths.push_back(path);
    });
    return paths;
}

Grid Grid::with(Cell cell, Tile tile) const {
    Grid next = *this;
    next.tiles_[offsetOf(cell)] = tile;
    return next;
}

} // namespace modori::twenty48
