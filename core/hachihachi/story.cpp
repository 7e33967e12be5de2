#include "core/hachihachi/game.h"
#include "core/hanafuda/internal/plain_turns.h"

namespace modori::hachihachi {

std::optional<Highlight> Game::highlight(const View& view, const Events& events) {
    if (!view.table.turn) {
        const Settlement& result = view.scoreSheet.back();
        return highlightOfRound(view.table, result.winner, result.changes()[view.table.seat]);
    }
    return events.made ? std::optional(highlightOfYaku(view.table, events.movement.mover, nameOf(*events.made)))
                       : std::nullopt;
}

Category Game::category(const State& start, const Options& /*options*/) {
    const Message name = start.terms->name();
    return {start.round.rules == RuleSet() ? name : Message("%1, house rules", name), Message("Points"),
            Message("A win is a match that ends with nobody ahead of you.")};
}

} // namespace modori::hachihachi
