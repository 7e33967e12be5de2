#include "core/hanafuda/deal.h"

#include <algorithm>

namespace modori::hanafuda {

Deal Deal::asItFalls(std::span<const Card> deck, Seats seats, Seat dealer) {
    Deal deal;
    std::span<const Card> left = deck;
    const auto dealTo = [&left](CardSet& place, int count) {
        std::ranges::for_each(left.first(count), [&place](Card card) { place.insert(card); });
        left = left.subspan(count);
    };
    for (const Seat seat : seats.from(dealer)) {
        dealTo(deal.hands[seat], handSizeFor(seats));
    }
    dealTo(deal.field, cardCount - (2 * seats.size() * handSizeFor(seats)));
    deal.stock = Stock(left);
    return deal;
}

std::optional<Deal> Deal::from(std::span<const Card> deck, Seats seats, Seat dealer) {
    const Deal deal = asItFalls(deck, seats, dealer);
    return hasWholeMonth(deal.field) ? std::nullopt : std::optional(deal);
}

Deal Deal::shuffled(Seats seats, Seat dealer, Chance& chance) {
    for (;;) {
        if (const auto deal = from(shuffledDeck(chance), seats, dealer)) {
            return *deal;
        }
    }
}

Seat drawDealer(Seats seats, Chance& chance) {
    for (;;) {
        const Deck deck = shuffledDeck(chance, seats.size());
        const auto drawnBy = [&deck](Seat seat) { return monthOf(deck[indexOf(seat)]); };
        if (const Seat earliest = std::ranges::min(seats, {}, drawnBy);
            std::ranges::count(seats, drawnBy(earliest), drawnBy) == 1) {
            return earliest;
        }
    }
}

} // namespace modori::hanafuda
