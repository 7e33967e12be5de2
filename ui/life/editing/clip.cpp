#include "ui/life/editing/clip.h"

#include "core/life/editing.h"
#include "core/life/formats/state_files.h"

namespace modori::ui {

LifeClip::LifeClip(const life::CellStates& states) {
    const life::Pattern cells = states.occupied();
    const auto& bounds = cells.bounds();
    if (!bounds) {
        throw Error(Message("That pattern has no live cells."));
    }
    const life::BigInt longest = life::bigOf(life::farthest);
    if (cells.population() > life::bigOf(life::largestFill) || bounds->width > longest || bounds->height > longest) {
        throw Error(Message("That pattern is too large to paste. Open it as a game of its own."));
    }
    states_ = states.moved(-bounds->left, -bounds->top);
    cells_ = states_.occupied();
    area_ = *cells_.area();
}

life::Area LifeClip::areaAround(life::Cell middle) const {
    const life::Cell corner{middle.x - (area_.width() / 2), middle.y - (area_.height() / 2)};
    return {corner.x, corner.y, corner.x + area_.right, corner.y + area_.bottom};
}

LifeClip LifeClip::turned(life::Turn turn) const {
    return LifeClip(states_.changed([&](const life::Pattern& cells) { return life::reoriented(cells, area_, turn); }));
}

life::Paste LifeClip::pasteAround(life::Cell middle, const life::Area& board) const {
    const life::Area place = areaAround(middle);
    const life::CellStates landed = states_.moved(life::bigOf(place.left), life::bigOf(place.top)).within(board);
    const auto area = landed.area();
    if (!area) {
        throw Error(Message("That is off the board."));
    }
    return {{area->left, area->top}, life::stateBodyOf(landed)};
}

} // namespace modori::ui
