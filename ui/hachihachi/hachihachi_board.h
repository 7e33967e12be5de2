#pragma once

#include "core/hachihachi/game.h"
#include "ui/hanafuda/table_board.h"

class QPushButton;

namespace modori::ui {

/// Hachi-Hachi on the table, with its question "Sage or shoubu?" and the button that cancels a sage.
class HachiHachiBoard : public BoardOf<hachihachi::Game, TableBoard> {
    Q_OBJECT

public:
    HachiHachiBoard();

    [[nodiscard]] QString promptInWords() const override;

protected:
    [[nodiscard]] TableScene sceneOf(const std::any& view) const override;
    [[nodiscard]] hanafuda::Movement movementOf(const std::any& events) const override;
    [[nodiscard]] QList<YakuProgressModel::Row> yakuRows(Standpoint standpoint) const override;
    [[nodiscard]] YakuGuide::Content guide() const override;
    [[nodiscard]] Lesson currentLesson() const override;
    [[nodiscard]] int guidedRounds() const override;
    [[nodiscard]] Report roundReport() override;
    [[nodiscard]] std::optional<Ceremony> ownCeremony() const override;
    void askOwnQuestion() override;
    void tableChanged() override;

    void frameArrived(const Frame& previous) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static TableSign signOf(const hachihachi::View& view);
    void announceTeyaku();

    QPushButton* cancel_;
    QAction* sageKey_;
    QAction* shoubuKey_;
    QAction* cancelKey_;
};

} // namespace modori::ui
