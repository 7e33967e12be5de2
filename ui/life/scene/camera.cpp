#include "ui/life/scene/camera.h"

#include <QGuiApplication>
#include <QWheelEvent>

namespace modori::ui {
namespace {

// Wayland and macOS give a touchpad's scrolling phases, and X11 names the device. But Wayland and Xwayland call every
// pointer a touchpad, and under the latter only whole notches tell a wheel.
bool isByFingers(const QWheelEvent& event) {
    if (event.phase() != Qt::NoScrollPhase) {
        return true;
    }
    const bool mayBeWheel = QGuiApplication::platformName().startsWith(u"wayland") ||
                            (event.device()->name().startsWith(u"xwayland") &&
                             event.angleDelta().y() % QWheelEvent::DefaultDeltasPerStep == 0);
    return event.deviceType() == QInputDevice::DeviceType::TouchPad && !mayBeWheel;
}

} // namespace

bool isSmallBoard(const life::Area& board) {
    constexpr life::Coordinate longestSide = 256;
    return board.width() <= longestSide && board.height() <= longestSide;
}

void LifeCamera::setCanvas(const QRectF& canvas, const QRectF& clear, life::Coordinate room) {
    room_ = room;
    viewport_.setCanvas(canvas, clear);
    emit moved();
}

void LifeCamera::setBoard(const life::Area& board, bool hexagonal) {
    viewport_.setHexagonal(hexagonal);
    board_ = board;
    viewport_.setLimits(board);
}

void LifeCamera::frame(const std::optional<life::Area>& cells) {
    if (isSmallBoard(board_)) {
        viewport_.frame(board_, LifeViewport::largestCell);
    } else {
        const life::Area bounds = cells.value_or(life::Area{});
        viewport_.frame({bounds.left - room_, bounds.top - room_, bounds.right + room_, bounds.bottom + room_}, 20);
    }
    emit moved();
}

// The few gliders that left long ago are not worth shrinking everything else for.
void LifeCamera::frameOpening(const life::Pattern& cells, bool hasRun) {
    const life::Cells central = cells.cells({-60, -40, 59, 39});
    const bool typical = hasRun && life::bigOf(std::uint64_t{central.size()} * 4) >= cells.population();
    frame(typical ? central.bounds() : cells.area());
}

void LifeCamera::follow(const life::Pattern& cells, bool jumped) {
    if (cells.empty()) {
        return;
    }
    if (const auto area = cells.area(); !area || isSmallBoard(board_) || jumped) {
        frame(area);
    } else {
        viewport_.follow(*area);
        emit moved();
    }
}

void LifeCamera::centreOn(life::Cell cell) {
    viewport_.frame({cell.x, cell.y, cell.x, cell.y}, viewport_.cellSize());
    announceSteering();
}

void LifeCamera::pan(QPointF pixels) {
    viewport_.pan(pixels);
    announceSteering();
}

void LifeCamera::lookAs(const LifeViewport& other) {
    viewport_.lookAs(other);
    announceSteering();
}

void LifeCamera::lookAt(life::Cell middle, double cellSize) {
    viewport_.lookAt(middle, cellSize);
    announceSteering();
}

void LifeCamera::zoomBy(double notches) {
    viewport_.zoomBy(notches, viewport_.centre());
    announceSteering();
}

void LifeCamera::scroll(const QWheelEvent& event) {
    const QPointF notches = QPointF(event.angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    // X11's distance in pixels depends on the driver, and is not to be trusted.
    constexpr double pixelsANotch = 40;
    const QPointF pixels = event.phase() != Qt::NoScrollPhase ? QPointF(event.pixelDelta()) : notches * pixelsANotch;
    if (notches.isNull() && pixels.isNull()) {
        return; // Fingers have only come down or gone up.
    }
    if (event.modifiers().testFlag(Qt::ControlModifier) || (notches.y() != 0 && !isByFingers(event))) {
        viewport_.zoomBy(notches.y(), event.position());
    } else {
        viewport_.pan(pixels);
    }
    announceSteering();
}

void LifeCamera::gesture(const QNativeGestureEvent& event, QPointF pivot) {
    if (event.gestureType() == Qt::ZoomNativeGesture) {
        viewport_.zoom(1 + event.value(), pivot);
        announceSteering();
    } else if (event.gestureType() == Qt::PanNativeGesture) {
        pan(event.delta());
    }
}

void LifeCamera::announceSteering() {
    emit steered();
    emit moved();
}

} // namespace modori::ui
