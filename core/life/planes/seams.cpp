#include "core/life/planes/seams.h"

#include <algorithm>

namespace modori::life::planes {

Cell placeOf(Cell cell, const Shape& shape) {
    const auto floored = [side = shape.side()](Coordinate at) { return (at >= 0 ? at : at - (side - 1)) / side; };
    return {floored(cell.x), floored(cell.y)};
}

Area areaOf(Cell place, const Shape& shape) {
    const Coordinate side = shape.side();
    return {place.x * side, place.y * side, (place.x * side) + side - 1, (place.y * side) + side - 1};
}

std::vector<Seam> seamsOf(Cell place, const Shape& shape, const Grid& grid) {
    const Area board = grid.area();
    const Area tile = areaOf(place, shape);
    const auto own = overlap(tile, board);
    if (!own || grid.surface() == Grid::Surface::Plane) {
        return {};
    }
    const Area seen{own->left - shape.reach, own->top - shape.reach, own->right + shape.reach,
                    own->bottom + shape.reach};
    const Cell corner{tile.left - (shape.marginColumns() * wordBits), tile.top - shape.reach};
    std::vector<Seam> seams;
    // Returns how many cells it has dealt with, from `cell` to the right.
    const auto stitchFrom = [&](Cell cell) {
        if (board.contains(cell)) {
            return board.right + 1 - cell.x;
        }
        const Cell source = grid.resolve(cell).value();
        const Cell sourcePlace = placeOf(source, shape);
        const Area sourceTile = areaOf(sourcePlace, shape);
        const Cell from{source.x - sourceTile.left, source.y - sourceTile.top};
        const Cell to{cell.x - corner.x, cell.y - corner.y};
        // Where an edge is twisted, or at a corner, the next cell comes from somewhere else.
        const bool runsOn = grid.surface() == Grid::Surface::Torus && cell.x != board.left - 1 &&
                            grid.resolve({cell.x + 1, cell.y}) == Cell{source.x + 1, source.y};
        const Coordinate length =
            runsOn ? std::min({wordBits - (from.x % wordBits), wordBits - (to.x % wordBits), board.right + 1 - source.x,
                               (cell.x <= board.right ? std::min(board.right, seen.right) : seen.right) + 1 - cell.x})
                   : 1;
        auto seam = std::ranges::find(seams, sourcePlace, &Seam::source);
        seam = seam != seams.end() ? seam : seams.insert(seam, {sourcePlace, {}});
        seam->stitches.push_back(
            {static_cast<std::int32_t>((from.x / wordBits * shape.side()) + from.y),
             static_cast<std::int32_t>((to.x / wordBits * (shape.side() + (2 * shape.reach))) + to.y),
             static_cast<std::uint8_t>(from.x % wordBits), static_cast<std::uint8_t>(to.x % wordBits),
             static_cast<std::uint8_t>(length)});
        return length;
    };
    for (Coordinate y = seen.top; y <= seen.bottom && overlap(seen, board) != seen; ++y) {
        for (Coordinate x = seen.left; x <= seen.right;) {
            x += stitchFrom({x, y});
        }
    }
    return seams;
}

} // namespace modori::life::planes
