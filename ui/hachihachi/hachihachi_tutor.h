#pragma once

#include "core/hachihachi/game.h"
#include "ui/hanafuda/panels/card_lessons.h"

namespace modori::ui {

/// The guided rounds. A lesson follows from the view alone, so it is true of any deal.
class HachiHachiTutor {
    Q_DECLARE_TR_FUNCTIONS(HachiHachiTutor)

public:
    static constexpr int rounds = 8;

    /// The first has multipliers, teyaku, Diving and Escape; the second sage and shoubu; the third a cancel. Then
    /// come the rarer endings: cards that run out, All Eights, a lone caller, Plain Sixteen and Double Eights.
    static Options practiceRounds();
    static Lesson lessonFor(const hachihachi::View& view, const TableScene& scene);

private:
    static constexpr int usualRounds = 3;

    /// What there is to say of this round, one for each turn.
    static QStringList topicsOf(const hachihachi::View& view);
    /// What to play for, once those are said.
    static QString aimOf(const hachihachi::View& view);
    static QString afterRound(const hachihachi::View& view);
};

} // namespace modori::ui
