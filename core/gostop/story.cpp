#include "core/gostop/game.h"
#include "core/hanafuda/internal/plain_turns.h"

namespace modori::gostop {

namespace {

std::optional<Message> newsIn(const Events& events) {
    if (events.action == Action::Go) {
        return Message("Go!");
    }
    if (!events.yakuMade.empty()) {
        return nameOf(std::ranges::max(events.yakuMade, {}, &Yaku::points).kind);
    }
    const auto feat =
        std::ranges::find_if(events.feats, [](Feat one) { return one != Feat::Joker && one != Feat::Ppeok; });
    return feat == events.feats.end() ? std::nullopt : std::optional(nameOf(*feat));
}

} // namespace

std::optional<Highlight> Game::highlight(const View& view, const Events& events) {
    if (const auto winner = view.open.winner()) {
        return highlightOfRound(view.table, *winner, changesAt(view.open)[view.table.seat]);
    }
    if (view.open.ending) {
        return Highlight{Highlight::Kind::Stage, Message("%1: nagari", nameOf(view.table.month()))};
    }
    const auto news = newsIn(events);
    return news ? std::optional(highlightOfYaku(view.table, events.movement.mover, *news)) : std::nullopt;
}

Category Game::category(const State& start, const Options& /*options*/) {
    const RuleSet& rules = start.round.table.rules;
    Message name = start.terms->name();
    if (rules.jokers != cards::jokers) {
        name = Message("%1, jokers: %2", name, rules.jokers.size());
    }
    return {rules.twoCardBombs || rules.spareEmpty ? Message("%1, house rules", name) : name, Message("Points"),
            Message("A win is a match that ends with nobody ahead of you.")};
}

} // namespace modori::gostop
