#pragma once

#include "core/life/game.h"

namespace modori::ui {

/// Gathers the cells of one drag. A pointer reports only now and then, so the pen joins its positions with lines.
class LifePen {
public:
    /// Cells outside `board` are passed over.
    LifePen(const life::Area& board, bool alive) : board_(board), stroke_{{}, alive} {}

    void moveTo(life::Cell cell);
    /// If the view has moved another cell under the pointer, the next position is not joined to the last.
    void liftUnlessAt(life::Cell cell) { tip_ = tip_ == cell ? tip_ : std::nullopt; }

    [[nodiscard]] const life::Stroke& stroke() const { return stroke_; }

private:
    life::Area board_;
    life::Stroke stroke_;
    std::optional<life::Cell> tip_;
};

} // namespace modori::ui
