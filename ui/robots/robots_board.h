#pragma once

#include "ui/board/board.h"
#include "ui/robots/robots_controls.h"
#include "ui/robots/robots_keys.h"
#include "ui/robots/robots_layout.h"
#include "ui/robots/robots_legend.h"
#include "ui/robots/robots_scene.h"
#include "ui/robots/robots_walker.h"

namespace modori::ui {

/// A key, or a click anywhere in a direction from the player, is one move. With Shift it is kept up.
class RobotsBoard : public BoardOf<robots::Game> {
    Q_OBJECT

public:
    RobotsBoard();

    [[nodiscard]] QList<Stat> stats() const override;
    [[nodiscard]] QList<BoardPart> parts() const override;
    [[nodiscard]] QString outcomeInWords() const override;
    [[nodiscard]] QString foresightInWords() const override;
    [[nodiscard]] Milliseconds settleTime() const override { return turnClock_.timeLeft(); }

    [[nodiscard]] RobotsLayout geometryNow() const { return layoutAround(pointOf(view().field.player())); }
    /// What is drawn at this instant.
    [[nodiscard]] RobotsScene scene() const;
    /// The move that a click would make where the pointer is.
    [[nodiscard]] std::optional<robots::Move> aimedMove() const;
    /// Whether the player is running, or waiting to the end.
    [[nodiscard]] bool keepingUp() const { return walker_.keepingUp(); }

protected:
    [[nodiscard]] QRect sceneArea() const override;
    void frameArrived(const Frame& previous) override;
    void questionArrived() override { walker_.ask(*question()); }
    void paintScene(QPainter& painter) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] bool isModern() const;
    /// In a puzzle the turn that clears the level is the end, so it stays in sight in place of the next level.
    [[nodiscard]] std::optional<robots::Events> winningTurn() const;
    void aimAt(std::optional<QPointF> pointer);
    [[nodiscard]] RobotsLayout layoutAround(QPointF focus) const;
    [[nodiscard]] qsizetype robotsLeft() const;
    [[nodiscard]] bool hasControls() const;
    void createControls();
    void placeControls();
    void playTurn(const robots::Events& turn);
    void announceCatch();
    void paintLandings(QPainter& painter, const RobotsCamera& camera) const;
    void paintForecast(QPainter& painter, const RobotsCamera& camera) const;
    void paintAdvice(QPainter& painter, const RobotsCamera& camera) const;

    RobotsKeys keys_{this};
    RobotsControls::Actions moves_{};
    RobotsControls* controls_ = nullptr; ///< Null in a picture, as is the legend.
    RobotsLegend* legend_ = nullptr;
    QAction* follows_ = nullptr;
    QAction* overlay_ = nullptr;
    bool previewsVigil_ = false;
    std::optional<QPointF> pointer_;
    std::optional<QPointF> lookedAt_; ///< The place on the overview where the button is held down.
    Tween turnClock_{this};
    RobotsWalker walker_{turnClock_};
};

} // namespace modori::ui
