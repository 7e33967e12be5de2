#pragma once

#include "core/life/game.h"
#include "ui/life/scene/viewport.h"

#include <QObject>

class QNativeGestureEvent;
class QWheelEvent;

namespace modori::ui {

/// Whether a board is small enough to be framed, selected and filled as a whole.
[[nodiscard]] bool isSmallBoard(const life::Area& board);

/// Moves the viewport: after the cells, or where the player steers it.
class LifeCamera : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const LifeViewport& viewport() const { return viewport_; }

    /// `clear` is the part of the canvas that nothing covers. Framed cells get `room` more on each side.
    void setCanvas(const QRectF& canvas, const QRectF& clear, life::Coordinate room);
    void setBoard(const life::Area& board, bool hexagonal);

    /// A small board is framed whole, wherever its cells are.
    void frame(const std::optional<life::Area>& cells);
    /// For a game that has just been opened.
    void frameOpening(const life::Pattern& cells, bool hasRun);
    /// Keeps the cells in sight. After a jump in time it frames them afresh.
    void follow(const life::Pattern& cells, bool jumped);

    void centreOn(life::Cell cell);
    void pan(QPointF pixels);
    void lookAs(const LifeViewport& other);
    void lookAt(life::Cell middle, double cellSize);
    /// By notches of a wheel, into the middle of the view.
    void zoomBy(double notches);
    /// A wheel zooms, and fingers pan.
    void scroll(const QWheelEvent& event);
    /// `pivot` is where the fingers are on the canvas.
    void gesture(const QNativeGestureEvent& event, QPointF pivot);

signals:
    /// Other cells lie under the pointer now.
    void moved();
    /// It was the player who moved it.
    void steered();

private:
    void announceSteering();

    LifeViewport viewport_;
    life::Area board_ = life::Grid().area();
    life::Coordinate room_ = 0;
};

} // namespace modori::ui
