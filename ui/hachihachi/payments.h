#pragma once

#include "core/hachihachi/game.h"
#include "ui/hanafuda/match_report.h"

namespace modori::ui {

/// Who pays whom for one round, and why.
class Payments {
    Q_DECLARE_TR_FUNCTIONS(Payments)

public:
    Payments(const hachihachi::View& view, const hachihachi::Settlement& result);

    /// The scene must be of the same view.
    [[nodiscard]] Report report(const TableScene& scene) const;
    [[nodiscard]] RoundSummary summary() const;

private:
    /// "Tama: Poem Ribbons, 7 kan"
    [[nodiscard]] QString forEnding(Seat payee) const;
    [[nodiscard]] QString forHand(Seat payee) const;
    [[nodiscard]] QString line(Seat payee, const QString& what, int points) const;
    [[nodiscard]] QString howItEnded() const;

    hachihachi::RuleSet rules_;
    hachihachi::Settlement result_;
    hanafuda::BySeat<Character> seated_;
};

} // namespace modori::ui
