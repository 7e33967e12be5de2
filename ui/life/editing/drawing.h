#pragma once

#include "ui/life/editing/pen.h"
#include "ui/life/scene/raster.h"

namespace modori::ui {

/// The strokes that no frame holds yet. One is shown at once over whatever generation is on screen, and becomes a move
/// when the pen is let go.
class LifeDrawing {
public:
    void show(const life::View& view);
    /// The frame now holds every stroke that was finished, or the cursor has left them behind.
    void forgetFinished() { finished_.clear(); }

    [[nodiscard]] LifeSketch sketch() const;
    /// Null unless the pen is down.
    [[nodiscard]] const life::Stroke* stroke() const { return pen_ ? &pen_->stroke() : nullptr; }
    [[nodiscard]] bool empty() const { return !pen_ && finished_.empty(); }

    void setInk(life::CellState state) { ink_ = state; }
    /// Whether the cell is in the state that is drawn, so that a stroke from it erases.
    [[nodiscard]] bool isInked(life::Cell cell) const { return sketch().at(cell) == ink_; }
    /// A Stroke knows only two states, so one in any other is made as a paste.
    [[nodiscard]] life::Move moveOf(const life::Stroke& stroke) const;

    void begin(life::Cell cell, bool alive) { pen_.emplace(board_, alive).moveTo(cell); }
    /// The pen must be down.
    void extendTo(life::Cell cell) { pen_->moveTo(cell); }
    /// The next cell is joined to the last only if that is this one.
    void breakLineUnlessAt(life::Cell cell);
    void cancel() { pen_.reset(); }
    /// The move to make, if the stroke is worth one.
    [[nodiscard]] std::optional<life::Stroke> finish(bool running);

private:
    LifeSketch shown_; ///< Without strokes.
    life::CellState ink_ = 1;
    life::Area board_;
    std::optional<LifePen> pen_;
    std::vector<life::Stroke> finished_; ///< Made as moves, but their frame is still being computed.
};

} // namespace modori::ui
