#include "core/hanaawase/game.h"

namespace modori::hanaawase {

std::optional<Highlight> Game::highlight(const View& view, const Events& events) {
    using enum Highlight::Kind;
    const TableView& table = view.table;
    if (!table.turn) {
        const RoundResult& result = view.scoreSheet.back();
        const int score = result.reckonings[table.seat].score();
        if (!result.winner) {
            return Highlight{Stage, Message("%1: nobody scores", nameOf(table.month()))};
        }
        if (score < 0) {
            return Highlight{Loss, Message("%1 lost, −%2", nameOf(table.month()), -score)};
        }
        return Highlight{Stage, result.winner == table.seat ? Message("%1 won, +%2", nameOf(table.month()), score)
                                                            : Message("%1, +%2", nameOf(table.month()), score)};
    }
    if (events.yakuMade.empty()) {
        return std::nullopt;
    }
    const Message name = nameOf(std::ranges::max(events.yakuMade, {}, &Yaku::points).kind);
    return events.movement.mover == table.seat ? Highlight{Gain, name}
                                               : Highlight{Loss, Message("An opponent's %1", name)};
}

Category Game::category(const State& start, const Options& /*options*/) {
    const Message name = start.terms->name();
    return {start.rules == RuleSet() ? name : Message("%1, house rules", name), Message("Points"),
            Message("A win is a match that ends with nobody ahead of you.")};
}

} // namespace modori::hanaawase
