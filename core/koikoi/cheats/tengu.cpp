#include "core/koikoi/cheat.h"

#include <algorithm>

namespace modori::koikoi {
namespace {

/// He looks when there is something to fear: the other player has called, or is one card from a yaku that pays well.
Move tenguScheme(const Cheat::Opportunity& now) {
    const Table& table = now.round.table();
    const Seat other = opponentOf(now.seat());
    if (table.phase != Phase::Play || now.round.hand(now.seat()).size() < 2) {
        return now.honest;
    }
    const RuleSet& rules = now.round.rules();
    const CardSet pile = table.captured[other];
    const bool threatened = std::ranges::any_of(CardSet::all() - pile - table.captured[now.seat()], [&](Card card) {
        return yakuTotal(pile | CardSet{card}, rules, true) >= yakuTotal(pile, rules, true) + 3;
    });
    return threatened || table.calls[other] > 0 ? Move{Action::Play, now.honest.card, {Trick::Kind::Peek}} : now.honest;
}

} // namespace

Cheat tengu() {
    return {.name = "tengu",
            .title = Message("Tengu"),
            .reputation = Message("The mountain goblin looks at your hand once, and plays around it."),
            .trick = Trick::Kind::Peek,
            .scheme = tenguScheme,
            .tell = Message("Tengu's fan stirs."),
            .talk = {Message("From my mountain I see everything."), Message("Koi-koi. You hold nothing that I fear."),
                     Message("As I foresaw."), Message("The wind was against me."),
                     Message("Bah! A long nose gets everywhere."), Message("Insolence! That costs you three.")}};
}

} // namespace modori::koikoi
