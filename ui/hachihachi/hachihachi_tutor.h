#pragma once

#include "core/hachihachi/game.h"
#include "ui/hanafuda/panels/card_lessons.h"

namespace modori::ui {

/// The guided rounds. A lesson follows from the view alone, so it is true of any deal.
class HachiHachiTutor {
    Q_DECLARE_TR_FUNCTIONS(HachiHachiTutor)

public:
    static constexpr int rounds = 3;

    /// The first has multipliers, teyaku, Diving and Escape; the second sage and shoubu; the third a cancel.
    static Options practiceRounds();
    static Lesson lessonFor(const hachihachi::View& view, const TableScene& scene);

private:
    /// What there is to say of this round, one for each turn.
    static QStringList topicsOf(const hachihachi::View& view);
    static QString afterRound(const hachihachi::View& view);
};

} // namespace modori::ui
