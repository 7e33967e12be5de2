#pragma once

#include "core/gostop/game.h"
#include "ui/hanafuda/match_report.h"

namespace modori::ui {

/// What a stop would pay and what the rounds have come to, in words and figures.
class GoStopReports {
    Q_DECLARE_TR_FUNCTIONS(GoStopReports)

public:
    /// Both must outlive it.
    GoStopReports(const gostop::View& view, const TableScene& scene) : view_(&view), scene_(&scene) {}

    [[nodiscard]] Report goOrStop() const;
    /// Whether stopping now would end the match with someone else ahead.
    [[nodiscard]] bool stoppingLosesMatch() const;
    /// These two are for the round that has just finished.
    [[nodiscard]] Report result() const;
    [[nodiscard]] QString resultTitle() const;
    static QList<RoundSummary> summariesOf(const gostop::View& view);

private:
    static QString endingOf(const gostop::Table& table);
    /// With two players, a bill without headings has the winner's column alone.
    void itemiseStop(Bill& bill) const;
    /// A row for each loser of whom `amountOf` gives one, and with two players for the winner too.
    void addRow(Bill& bill, const QString& name, Bill::Row::Kind kind,
                const std::function<std::optional<int>(Seat)>& amountOf) const;
    void addPayment(Bill& bill, const QString& name, Seat payee, int each) const;
    [[nodiscard]] QString riskOfGoing() const;

    const gostop::View* view_;
    const TableScene* scene_;
};

} // namespace modori::ui
