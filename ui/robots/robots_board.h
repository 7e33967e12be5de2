#pragma once

#include "ui/play/board.h"
#include "ui/robots/robots_layout.h"
#include "ui/robots/robots_scene.h"

#include <QTimer>

namespace modori::ui {

/// A key, or a click anywhere in a direction from the player, is one move.
class RobotsBoard : public BoardOf<robots::Game> {
    Q_OBJECT

public:
    RobotsBoard();

    [[nodiscard]] QList<Stat> stats() const override;
    [[nodiscard]] Milliseconds settleTime() const override { return turnClock_.timeLeft(); }

    [[nodiscard]] RobotsLayout geometryNow() const;
    /// What is drawn at this instant.
    [[nodiscard]] RobotsScene scene() const;
    /// The move that a click would make where the pointer is.
    [[nodiscard]] std::optional<robots::Move> aimedMove() const;
    [[nodiscard]] bool waitingToEnd() const { return nextWait_.isActive(); }

protected:
    void frameArrived(const Frame& previous) override;
    void paintScene(QPainter& painter) override;
    [[nodiscard]] QPointF bannerCentre() const override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void play(robots::Move move);
    void waitToEnd();
    void aimAt(std::optional<QPointF> pointer);
    void placeLegend();
    void announceCatch();
    void paintThrough(QPainter& painter, const RobotsCamera& camera, const RobotsScene& scene) const;

    QWidget* legend_ = nullptr;
    std::optional<QPointF> pointer_;
    QTimer nextWait_;
    Tween turnClock_{this};
};

} // namespace modori::ui
