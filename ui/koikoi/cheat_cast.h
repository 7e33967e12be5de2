#pragma once

#include "core/koikoi/cheat.h"
#include "core/koikoi/game.h"
#include "ui/board/ceremony.h"
#include "ui/hanafuda/cast/table_talk.h"

namespace modori::ui {

/// The cheats as characters: what they say, and what their faces do.
class CheatCast {
    Q_DECLARE_TR_FUNCTIONS(CheatCast)

public:
    static const QList<Character>& all();
    /// Null unless the viewer's opponent is one.
    static const koikoi::Cheat* opposite(const koikoi::View& view);
    static void showDemeanour(const koikoi::View& view, NamePlate& plate);
    /// What it says to an accusation that has just been made.
    static Saying answerIn(const koikoi::View& view, const TableScene& scene);

    /// Shows its tell.
    static Ceremony introduction(const koikoi::Cheat& cheat);
    static Ceremony unmasking(const koikoi::Cheat& cheat);

private:
    static std::map<Cue, QStringList> moreLinesOf(std::string_view cheat);
};

} // namespace modori::ui
