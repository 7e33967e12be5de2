#pragma once

#include "core/twenty48/game.h"
#include "ui/board/board.h"
#include "ui/board/capabilities.h"
#include "ui/store/best_result.h"
#include "ui/twenty48/twenty48_layout.h"

namespace modori::ui {

/// A key or a swipe is a move at once. The animation only retells the last one, so no input ever waits for it.
class Twenty48Board : public BoardOf<twenty48::Game>, public BestKeeping {
    Q_OBJECT

public:
    struct DrawnTile {
        twenty48::Tile tile{};
        QRectF place;
        double scale = 1;
    };

    struct Worth {
        twenty48::Direction direction{};
        QString text;
        bool best = false;
    };

    Twenty48Board();

    [[nodiscard]] QList<Stat> stats() const override;
    [[nodiscard]] QList<BoardPart> parts() const override;
    [[nodiscard]] QString outcomeInWords() const override;
    [[nodiscard]] QString foresightInWords() const override;
    [[nodiscard]] Milliseconds settleTime() const override { return moveClock_.timeLeft(); }
    void keepBestIn(const BestResult& best) override { best_ = best; }

    [[nodiscard]] Twenty48Layout geometryNow() const;
    /// The tiles as they are drawn at this instant.
    [[nodiscard]] QList<DrawnTile> drawnTiles() const;
    /// What the live display says of each slide.
    [[nodiscard]] QList<Worth> worths() const;

protected:
    void frameArrived(const Frame& previous) override;
    void questionArrived() override;
    void paintFixtures(QPainter& painter) override;
    [[nodiscard]] std::optional<QRectF> fixtureArea() const override { return geometryNow().tray(); }
    void paintScene(QPainter& painter) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void slide(twenty48::Direction direction);
    [[nodiscard]] bool showsWorths() const;
    [[nodiscard]] bool hasBest() const { return best_ && !view().givenStart; }
    void announceWin();
    void announceEnd();
    [[nodiscard]] QList<DrawnTile> slidingTiles(const twenty48::Events& move, double progress) const;
    [[nodiscard]] double scaleAt(twenty48::Cell cell, double settled) const;
    void paintPoints(QPainter& painter) const;

    QAction* worths_;
    std::map<twenty48::Direction, QAction*> keys_;
    std::optional<BestResult> best_;
    std::optional<QPointF> swipeStart_;
    twenty48::Direction refused_{};
    Tween moveClock_{this};
    Tween pointsClock_{this};
    Tween refusalClock_{this};
    Appraiser appraiser_{this};
    std::optional<Assessment<std::string>> appraisal_;
};

} // namespace modori::ui
