#pragma once

#include "core/life/game.h"
#include "core/life/states/family.h"

namespace modori::ui {

/// Cells on their way to the board, with the top-left corner of their bounds at the origin.
class LifeClip {
public:
    /// Throws Error when there are no cells, or more than a move should hold.
    explicit LifeClip(const life::CellStates& states);

    [[nodiscard]] const life::CellStates& states() const { return states_; }
    /// In any state but 0.
    [[nodiscard]] const life::Pattern& cells() const { return cells_; }
    [[nodiscard]] life::Area areaAround(life::Cell middle) const;
    [[nodiscard]] LifeClip turned(life::Turn turn) const;
    /// Leaves out what is off the board. Throws Error when that is all of it.
    [[nodiscard]] life::Paste pasteAround(life::Cell middle, const life::Area& board) const;

private:
    life::CellStates states_;
    life::Pattern cells_;
    life::Area area_;
};

} // namespace modori::ui
