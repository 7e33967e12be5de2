#include "core/koikoi/cheat.h"

#include <algorithm>

namespace modori::koikoi {
namespace {

/// He trades his cheapest card for one that makes a yaku at once: a big one, or any when the round is running out.
Move tanukiScheme(const Cheat::Opportunity& now) {
    if (now.round.table().phase != Phase::Play || now.rise(now.honest) > 0) {
        return now.honest;
    }
    const CardSet hand = now.round.hand(now.seat());
    const Card given = std::ranges::max(hand, {}, kindOf);
    Move best = now.honest;
    int toBeat = hand.size() <= 2 ? 0 : 3;
    for (const Card fetched : now.round.stock().subspan(1)) {
        const Move move{Action::Play, fetched, {Trick::Kind::Swap, fetched, given}};
        if (const int rise = now.rise(move); rise > toBeat) {
            toBeat = rise;
            best = move;
        }
    }
    return best;
}

} // namespace

Cheat tanuki() {
    return {.name = "tanuki",
            .title = Message("Tanuki"),
            .reputation = Message("The raccoon dog swaps a card in his hand for one from the stock."),
            .trick = Trick::Kind::Swap,
            .scheme = tanukiScheme,
            .tell = Message("The leaf on Tanuki's head slips."),
            .talk = {Message("A friendly game! I hardly know the rules."), Message("Koi-koi! One more cup!"),
                     Message("Ho ho! Now how did that get there?"), Message("Ah well. There is still sake."),
                     Message("It was only a leaf, honestly!"), Message("Ho! That is three for my hurt feelings.")}};
}

} // namespace modori::koikoi
