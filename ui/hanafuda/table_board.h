#pragma once

#include "ui/board/board.h"
#include "ui/board/capabilities.h"
#include "ui/hanafuda/cast/table_talk.h"
#include "ui/hanafuda/match_report.h"
#include "ui/hanafuda/panels/lesson_strip.h"
#include "ui/hanafuda/panels/score_sheet_model.h"
#include "ui/hanafuda/panels/yaku_guide.h"
#include "ui/hanafuda/panels/yaku_progress_model.h"
#include "ui/hanafuda/table/card_input.h"
#include "ui/hanafuda/table/card_table.h"

namespace modori::ui {

class UnseenCards;

/// The board of any hanafuda game: a table, the player's hand on it, the curtain, the panels and the guided round. It
/// makes the moves "play A1", "take A3" and "next". A game turns its view into a scene and into words, and asks its own
/// questions.
class TableBoard : public Board, public Concealing {
    Q_OBJECT

public:
    [[nodiscard]] QList<Stat> stats() const override;
    [[nodiscard]] QList<BoardPart> parts() const override { return table_.parts(); }
    [[nodiscard]] QString outcomeInWords() const override;
    [[nodiscard]] QString promptInWords() const override;
    [[nodiscard]] QString foresightInWords() const override;
    [[nodiscard]] Milliseconds settleTime() const override { return table_.clock().timeLeft(); }
    [[nodiscard]] QList<QWidget*> createPanels() override;
    [[nodiscard]] bool introducesItself() const override;
    [[nodiscard]] std::optional<int> remarkTop() const override { return sceneArea().top() + 2; }
    [[nodiscard]] bool isConcealed() const override { return table_.curtain().isDown(); }

    [[nodiscard]] const TableLayout& tableLayout() const { return table_.layout(); }
    [[nodiscard]] std::vector<Sprite> sprites() const { return table_.sprites(); }
    /// Nothing for a card that is hidden.
    [[nodiscard]] std::optional<Pose> poseOf(hanafuda::Card card) const;
    [[nodiscard]] hanafuda::CardSet litCards() const { return input_.litCards(); }
    /// What is written on the table, such as "Which of these two?".
    [[nodiscard]] virtual QString tableNotice() const;
    [[nodiscard]] const Lesson& lesson() const { return lessonStrip_->lesson(); }

protected:
    /// `practiceRound` is the setup of the guided round.
    TableBoard(std::string_view game, const Options& practiceRound);

    [[nodiscard]] virtual TableScene sceneOf(const std::any& view) const = 0;
    [[nodiscard]] virtual hanafuda::Movement movementOf(const std::any& events) const = 0;

    [[nodiscard]] virtual QList<YakuProgressModel::Row> yakuRows(Standpoint standpoint) const = 0;
    [[nodiscard]] virtual YakuGuide::Content guide() const = 0;
    [[nodiscard]] virtual Lesson currentLesson() const = 0;
    /// How many rounds it takes to teach the game.
    [[nodiscard]] virtual int guidedRounds() const { return 1; }
    /// For a finished round. The table closes its bill, and puts Next Round or New Match before its choices.
    [[nodiscard]] virtual Report roundReport() = 0;
    /// The game's own ceremony for this frame's move, such as a call.
    [[nodiscard]] virtual std::optional<Ceremony> ownCeremony() const { return std::nullopt; }
    [[nodiscard]] virtual Saying currentSaying() const;
    /// Puts the game's own question, if one is asked. The cards are at rest.
    virtual void askOwnQuestion() {}

    /// For a card of the hand that the player has let go. True if the game has made another move of it, or asks first.
    virtual bool playsOtherwise(hanafuda::Card /*card*/) { return false; }
    /// The card to point at for that move.
    [[nodiscard]] virtual std::optional<hanafuda::Card> cardOfMove(std::string_view move) const;

    /// Played in place of the usual motion of this frame.
    [[nodiscard]] virtual std::optional<Choreography> ownShow() const { return std::nullopt; }
    /// Called whenever the frame, the question, the layout or the curtain has changed.
    virtual void tableChanged() {}

    [[nodiscard]] const CardTable& table() const { return table_; }
    [[nodiscard]] const TableScene& scene() const { return table_.scene(); }
    [[nodiscard]] bool isOpeningDeal() const;
    /// False behind the curtain.
    [[nodiscard]] bool isAsked(std::string_view prompt) const;
    /// Counting, if the move has just been made.
    [[nodiscard]] BillView::Entrance billEntrance() const;

    void frameArrived(const Frame& previous) override;
    void questionArrived() override;
    void markupArrived() override;
    void paintScene(QPainter& painter) override;
    [[nodiscard]] QRect sceneArea() const override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] CardInput::Wanted wanted() const;
    /// From the stock, if another line has shown it.
    [[nodiscard]] std::optional<hanafuda::Card> comingCard() const;
    void play(hanafuda::Card card, std::optional<hanafuda::Card> match);
    void endGuidance() const;
    void fitToWindow();
    void applySettings();
    /// Makes a change to the table, and lets the cards glide to their new places.
    void rearrange(const std::function<void()>& change);
    void settled();
    void refreshPanels();
    void holdCeremonies(const TableScene& before);
    void placeTalk();
    void showResult(bool ofLastRound = false);
    void showCurtain();
    void openGuide();
    void paintSuggestion(const TablePainter& painter) const;

    CardTable table_{this};
    CardInput input_{table_, this, [this] { return wanted(); }};
    /// The card that a played one was dropped on, for a question that has yet to come over the network.
    std::optional<hanafuda::Card> aimedAt_;

    YakuProgressModel progress_;
    ScoreSheetModel scoreSheet_;
    LessonStrip* lessonStrip_;
    TalkBubble* talk_ = new TalkBubble(this);
    Saying saying_;
    bool said_ = false;
    QAction* showGuide_;
    QAction* showUnseen_;
    QPointer<UnseenCards> unseen_;
};

} // namespace modori::ui
