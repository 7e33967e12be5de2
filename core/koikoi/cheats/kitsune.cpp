#include "core/koikoi/cheat.h"

namespace modori::koikoi {
namespace {

/// She calls on a small yaku to set her trick up, and spends it where the stock would have given her far less.
/// Before a call she spends it only on a big yaku, or when the round is running out.
Move kitsuneScheme(const Cheat::Opportunity& now) {
    const Table& table = now.round.table();
    const CardSet hand = now.round.hand(now.seat());
    const bool hasCalled = table.calls[now.seat()] > 0;
    if (table.phase == Phase::KoiKoi && !hasCalled && hand.size() >= 2 &&
        payout(table.claimOf(now.seat(), Ending::Stopped), now.round.rules()) <= 5) {
        return {Action::KoiKoi};
    }
    if (table.phase != Phase::Play) {
        return now.honest;
    }
    Move best = now.honest;
    const int least = hasCalled || hand.size() <= 2 ? 0 : 4;
    int toBeat = now.rise(best) > 0 ? now.rise(best) + 2 : least;
    for (const Card card : hand) {
        for (const Card fetched : now.round.stock().subspan(1)) {
            const Move move{Action::Play, card, {Trick::Kind::Raise, fetched}};
            if (const int rise = now.rise(move); rise > toBeat) {
                toBeat = rise;
                best = move;
            }
        }
    }
    return best;
}

} // namespace

Cheat kitsune() {
    return {.name = "kitsune",
            .title = Message("Kitsune"),
            .reputation = Message("The fox draws the very card she needs from deep in the stock."),
            .trick = Trick::Kind::Raise,
            .scheme = kitsuneScheme,
            .tell = Message("Kitsune's ear twitches."),
            .talk = {Message("Do sit. The cards are always kind to me."), Message("Koi-koi. I feel lucky tonight."),
                     Message("How curious. Just the card I wanted."), Message("Enjoy it. Foxes are patient."),
                     Message("Oh! Was my tail showing?"), Message("Me? You wound me. Three points, please.")}};
}

} // namespace modori::koikoi
