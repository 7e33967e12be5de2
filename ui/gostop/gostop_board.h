#pragma once

#include "core/gostop/game.h"
#include "ui/gostop/gostop_lessons.h"
#include "ui/hanafuda/table_board.h"

namespace modori::ui {

/// Go-Stop on the table. It asks "Go or stop?", offers a chongtong, and asks what a card that could bomb or shake is to
/// do.
class GoStopBoard : public BoardOf<gostop::Game, TableBoard> {
    Q_OBJECT

public:
    GoStopBoard();

    [[nodiscard]] QString promptInWords() const override;

protected:
    [[nodiscard]] TableScene sceneOf(const std::any& view) const override;
    [[nodiscard]] hanafuda::Movement movementOf(const std::any& events) const override;
    [[nodiscard]] QList<YakuProgressModel::Row> yakuRows(Standpoint standpoint) const override;
    [[nodiscard]] YakuGuide::Content guide() const override;
    [[nodiscard]] Lesson currentLesson() const override;
    [[nodiscard]] int guidedRounds() const override { return GoStopLessons::rounds; }
    [[nodiscard]] Report roundReport() override;
    [[nodiscard]] std::optional<Ceremony> ownCeremony() const override;
    [[nodiscard]] std::optional<hanafuda::Card> cardOfMove(std::string_view move) const override;
    void askOwnQuestion() override;
    bool playsOtherwise(hanafuda::Card card) override;

    void frameArrived(const Frame& previous) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static QStringList notesOf(const gostop::Table& table, Seat seat);
    [[nodiscard]] Banner::Choice choiceOf(const QString& label, gostop::Move move);
    void askAboutFlourish(hanafuda::Card card);

    QAction* goKey_;
    QAction* stopKey_;
    std::optional<hanafuda::Card> dropped_; ///< The card that is being asked about. No move has been made yet.
};

} // namespace modori::ui
