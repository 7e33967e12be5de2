#pragma once

#include "core/gostop/game.h"
#include "ui/board/game_module.h"
#include "ui/hanafuda/panels/yaku_guide.h"

namespace modori::ui {

/// The rules in words: the help page and the Yaku Guide.
class GoStopGuide {
    Q_DECLARE_TR_FUNCTIONS(GoStopGuide)

public:
    static QList<HelpTopic> help();
    static YakuTitle titleOf(gostop::YakuKind yaku);
    static YakuGuide::Content content(const gostop::Table& table);
    static QString twoCardBombs();
    static QString spareEmpty();

private:
    /// Those that are the same at every table.
    static QList<HelpTopic> specialRules();
};

} // namespace modori::ui
