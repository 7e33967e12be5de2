#pragma once

#include "core/koikoi/game.h"

#include <QCoreApplication>

namespace modori::ui {

/// What the guided round says at one step.
struct Lesson {
    QString text;
    std::optional<koikoi::Card> card;  ///< The one to pick up,
    std::optional<koikoi::Card> match; ///< and the one to put it on.
};

/// The guided round. A lesson follows from the view alone, so the guide copes with any deal, any move and any rewind.
class Tutor {
    Q_DECLARE_TR_FUNCTIONS(Tutor)

public:
    static Lesson lessonFor(const koikoi::View& view);

    /// A round whose deal brings up matches, a card to lay down, a choice of two, and a yaku.
    static Options practiceRound();

private:
    static Lesson playLesson(const koikoi::View& view);
    static QString aimOf(const koikoi::View& view);
};

} // namespace modori::ui
