#include "core/life/editing.h"

namespace modori::life {

Area areaAfter(const Area& area, Turn turn) {
    if (turn == Turn::LeftRight || turn == Turn::TopBottom) {
        return area;
    }
    const Coordinate excess = (area.width() - area.height()) / 2;
    const Cell corner{area.left + excess, area.top - excess};
    return {corner.x, corner.y, corner.x + area.height() - 1, corner.y + area.width() - 1};
}

// The cells are turned about the origin, and then moved so that the area's image lies where it should.
Pattern reoriented(const Pattern& cells, const Area& area, Turn turn) {
    const Pattern piece = cells.within(area);
    const auto placed = [goal = areaAfter(area, turn)](const Pattern& turned, Cell corner) {
        return turned.moved(bigOf(goal.left - corner.x), bigOf(goal.top - corner.y));
    };
    switch (turn) {
    case Turn::Clockwise: return placed(piece.transposed().mirrored(), {-1 - area.bottom, area.left});
    case Turn::Anticlockwise: return placed(piece.mirrored().transposed(), {area.top, -1 - area.right});
    case Turn::LeftRight: return placed(piece.mirrored(), {-1 - area.right, area.top});
    case Turn::TopBottom: break;
    }
    return placed(piece.transposed().mirrored().transposed(), {area.left, -1 - area.bottom});
}

} // namespace modori::life
