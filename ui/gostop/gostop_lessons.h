#pragma once

#include "core/gostop/game.h"
#include "ui/hanafuda/panels/card_lessons.h"

namespace modori::ui {

/// The guided rounds. A lesson follows from the view alone.
class GoStopLessons {
    Q_DECLARE_TR_FUNCTIONS(GoStopLessons)

public:
    static constexpr int rounds = 5;

    /// The first deal brings up the feats of a turn, a go and a stop; the second an opening ttadak, the opponent's pile
    /// and go-bak; the others a nagari, a chongtong, and three opening ppeoks.
    static Options practiceRounds();
    static Lesson lessonFor(const gostop::View& view, const TableScene& scene);

private:
    static QString afterRound(const gostop::Table& table);
    static std::optional<Lesson> specialPlay(const gostop::View& view);
    static std::optional<Lesson> flourishLesson(const gostop::View& view, hanafuda::Card card);
    static Lesson plainPlay(const gostop::View& view, const TableScene& scene);
    /// What the stock could make of that play.
    static QString outlookOf(const gostop::View& view, hanafuda::Card card);
};

} // namespace modori::ui
