#pragma once

#include "ui/koikoi/choreography.h"
#include "ui/play/board.h"

namespace modori::ui {

class TablePainter;

/// The Koi-Koi table. This file's half shows frames and questions; koikoi_input.cpp turns gestures into moves.
class KoiKoiBoard : public BoardOf<koikoi::Game> {
    Q_OBJECT

public:
    KoiKoiBoard();

    [[nodiscard]] QList<Stat> stats() const override;
    [[nodiscard]] Milliseconds settleTime() const override { return clock_.timeLeft(); }

    [[nodiscard]] const TableLayout& tableLayout() const { return *layout_; }
    /// Every card as it is drawn at this instant, lowest first.
    [[nodiscard]] std::vector<Sprite> sprites() const;
    /// Nothing for a card that is hidden.
    [[nodiscard]] std::optional<Pose> poseOf(koikoi::Card card) const;
    /// The cards that are marked as matches of the one in hand or under the pointer.
    [[nodiscard]] koikoi::CardSet litCards() const;
    /// What is written on the table, such as "Which of these two?".
    [[nodiscard]] QString tableNotice() const;

protected:
    void frameArrived(const Frame& previous) override;
    void questionArrived() override;
    void paintScene(QPainter& painter) override;
    [[nodiscard]] QPointF bannerCentre() const override;

    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The card that the player has picked up, by a click, a drag or a key.
    struct Held {
        koikoi::Card card{};
        std::optional<QPointF> pressedAt; ///< While the button is down.
        std::optional<QPointF> draggedBy;
        bool pressedAgain = false;
    };

    /// The table at rest without the held card. It is painted once, and only copied while that card is dragged.
    struct Backdrop {
        QPixmap picture;
        std::optional<koikoi::Card> without;
    };

    void rearrange();
    void perform(Choreography dance);
    void settled();
    [[nodiscard]] Standpoint standpoint() const;
    [[nodiscard]] bool isAsked(std::string_view kind) const { return question() && question()->prompt.kind == kind; }
    void paintTable(QPainter& painter, std::optional<koikoi::Card> without) const;
    void paintMarks(const TablePainter& table) const;

    [[nodiscard]] Pose heldPose() const;
    [[nodiscard]] std::optional<koikoi::Card> cardAt(QPointF point) const;
    [[nodiscard]] bool canPickUp(koikoi::Card card) const;
    [[nodiscard]] std::optional<koikoi::Card> matchUnderHeldCard() const;
    void hover(std::optional<koikoi::Card> card);
    void drop(QPointF pointer);
    void playHeld(std::optional<koikoi::Card> match);
    void putBack(const QString& reason);
    void stepFocus(int direction);

    std::unique_ptr<TableLayout> layout_;
    Arrangement rest_;
    Choreography dance_;
    Tween clock_{this};
    Backdrop backdrop_;
    std::optional<Held> held_;
    std::optional<koikoi::Card> hovered_;
    std::optional<Sprite> letGo_; ///< Where a played card left the player's hand, while its move is being made.
};

} // namespace modori::ui
