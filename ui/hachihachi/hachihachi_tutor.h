#pragma once

#include "core/hachihachi/game.h"
#include "ui/hanafuda/panels/card_lessons.h"
#include "ui/hanafuda/panels/syllabus.h"

namespace modori::ui {

/// The guided rounds. A lesson follows from the view alone, so it is true of any deal.
class HachiHachiTutor {
    Q_DECLARE_TR_FUNCTIONS(HachiHachiTutor)

public:
    static constexpr int rounds = 8;

    static Options practiceRounds();
    static Lesson lessonFor(const hachihachi::View& view, const TableScene& scene);

private:
    static constexpr int usualRounds = 3;
    /// How each guided round ends if the guide is followed.
    static constexpr std::array<hachihachi::Ending, rounds> meantEndings = [] {
        using enum hachihachi::Ending;
        return std::array{CardPoints, Shoubu, Cancel, RanOut, AllEights, Shoubu, PlainSixteen, DoubleEights};
    }();

    static Syllabus syllabus();
    /// The rule that this round is to show.
    static QString keynoteOf(const hanafuda::TableView& table);
    /// What there is to say of this round, one for each turn.
    static QStringList topicsOf(const hachihachi::View& view);
    /// What to play for, once those are said.
    static QString aimOf(const hachihachi::View& view);
    static QString explain(const hachihachi::Settlement& result);
    static QString afterRound(const hachihachi::View& view);
};

} // namespace modori::ui
