#include "core/hanaawase/game.h"
#include "core/hanafuda/internal/plain_turns.h"

namespace modori::hanaawase {

std::optional<Highlight> Game::highlight(const View& view, const Events& events) {
    const TableView& table = view.table;
    if (!table.turn) {
        const RoundResult& result = view.scoreSheet.back();
        const int score = result.reckonings[table.seat].score();
        if (!result.winner) {
            return Highlight{Highlight::Kind::Stage, Message("%1: nobody scores", nameOf(table.month()))};
        }
        return highlightOfRound(table, *result.winner, score);
    }
    if (events.yakuMade.empty()) {
        return std::nullopt;
    }
    const Message name = nameOf(std::ranges::max(events.yakuMade, {}, &Yaku::points).kind);
    return highlightOfYaku(table, events.movement.mover, name);
}

Category Game::category(const State& start, const Options& /*options*/) {
    const Message name = start.terms->name();
    return {start.rules == RuleSet() ? name : Message("%1, house rules", name), Message("Points"),
            Message("A win is a match that ends with nobody ahead of you.")};
}

} // namespace modori::hanaawase
