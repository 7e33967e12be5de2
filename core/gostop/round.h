#pragma once

#include "core/gostop/table.h"
#include "core/hanafuda/deal.h"

#include <functional>

namespace modori::gostop {

/// What players call out.
enum class Feat : std::uint8_t { Shake, Bomb, Joker, Ppeok, Jjok, Ttadak, Pile, OwnPile, Sseul };

Message nameOf(Feat feat);

/// What one move did, as every seat saw it.
struct TurnLog {
    std::vector<Landing> landings;
    std::vector<Feat> feats;
    CardSet stolen;
};

/// Decides a card of the stock as it is drawn. It is given the top card, and the seat into whose hand it goes, or
/// nothing if it is turned for all to see. It returns the card that is drawn.
using DrawHook = std::function<Card(Card top, std::optional<Seat> intoHand)>;

/// One round, from the deal to its ending. Copying one and playing it out allocates nothing, so a computer player
/// searches with the very rules that it plays by.
struct Round {
    Table table;
    BySeat<CardSet> hands;
    Stock stock;

    /// `table` has the rules, seats, dealer and multiplier. The dealer takes the field's jokers.
    static Round dealt(const Table& table, const Deal& deal, const DrawHook& hook = {});

    /// The move must be legal, and not Next.
    void apply(Move move, TurnLog* log = nullptr, const DrawHook& hook = {});
    /// Every card that leaves the stock does so here.
    Card draw(const DrawHook& hook, std::optional<Seat> intoHand = std::nullopt);

    [[nodiscard]] CardSet hand() const { return hands[table.turn]; }
    [[nodiscard]] int turnsLeft(Seat seat) const { return hands[seat].size() + table.players[seat].blanks; }
};

} // namespace modori::gostop
