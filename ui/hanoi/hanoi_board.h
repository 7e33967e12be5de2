#pragma once

#include "core/hanoi/game.h"
#include "ui/board/board.h"
#include "ui/board/capabilities.h"
#include "ui/hanoi/hanoi_hand.h"
#include "ui/play/job.h"
#include "ui/store/best_result.h"

namespace modori::ui {

/// The towers, and beside them the map of all positions.
class HanoiBoard : public BoardOf<hanoi::Game>, public BestKeeping {
    Q_OBJECT

public:
    HanoiBoard();

    [[nodiscard]] QList<Stat> stats() const override;
    [[nodiscard]] QList<BoardPart> parts() const override;
    [[nodiscard]] Milliseconds settleTime() const override { return flight_.timeLeft(); }
    void keepBestIn(const BestResult& best) override { best_ = best; }

    [[nodiscard]] HanoiLayout geometryNow() const { return {towerArea(), view().towers}; }
    /// Empty unless the map is shown.
    [[nodiscard]] QRectF mapArea() const;
    /// Where the disc is drawn at this instant.
    [[nodiscard]] QRectF discRect(hanoi::Disc disc) const { return hand_.discRect(geometryNow(), disc); }
    /// The pegs that are lit because the lifted disc may go there.
    [[nodiscard]] QList<hanoi::Peg> litPegs() const;

protected:
    void frameArrived(const Frame& previous) override;
    void questionArrived() override { hand_.allowLifting(); }
    void paintFixtures(QPainter& painter) override;
    [[nodiscard]] std::optional<QRectF> fixtureArea() const override { return towerArea(); }
    void paintScene(QPainter& painter) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QRectF towerArea() const;
    [[nodiscard]] bool beganAsTower() const;
    void announceClear();
    void paintMarkup(QPainter& painter) const;

    QAction* map_;
    std::optional<BestResult> best_;
    Job search_;
    HanoiFlight flight_{this};
    HanoiHand hand_{this, flight_};
};

} // namespace modori::ui
