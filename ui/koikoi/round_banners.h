#pragma once

#include "core/koikoi/game.h"
#include "ui/hanafuda/match_report.h"

namespace modori::ui {

/// How a round stands or ended, for the table's banners and the score sheet. The table adds the buttons.
class RoundBanners {
    Q_DECLARE_TR_FUNCTIONS(RoundBanners)

public:
    /// Both must outlive it.
    RoundBanners(const koikoi::View& view, const TableScene& scene) : view_(&view), scene_(&scene) {}

    /// "Koi-koi or stop?", for the seat whose view it is.
    [[nodiscard]] Report question() const;
    [[nodiscard]] bool stoppingLosesMatch() const;
    /// The score that a cheat's turn has ended the round with, while it can still be challenged.
    [[nodiscard]] Report challenge() const;
    /// The itemised score of the round that has just finished.
    [[nodiscard]] Report result() const;
    static QList<RoundSummary> summariesOf(const koikoi::View& view);

private:
    /// The winner's yaku, and what multiplies them, in that column.
    void itemise(const koikoi::RoundResult& result, Seat column, Bill& bill) const;
    [[nodiscard]] QString titleOf(const koikoi::RoundResult& result) const;
    /// The viewer's points and the opponent's after stopping, if that would end the match.
    [[nodiscard]] std::optional<std::pair<int, int>> finalScoreOnStopping() const;
    [[nodiscard]] QString stakeOfStopping() const;
    /// What the opponent is close to.
    [[nodiscard]] QString threats() const;

    const koikoi::View* view_;
    const TableScene* scene_;
};

} // namespace modori::ui
