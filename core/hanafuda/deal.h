#pragma once

#include "core/hanafuda/deck.h"
#include "core/hanafuda/seats.h"

#include <algorithm>
#include <span>

namespace modori::hanafuda {

/// The cards that are still to be turned. Copying it allocates nothing.
class Stock {
public:
    static constexpr std::size_t most = 24;

    Stock() = default;
    /// The first is on top.
    explicit Stock(std::span<const Card> cards) : top_(most - cards.size()) {
        std::ranges::copy_backward(cards, cards_.end());
    }

    [[nodiscard]] int size() const { return static_cast<int>(most - top_); }
    Card draw() { return cards_[top_++]; }

private:
    std::array<Card, most> cards_{};
    std::size_t top_ = most;
};

/// Where the cards lie before the first turn.
struct Deal {
    BySeat<CardSet> hands;
    CardSet field;
    Stock stock;

    /// The dealer's whole hand, each other hand in turn, and then the field.
    static Deal asItFalls(std::span<const Card> deck, Seats seats, Seat dealer);
    /// Nothing for a misdeal, which is four of a month on the field.
    static std::optional<Deal> from(std::span<const Card> deck, Seats seats, Seat dealer);
    /// Shuffles until it is no misdeal.
    static Deal shuffled(Seats seats, Seat dealer, Chance& chance);
};

/// 10, 7 or 5 cards, so that the hands and the stock run out together.
constexpr int handSizeFor(Seats seats) {
    return 21 / seats.size();
}

/// Each player draws a card, and the earliest month deals. After a tie for that, all draw again.
Seat drawDealer(Seats seats, Chance& chance);

} // namespace modori::hanafuda
