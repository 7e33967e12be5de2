#include "core/life/grid.h"

namespace modori::life {
namespace {

/// -1 before the first cell of the axis, 1 past its last, and 0 on it.
int edgeCrossed(Coordinate index, const Grid::Axis& axis) {
    if (axis.length == 0 || (index >= 0 && index < axis.length)) {
        return 0;
    }
    return index < 0 ? -1 : 1;
}

/// Where a cell comes back in along `axis`, having crossed the edge `crossed` of the other axis.
Coordinate reentry(Coordinate index, const Grid::Axis& axis, int crossed) {
    if (crossed != 0) {
        index = axis.twisted ? axis.length - 1 - axis.shift - index : index + (crossed * axis.shift);
    }
    return axis.length == 0 ? index : ((index % axis.length) + axis.length) % axis.length;
}

std::pair<Coordinate, Coordinate> endsOf(const Grid::Axis& axis) {
    const Coordinate first = -(axis.length / 2);
    return axis.length == 0 ? std::pair(-farthest, farthest) : std::pair(first, first + axis.length - 1);
}

} // namespace

Area Grid::area() const {
    const auto [left, right] = endsOf(across_);
    const auto [top, bottom] = endsOf(down_);
    return {left, top, right, bottom};
}

std::optional<Cell> Grid::resolve(Cell position) const {
    const Cell origin{across_.length / 2, down_.length / 2};
    const Cell index{position.x + origin.x, position.y + origin.y};
    if (edgeCrossed(index.x, across_) == 0 && edgeCrossed(index.y, down_) == 0) {
        return position;
    }
    if (surface_ == Surface::Plane) {
        return std::nullopt;
    }
    const Cell inside = joined(index);
    return Cell{inside.x - origin.x, inside.y - origin.y};
}

Cell Grid::joined(Cell outside) const {
    const int sideways = edgeCrossed(outside.x, across_);
    const int vertically = edgeCrossed(outside.y, down_);
    if (surface_ == Surface::Sphere || surface_ == Surface::CrossSurface) {
        const Cell nearest{outside.x - sideways, outside.y - vertically};
        if (sideways != 0 && vertically != 0) {
            return nearest;
        }
        if (surface_ == Surface::Sphere) {
            return {nearest.y, nearest.x};
        }
    }
    return {reentry(outside.x, across_, vertically), reentry(outside.y, down_, sideways)};
}

} // namespace modori::life
