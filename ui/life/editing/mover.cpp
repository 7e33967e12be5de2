#include "ui/life/editing/mover.h"

#include "core/life/states/state_evolver.h"

#include <QScopedValueRollback>

namespace modori::ui {
namespace {

life::Area shiftedBy(const life::Area& area, life::Cell offset) {
    return {area.left + offset.x, area.top + offset.y, area.right + offset.x, area.bottom + offset.y};
}

life::Area around(const life::Area& one, const life::Area& other) {
    return {std::min(one.left, other.left), std::min(one.top, other.top), std::max(one.right, other.right),
            std::max(one.bottom, other.bottom)};
}

} // namespace

LifeMover::LifeMover(LifeEditor& editor, LifeWorkQueue& queue) : editor_(&editor), queue_(&queue) {
    connect(&editor, &LifeEditor::changed, this, [this] {
        if (!reselecting_) {
            forget();
        }
    });
}

void LifeMover::forget() {
    offset_.reset();
    liftedCells_ = {};
    ghost_.reset();
    formers_.clear();
    advancing_.reset();
}

void LifeMover::show(const life::View& view, Step step, bool sought) {
    if (view.generation != view_.generation && !offset_) {
        ghost_.reset();
    }
    view_ = view;
    step_ = step;
    if (sought || advancing_.use_count() == 1) {
        advancing_.reset();
    }
    if (sought) {
        for (; !formers_.empty() && formers_.back().step >= step; formers_.pop_back()) {
            reselect(formers_.back().selection);
        }
        cancel();
    }
}

// Shifting the cells of a huge selection would hold up the window, so only its outline is shown.
LifeOverlay::Held LifeMover::selected() const {
    constexpr unsigned mostCellsShown = 100'000;
    const life::Area area = *editor_->selection();
    const life::CellStates cells = life::statesOf(view_).within(area);
    return {cells.occupied().population() <= mostCellsShown
                ? cells.moved(life::bigOf(-area.left), life::bigOf(-area.top))
                : life::CellStates(),
            area};
}

std::optional<LifeOverlay::Held> LifeMover::lifted() const {
    if (!offset_) {
        return std::nullopt;
    }
    return LifeOverlay::Held{liftedCells_, shiftedBy(*editor_->selection(), *offset_)};
}

void LifeMover::liftTo(life::Cell offset) {
    if (!offset_) {
        emit aboutToMove();
    }
    const auto area = editor_->selection();
    if (!area) {
        return;
    }
    if (!offset_) {
        const LifeOverlay::Held piece = selected();
        liftedCells_ = piece.cells;
        ghost_ = ghost_.value_or(piece);
    }
    const life::Area& board = editor_->board();
    offset_ = {std::clamp(offset.x, board.left - area->left, board.right - area->right),
               std::clamp(offset.y, board.top - area->top, board.bottom - area->bottom)};
    emit changed();
}

void LifeMover::land() {
    if (offset_.value_or(life::Cell{}) == life::Cell{}) {
        cancel();
        return;
    }
    const life::Area from = *editor_->selection();
    const life::Area to = shiftedBy(from, *std::exchange(offset_, std::nullopt));
    advancing_.reset();
    commit({{to.left, to.top}, life::Splice::Cut{from}, editor_->blend()}, to);
}

void LifeMover::cancel() {
    offset_.reset();
    if (ghost_ && ghost_->place == editor_->selection()) {
        ghost_.reset();
    }
    emit changed();
}

void LifeMover::advance() {
    emit aboutToMove();
    if (!editor_->selection() || offset_) {
        return;
    }
    if (!advancing_) {
        advancing_ = std::make_shared<Piece>(Piece{life::statesOf(view_), *editor_->selection()});
        ghost_ = ghost_.value_or(selected());
    }
    queue_->add(
        [piece = advancing_, rule = life::ruleOf(view_), board = editor_->board()] {
            const life::Area before = piece->area;
            piece->cells = life::StateEvolver(rule).advance(piece->cells.within(before), 0, 1).value();
            piece->area = around(before, piece->cells.within(board).area().value_or(before));
            return std::pair(before, piece->area);
        },
        [this, piece = advancing_](const std::pair<life::Area, life::Area>& areas) {
            const auto& [before, after] = areas;
            if (piece == advancing_) { // Otherwise the player has turned to something else.
                commit({{before.left, before.top}, life::Splice::Cut{before, true}}, after);
            }
        });
}

void LifeMover::commit(const life::Splice& splice, const life::Area& selection) {
    // The frame of the move before may not have come yet.
    formers_.push_back({std::max(step_, formers_.empty() ? 0 : formers_.back().step + 1), *editor_->selection()});
    reselect(selection);
    emit moveMade(life::pasteOf(splice));
}

void LifeMover::reselect(const life::Area& area) {
    const QScopedValueRollback reselecting(reselecting_, true);
    editor_->select(area);
}

} // namespace modori::ui
