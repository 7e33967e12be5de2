#pragma once

#include "core/gostop/game.h"
#include "ui/hanafuda/table_ceremonies.h"

namespace modori::ui {

/// What is called out at the table, in Hangul with its reading.
class GoStopCalls {
    Q_DECLARE_TR_FUNCTIONS(GoStopCalls)

public:
    /// One for all that a move has done, so that play flows. The view and scene are from after the move.
    static std::optional<Ceremony> after(const gostop::Events& events, const gostop::View& view,
                                         const TableScene& scene);

private:
    static Ceremony ofFeats(const gostop::Events& events, const gostop::View& view, const TableScene& scene);
    static QString meaningOf(gostop::Feat feat);
};

} // namespace modori::ui
