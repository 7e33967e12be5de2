#pragma once

#include "core/koikoi/game.h"
#include "ui/hanafuda/table_board.h"

class QPushButton;

namespace modori::ui {

/// Koi-Koi on the table: its scene, its two questions, and its cheats.
class KoiKoiBoard : public BoardOf<koikoi::Game, TableBoard> {
    Q_OBJECT

public:
    KoiKoiBoard();

    [[nodiscard]] QString tableNotice() const override;

protected:
    [[nodiscard]] TableScene sceneOf(const std::any& view) const override;
    [[nodiscard]] hanafuda::Movement movementOf(const std::any& events) const override;
    [[nodiscard]] QList<YakuProgressModel::Row> yakuRows(Standpoint standpoint) const override;
    [[nodiscard]] YakuGuide::Content guide() const override;
    [[nodiscard]] Lesson currentLesson() const override;
    [[nodiscard]] Report roundReport() override;
    [[nodiscard]] std::optional<Ceremony> ownCeremony() const override;
    [[nodiscard]] Saying currentSaying() const override;
    void askOwnQuestion() override;
    [[nodiscard]] std::optional<Choreography> ownShow() const override;
    void tableChanged() override;

    void frameArrived(const Frame& previous) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The trick that the next move makes, once it is no secret.
    [[nodiscard]] const koikoi::Sleight* exposedTrick() const {
        return std::any_cast<koikoi::Sleight>(&frame().secret);
    }

    void introduceCheat();

    QPushButton* accuse_;
    /// Where Show the Trick was chosen, until the player has left the trick.
    std::optional<Step> wayBack_;
    QAction* callKey_;
    QAction* stopKey_;
    QAction* accuseKey_;
};

} // namespace modori::ui
