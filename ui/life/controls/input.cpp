#include "ui/life/controls/input.h"

#include "ui/input/keys.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QWidget>

namespace modori::ui {
namespace {

life::Area areaBetween(life::Cell one, life::Cell other) {
    return {std::min(one.x, other.x), std::min(one.y, other.y), std::max(one.x, other.x), std::max(one.y, other.y)};
}

} // namespace

LifeInput::LifeInput(QWidget* board, const LifeActions& actions, LifeCamera& camera, LifeEditor& editor,
                     LifeMover& mover, LifeDrawing& drawing, const RunControl& run)
    : board_(board), actions_(&actions), camera_(&camera), editor_(&editor), mover_(&mover), drawing_(&drawing),
      run_(&run) {
    const auto add = [this](const QString& way, QPoint direction, Qt::Key key, const QString& pan, const QString& aim) {
        arrows_.append({direction, makeKey(board_, "life/pan-" + way, pan, {key}),
                        makeKey(board_, "life/aim-" + way, aim, {Qt::ALT | key})});
    };
    add("left", {-1, 0}, Qt::Key_Left, tr("Look left"), tr("One cell left"));
    add("right", {1, 0}, Qt::Key_Right, tr("Look right"), tr("One cell right"));
    add("up", {0, -1}, Qt::Key_Up, tr("Look up"), tr("One cell up"));
    add("down", {0, 1}, Qt::Key_Down, tr("Look down"), tr("One cell down"));

    for (const QAction* tool : {actions.draw, actions.select, actions.pan}) {
        connect(tool, &QAction::triggered, this, &LifeInput::cancelDrag);
    }
    connect(&editor, &LifeEditor::changed, this, &LifeInput::showCursor);
    connect(&camera, &LifeCamera::moved, this, [this] { drawing_->breakLineUnlessAt(aim()); });
    showCursor();
}

void LifeInput::press(const QMouseEvent& event) {
    if (isDragging() && event.buttons().testFlag(dragButton_) && event.button() != dragButton_) {
        return;
    }
    cancelDrag();
    pointer_ = event.position();
    const bool left = event.button() == Qt::LeftButton;
    const bool right = event.button() == Qt::RightButton;
    const bool shifted = event.modifiers().testFlag(Qt::ShiftModifier);
    if (editor_->held() != nullptr && left) {
        putDown(shifted);
    } else if (right && (editor_->held() != nullptr || !actions_->draw->isChecked())) {
        editor_->dismiss();
    } else if (event.button() == Qt::MiddleButton || (left && (shifted || actions_->pan->isChecked()))) {
        dragButton_ = event.button();
    } else if (left && canGrab()) {
        dragButton_ = event.button();
        grip_ = aim();
    } else if (left && actions_->select->isChecked()) {
        dragButton_ = event.button();
        anchor_ = aim();
        editor_->dismiss();
    } else if (!canDraw()) {
        emit remarked(tr("Zoom in to draw."));
    } else if (left || right) {
        dragButton_ = event.button();
        drawing_->begin(aim(), left && !drawing_->isInked(aim()));
        emit strokeBegan();
    }
    showCursor();
}

void LifeInput::move(QPointF pointer) {
    const QPointF from = std::exchange(pointer_, pointer).value_or(pointer);
    if (drawing_->stroke() != nullptr) {
        if (canDraw()) {
            drawing_->extendTo(aim());
        }
    } else if (grip_) {
        if (aim() != *grip_ || mover_->offset()) {
            mover_->liftTo({aim().x - grip_->x, aim().y - grip_->y});
        }
    } else if (anchor_) {
        // A click selects nothing, and so is the way to let go.
        if (aim() != *anchor_ || editor_->selection()) {
            selectToAim();
        }
    } else if (isDragging() && pointer != from) {
        camera_->pan(pointer - from);
    }
    showCursor();
    board_->update();
}

void LifeInput::release(const QMouseEvent& event) {
    if (event.button() != dragButton_) {
        return;
    }
    move(event.position());
    mover_->land();
    const auto stroke = drawing_->finish(run_->playing());
    cancelDrag();
    if (stroke) {
        emit moveMade(drawing_->moveOf(*stroke));
    }
}

void LifeInput::leave() {
    pointer_.reset();
    board_->update();
}

void LifeInput::cancelDrag() {
    dragButton_ = Qt::NoButton;
    drawing_->cancel();
    anchor_.reset();
    grip_.reset();
    mover_->cancel();
    showCursor();
    board_->update();
}

// The keyboard's cursor is the middle of the view, and the cells move under it.
bool LifeInput::pressArrow(const QKeyEvent& event) {
    const bool shifted = isShifted(event);
    const bool holding = editor_->held() != nullptr;
    for (const Arrow& arrow : std::as_const(arrows_)) {
        const bool aims = isPressed(arrow.aim, event);
        if (!aims && isPressed(arrow.pan, event) && editor_->selection() && !anchor_ && !isDragging()) {
            nudge(arrow.direction * (shifted ? 8 : 1));
            return true;
        }
        if (aims || isPressed(arrow.pan, event)) {
            const QPointF aCell = viewport().pixelsOf(arrow.direction) / std::min(1.0, viewport().cellSize());
            camera_->pan((holding || aims) && !shifted ? -aCell : -QPointF(arrow.direction) * (shifted ? 240 : 48));
            if (aims) {
                aimByKeys();
            }
            return true;
        }
    }
    return false;
}

bool LifeInput::pressKey(const QKeyEvent& event) {
    if (pressArrow(event)) {
        return true;
    }
    const bool holding = editor_->held() != nullptr;
    const bool confirms = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    const bool cancels =
        event.key() == Qt::Key_Escape && (drawing_->stroke() != nullptr || holding || editor_->selection());
    if (confirms && holding) {
        putDown(isShifted(event));
    } else if (confirms) {
        useToolByKeys();
    } else if (cancels) {
        cancelDrag();
        editor_->dismiss();
    }
    return confirms || cancels;
}

void LifeInput::nudge(QPoint cells) {
    const life::Cell offset = mover_->offset().value_or(life::Cell{});
    mover_->liftTo({offset.x + cells.x(), offset.y + cells.y()});
}

void LifeInput::releaseKey(const QKeyEvent& event) {
    if (!event.isAutoRepeat() && !grip_) {
        mover_->land();
    }
}

bool LifeInput::canGrab() const {
    return actions_->select->isChecked() && !anchor_ && editor_->selection() && editor_->selection()->contains(aim());
}

void LifeInput::aimByKeys() {
    pointer_ = viewport().centre();
    if (anchor_) {
        selectToAim();
    }
    emit aimedByKeys();
    board_->update();
}

void LifeInput::useToolByKeys() {
    pointer_ = viewport().centre();
    if (actions_->select->isChecked()) {
        anchor_ = anchor_ ? std::nullopt : std::optional(aim());
        aimByKeys();
    } else if (canDraw()) {
        emit moveMade(drawing_->moveOf({life::Cells({aim()}), !drawing_->isInked(aim())}));
    } else {
        emit remarked(tr("Zoom in to draw."));
    }
}

bool LifeInput::pointAt(QPoint global) {
    const QPoint point = board_->mapFromGlobal(global);
    pointer_ = board_->rect().contains(point) ? std::optional<QPointF>(point) : std::nullopt;
    return pointer_.has_value();
}

// It is taken afresh each time it comes onto the board, and may be turned while it is there.
void LifeInput::carry(const life::PatternFile& pattern, QPoint global) {
    const bool wasOver = pointer_.has_value();
    carrying_ = true;
    if (!pointAt(global)) {
        editor_->dismiss();
    } else if (!wasOver || editor_->held() == nullptr) {
        editor_->take(pattern);
    }
    board_->update();
}

void LifeInput::drop(QPoint global) {
    carrying_ = false;
    if (pointAt(global)) {
        editor_->putDown(aim());
        board_->setFocus();
    }
    editor_->dismiss();
}

void LifeInput::putDown(bool keepHolding) {
    editor_->putDown(aim());
    if (!keepHolding) {
        editor_->dismiss();
    }
}

void LifeInput::selectToAim() {
    editor_->select(life::overlap(areaBetween(*anchor_, aim()), editor_->board()));
}

void LifeInput::showCursor() {
    if (isDragging() && drawing_->stroke() == nullptr && !anchor_) {
        board_->setCursor(Qt::ClosedHandCursor);
    } else if (canGrab()) {
        board_->setCursor(Qt::SizeAllCursor);
    } else {
        board_->setCursor(actions_->pan->isChecked() && editor_->held() == nullptr ? Qt::OpenHandCursor
                                                                                   : Qt::CrossCursor);
    }
}

} // namespace modori::ui
