#pragma once

#include "core/life/game.h"
#include "ui/life/life_pen.h"
#include "ui/life/life_viewport.h"
#include "ui/play/board.h"

namespace modori::ui {

class LifeTools;

/// A drag is shown at once over whatever generation is on screen, and becomes one move when the button is let go.
class LifeBoard : public BoardOf<life::Game> {
    Q_OBJECT

public:
    LifeBoard();

    [[nodiscard]] QList<Stat> stats() const override;
    void setPlaying(bool playing) override;

    [[nodiscard]] const LifeViewport& viewport() const { return viewport_; }
    /// The cells of the frame, with the strokes that it does not hold yet.
    [[nodiscard]] life::Cells shownCells() const;

protected:
    void frameArrived(const Frame& previous) override;
    void paintScene(QPainter& painter) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectTools();
    void layOut();
    void frameOpening();
    void frameCells(const life::Cells& cells);
    void viewMoved();
    void fillAtRandom();
    void endDrag();
    [[nodiscard]] bool canDraw() const { return viewport_.cellSize() >= 1; }
    [[nodiscard]] QString caption() const;

    LifeViewport viewport_;
    LifeTools* tools_;
    bool playing_ = false;

    std::optional<QPointF> pointer_;
    Qt::MouseButton dragButton_ = Qt::NoButton; ///< It draws while there is a pen, and otherwise pans.
    std::optional<LifePen> pen_;
    std::vector<life::Stroke> awaited_; ///< Made as moves, but their frame is still being computed.

    life::Cells before_;
    Tween change_{this};
};

} // namespace modori::ui
