#include "ui/life/editing/drawing.h"

#include "core/life/formats/state_files.h"

#include <algorithm>

namespace modori::ui {
namespace {

bool changes(const life::Stroke& stroke, const LifeSketch& sketch) {
    return std::ranges::any_of(stroke.cells,
                               [&](life::Cell cell) { return sketch.at(cell) != (stroke.alive ? sketch.ink : 0); });
}

} // namespace

void LifeDrawing::show(const life::View& view) {
    shown_ = {view.cells, {}, view.planes};
    board_ = view.rule.grid().area();
}

LifeSketch LifeDrawing::sketch() const {
    LifeSketch sketch{shown_.cells, finished_, shown_.planes, ink_};
    if (pen_) {
        sketch.strokes.push_back(pen_->stroke());
    }
    return sketch;
}

life::Move LifeDrawing::moveOf(const life::Stroke& stroke) const {
    const auto area = stroke.cells.bounds();
    if (!stroke.alive || ink_ == 1 || !area) {
        return stroke;
    }
    return life::Paste{{area->left, area->top},
                       life::stateBodyOf(life::CellStates::uniform(life::Pattern(stroke.cells), ink_))};
}

void LifeDrawing::breakLineUnlessAt(life::Cell cell) {
    if (pen_) {
        pen_->liftUnlessAt(cell);
    }
}

// Rubbing at nothing is not worth a step. While it runs, the cells may have moved on from those shown.
std::optional<life::Stroke> LifeDrawing::finish(bool running) {
    const life::Stroke stroke = pen_ ? pen_->stroke() : life::Stroke{};
    pen_.reset();
    if (stroke.cells.empty() || (!running && !changes(stroke, sketch()))) {
        return std::nullopt;
    }
    return finished_.emplace_back(stroke);
}

} // namespace modori::ui
