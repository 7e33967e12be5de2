#pragma once

#include "core/gostop/game.h"
#include "ui/hanafuda/panels/card_lessons.h"
#include "ui/hanafuda/panels/syllabus.h"

namespace modori::ui {

/// The guided rounds. A lesson follows from the view alone.
class GoStopLessons {
    Q_DECLARE_TR_FUNCTIONS(GoStopLessons)

public:
    static constexpr int rounds = 5;

    static Options practiceRounds();
    static Lesson lessonFor(const gostop::View& view, const TableScene& scene);

private:
    /// How each guided round ends if the guide is followed.
    static constexpr std::array<gostop::Ending, rounds> meantEndings = [] {
        using enum gostop::Ending;
        return std::array{Stop, Stop, FourOfAMonth, Chongtong, ThirdPpeok};
    }();

    static Syllabus syllabus();
    static QString explain(const gostop::Table& table);
    static QString afterRound(const gostop::View& view);
    static QString aimOf(const gostop::View& view);
    static std::optional<Lesson> specialPlay(const gostop::View& view);
    static std::optional<Lesson> flourishLesson(const gostop::View& view, hanafuda::Card card);
    static Lesson plainPlay(const gostop::View& view, const TableScene& scene);
    /// What the stock could make of that play.
    static QString outlookOf(const gostop::View& view, hanafuda::Card card);
};

} // namespace modori::ui
