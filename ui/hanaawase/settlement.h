#pragma once

#include "core/hanaawase/game.h"
#include "ui/hanafuda/match_report.h"

namespace modori::ui {

/// What the rounds have come to, in words and figures.
class Settlement {
    Q_DECLARE_TR_FUNCTIONS(Settlement)

public:
    /// Both must outlive it.
    Settlement(const hanaawase::View& view, const TableScene& scene) : view_(&view), scene_(&scene) {}

    /// For the round that has just finished.
    [[nodiscard]] Report report() const;
    static QList<RoundSummary> summariesOf(const hanaawase::View& view);

private:
    /// "Tama: Poem Ribbons (40)", for each who has one.
    static QStringList yakuLines(const hanaawase::View& view, const hanaawase::RoundResult& result);

    const hanaawase::View* view_;
    const TableScene* scene_;
};

} // namespace modori::ui
