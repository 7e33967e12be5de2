#include "ui/life/controls/steering.h"

#include "ui/input/keys.h"

#include <QKeyEvent>

namespace modori::ui {

LifeSteering::LifeSteering(QObject* board, const Frame& frame, const LifeActions& actions, LifeCamera& camera,
                           LifeInput& input)
    : Steering(board), frame_(&frame), actions_(&actions), camera_(&camera), input_(&input) {
    connect(&camera, &LifeCamera::moved, this, &Steering::moved);
}

void LifeSteering::copyView(const Steering& other) {
    camera_->lookAs(dynamic_cast<const LifeSteering&>(other).camera_->viewport());
}

void LifeSteering::fit() {
    life::Pattern cells;
    for (const std::any* shown : {&frame_->view, &frame_->otherView}) {
        if (const auto* view = std::any_cast<life::View>(shown)) {
            cells = cells.with(view->cells);
        }
    }
    camera_->frame(cells.area());
}

bool LifeSteering::steer(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove: return drag(static_cast<QMouseEvent&>(event));
    case QEvent::Wheel: camera_->scroll(static_cast<QWheelEvent&>(event)); return true;
    case QEvent::NativeGesture: {
        const auto& gesture = static_cast<QNativeGestureEvent&>(event);
        camera_->gesture(gesture, gesture.position());
        return true;
    }
    // Or the Board menu would take the key for the board that is out of sight.
    case QEvent::ShortcutOverride: return isCommand(static_cast<QKeyEvent&>(event));
    case QEvent::KeyPress: return pressKey(static_cast<QKeyEvent&>(event));
    default: return false;
    }
}

bool LifeSteering::drag(const QMouseEvent& event) {
    const QPointF before = std::exchange(grip_, event.position());
    const bool held = event.buttons() != Qt::NoButton;
    if (held && event.type() == QEvent::MouseMove) {
        camera_->pan(grip_ - before);
    }
    return held;
}

bool LifeSteering::isCommand(const QKeyEvent& event) const {
    return isPressed(actions_->fit, event) || isPressed(actions_->zoomIn, event) || isPressed(actions_->zoomOut, event);
}

bool LifeSteering::pressKey(const QKeyEvent& event) {
    if (!isCommand(event)) {
        const bool draws = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
        return !draws && frame_->view.has_value() && input_->pressKey(event);
    }
    if (isPressed(actions_->fit, event)) {
        fit();
    } else {
        camera_->zoomBy(isPressed(actions_->zoomIn, event) ? 1 : -1);
    }
    return true;
}

} // namespace modori::ui
