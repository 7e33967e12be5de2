#pragma once

#include "core/life/game.h"
#include "core/life/states/family.h"

namespace modori::ui {

/// A rectangle of a pattern at a byte a cell, or a byte a block of cells. It costs by its own size, not the pattern's.
class LifeRaster {
public:
    /// `area` is counted in blocks of 2^shrinkage cells a side.
    LifeRaster(const life::Pattern& cells, const life::Area& area, int shrinkage = 0);

    [[nodiscard]] const life::Area& area() const { return area_; }
    [[nodiscard]] bool empty() const;
    /// Each byte is 0 or 1.
    [[nodiscard]] const std::uint8_t* row(life::Coordinate y) const { return &bytes_[indexOf({area_.left, y})]; }
    [[nodiscard]] bool lives(life::Cell cell) const { return bytes_[indexOf(cell)] != 0; }
    /// Not for a cell on the rim.
    [[nodiscard]] life::Neighbourhood neighbourhoodOf(life::Cell cell) const;

    void set(life::Cell cell, bool alive) { bytes_[indexOf(cell)] = alive ? 1 : 0; }

private:
    [[nodiscard]] std::size_t indexOf(life::Cell cell) const {
        return ((cell.y - area_.top) * area_.width()) + (cell.x - area_.left);
    }

    life::Area area_;
    std::vector<std::uint8_t> bytes_;
};

/// A generation with strokes on top that it does not hold yet. They stay apart, as the generation may be huge.
struct LifeSketch {
    life::Pattern cells;
    std::vector<life::Stroke> strokes;
    std::vector<life::Pattern> planes{}; ///< As in a View.
    life::CellState ink = 1;             ///< What the strokes draw, unless they erase.

    [[nodiscard]] life::CellState at(life::Cell cell) const { return states({cell.x, cell.y, cell.x, cell.y}).front(); }
    /// Row by row.
    [[nodiscard]] std::vector<life::CellState> states(const life::Area& area) const;
    [[nodiscard]] bool contains(life::Cell cell) const;
    [[nodiscard]] LifeRaster raster(const life::Area& area) const;
    /// With a rim of the cells that neighbour `area`, which may lie across an edge of the board.
    [[nodiscard]] LifeRaster rimmedRaster(const life::Area& area, const life::Grid& grid) const;
};

} // namespace modori::ui
