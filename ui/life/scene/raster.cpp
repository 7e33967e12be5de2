#include "ui/life/scene/raster.h"

#include <cstring>
#include <ranges>

namespace modori::ui {

LifeRaster::LifeRaster(const life::Pattern& cells, const life::Area& area, int shrinkage)
    : area_(area), bytes_(area.width() * area.height()) {
    cells.rasterise(area, shrinkage, bytes_.data(), area.width());
}

bool LifeRaster::empty() const {
    return std::memchr(bytes_.data(), 1, bytes_.size()) == nullptr;
}

life::Neighbourhood LifeRaster::neighbourhoodOf(life::Cell cell) const {
    unsigned block = 0;
    for (life::Coordinate y = cell.y - 1; y <= cell.y + 1; ++y) {
        const std::uint8_t* three = &bytes_[indexOf({cell.x - 1, y})];
        block = (block * 8) + (three[0] * 4U) + (three[1] * 2U) + three[2];
    }
    return static_cast<life::Neighbourhood>(block);
}

std::vector<life::CellState> LifeSketch::states(const life::Area& area) const {
    std::vector<life::CellState> found = life::statesOf(*this).raster(area);
    for (const life::Stroke& stroke : strokes) {
        for (const life::Cell cell : stroke.cells.within(area)) {
            found[((cell.y - area.top) * area.width()) + (cell.x - area.left)] =
                stroke.alive ? ink : life::CellState{0};
        }
    }
    return found;
}

bool LifeSketch::contains(life::Cell cell) const {
    for (const life::Stroke& stroke : std::views::reverse(strokes)) {
        if (stroke.cells.contains(cell)) {
            return stroke.alive && ink % 2 == 1;
        }
    }
    return cells.contains(cell);
}

LifeRaster LifeSketch::raster(const life::Area& area) const {
    LifeRaster raster(cells, area);
    for (const life::Stroke& stroke : strokes) {
        for (const life::Cell cell : stroke.cells.within(area)) {
            raster.set(cell, stroke.alive && ink % 2 == 1);
        }
    }
    return raster;
}

LifeRaster LifeSketch::rimmedRaster(const life::Area& area, const life::Grid& grid) const {
    const life::Area rim{area.left - 1, area.top - 1, area.right + 1, area.bottom + 1};
    const life::Area board = grid.area();
    LifeRaster rimmed = raster(rim);
    const auto join = [&](life::Cell position) {
        if (!board.contains(position)) {
            const auto found = grid.resolve(position);
            rimmed.set(position, found && contains(*found));
        }
    };
    for (life::Coordinate x = rim.left; x <= rim.right; ++x) {
        join({x, rim.top});
        join({x, rim.bottom});
    }
    for (life::Coordinate y = area.top; y <= area.bottom; ++y) {
        join({rim.left, y});
        join({rim.right, y});
    }
    return rimmed;
}

} // namespace modori::ui
