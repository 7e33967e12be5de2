#pragma once

#include "core/hanaawase/game.h"
#include "ui/board/game_module.h"
#include "ui/hanafuda/panels/card_lessons.h"
#include "ui/hanafuda/panels/yaku_guide.h"

namespace modori::ui {

/// The rules in words: the help page, the Yaku Guide and the guided round.
class HanaAwaseGuide {
    Q_DECLARE_TR_FUNCTIONS(HanaAwaseGuide)

public:
    static QList<HelpTopic> help();
    static YakuTitle titleOf(hanaawase::YakuKind yaku);
    static YakuGuide::Content content(const hanaawase::View& view);
    /// A round whose deal brings up matches, a card to lay down, a choice of two, and a yaku.
    static Options practiceRound();
    static Lesson lessonFor(const hanaawase::View& view, const TableScene& scene);

private:
    static QString cardPoints();
};

} // namespace modori::ui
