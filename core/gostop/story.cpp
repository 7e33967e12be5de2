#include "core/gostop/game.h"

namespace modori::gostop {

namespace {

Highlight highlightOfEnding(const View& view) {
    const Message month = nameOf(view.table.month());
    const int change = changesAt(view.open)[view.table.seat];
    if (!view.open.winner()) {
        return {Highlight::Kind::Stage, Message("%1: nagari", month)};
    }
    if (change < 0) {
        return {Highlight::Kind::Loss, Message("%1 lost, −%2", month, -change)};
    }
    const bool won = view.open.winner() == view.table.seat;
    return {Highlight::Kind::Stage, won ? Message("%1 won, +%2", month, change) : Message("%1, +%2", month, change)};
}

std::optional<Message> newsIn(const Events& events) {
    if (events.action == Action::Go) {
        return Message("Go");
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
    if (view.open.ending) {
        return highlightOfEnding(view);
    }
    const auto news = newsIn(events);
    if (!news) {
        return std::nullopt;
    }
    return events.movement.mover == view.table.seat
               ? Highlight{Highlight::Kind::Gain, *news}
               : Highlight{Highlight::Kind::Loss, Message("An opponent's %1", *news)};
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
