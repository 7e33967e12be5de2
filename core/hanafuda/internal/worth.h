#pragma once

#include "core/hanafuda/card.h"
#include "core/hanafuda/seats.h"

#include <algorithm>

namespace modori::hanafuda {

/// What capturing each card is worth to the mover, in sixteenths of a point. The weights were climbed to, one at a
/// time, in 24,000 deals of Hana-awase against greedy players.
class Worth {
public:
    /// `unit` is what a point of a recipe comes to in card points.
    template <class Round, class Recipes>
    Worth(const Round& round, const Recipes& recipes, int unit) : hand_(round.cards.hands[round.turn]) {
        for (const Seat seat : round.seats) {
            gone_ = gone_ | round.captured[seat];
        }
        for (const auto& recipe : recipes) {
            const CardSet taken = gone_ & recipe.required;
            for (const Seat seat : round.seats) {
                if (!recipe.required.empty() && round.captured[seat].containsAll(taken) &&
                    (!taken.empty() || seat == round.turn)) {
                    add(recipe.required - taken,
                        recipe.points * unit * (seat == round.turn ? round.seats.size() - 1 : 1));
                }
            }
        }
    }

    [[nodiscard]] int of(Card card) const {
        return (scale * cardPointsOf(card)) + ofYaku_[static_cast<std::size_t>(card)];
    }
    [[nodiscard]] Card bestOf(CardSet cards) const {
        return std::ranges::max(cards, {}, [this](Card card) { return of(card); });
    }

    /// What is won by playing the card now, over keeping it.
    [[nodiscard]] int ofPlaying(Card card, CardSet field) const {
        const CardSet matches = field.matching(card);
        const CardSet unseen = CardSet::of(monthOf(card)) - gone_ - field - hand_;
        if (unseen.empty()) {
            return matches.empty() ? 0 : 1; // With the rest of the month in sight, nobody else can have it.
        }
        const int atLarge = of(bestOf(unseen));
        if (matches.empty()) {
            return -((of(card) * (hand_.matching(card).size() > 1 ? 12 : 16)) + (atLarge * 10)) / scale;
        }
        return of(bestOf(matches)) + (((of(card) * 5) - (atLarge * 3)) / scale);
    }

private:
    static constexpr int scale = 16;

    void add(CardSet missing, int points) {
        static constexpr std::array shareByMissing{0, 12, 6, 5, 2, 0};
        const int share = points * shareByMissing[missing.size()];
        for (const Card card : missing) {
            ofYaku_[static_cast<std::size_t>(card)] += share;
        }
    }

    CardSet hand_;
    CardSet gone_;
    std::array<int, cardCount> ofYaku_{};
};

/// A quick choice with an eye on everyone's yaku, from the mover's hand and the open cards.
template <class Move, class Round, class Recipes>
Move shrewdCardMove(const Round& round, const Recipes& recipes, int unit = 1) {
    using Action = decltype(Move::action);
    const CardSet hand = round.cards.hands[round.turn];
    const CardSet field = round.cards.field;
    if (!round.pending && hand.size() == 1) {
        return {Action::Play, *hand.begin()};
    }
    const Worth worth(round, recipes, unit);
    if (round.pending) {
        return {Action::Take, worth.bestOf(field.matching(round.pending->card))};
    }
    return {Action::Play, std::ranges::max(hand, {}, [&](Card card) { return worth.ofPlaying(card, field); })};
}

} // namespace modori::hanafuda
