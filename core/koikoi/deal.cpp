#include "core/koikoi/deal.h"

#include "core/timeline/text.h"

#include <algorithm>

namespace modori::koikoi {
namespace {

/// A fresh deck whose first `count` cards are drawn at random.
Deck drawFromFreshDeck(std::size_t count, Chance& chance) {
    Deck deck{};
    std::ranges::copy(CardSet::all(), deck.begin());
    shuffleFront(std::span<Card>(deck), count, chance);
    return deck;
}

bool hasWholeMonth(CardSet cards) {
    return std::ranges::any_of(cards, [cards](Card card) { return cards.matching(card).size() == cardsInMonth; });
}

} // namespace

std::optional<Deck> parseDeck(std::string_view ids) {
    Deck deck{};
    CardSet seen;
    for (const std::string_view id : text::words(ids)) {
        const auto card = parseCard(id);
        if (!card || seen.contains(*card)) {
            return std::nullopt;
        }
        deck[seen.size()] = *card;
        seen.insert(*card);
    }
    return seen == CardSet::all() ? std::optional(deck) : std::nullopt;
}

std::optional<Deal> Deal::from(const Deck& deck, const RuleSet& rules) {
    Deal deal;
    const std::array places{&deal.hands[Seat::First], &deal.hands[Seat::Second], &deal.field};
    for (std::size_t i = 0; i < cardCount - stockSize; ++i) {
        places[i / 2 % places.size()]->insert(deck[i]);
    }
    std::ranges::copy(std::span(deck).last(stockSize), deal.stock.begin());

    const auto isLuckyHand = [&rules](CardSet hand) { return isLucky(hand, rules); };
    const bool badHands = rules.luckyHand > 0 ? std::ranges::all_of(deal.hands.values, isLuckyHand)
                                              : std::ranges::any_of(deal.hands.values, hasWholeMonth);
    return badHands || hasWholeMonth(deal.field) ? std::nullopt : std::optional(deal);
}

Deal Deal::shuffled(const RuleSet& rules, Chance& chance) {
    for (;;) {
        if (const auto deal = from(drawFromFreshDeck(cardCount, chance), rules)) {
            return *deal;
        }
    }
}

bool isLucky(CardSet hand, const RuleSet& rules) {
    const auto isPaired = [hand](Card card) { return hand.matching(card).size() == 2; };
    return rules.luckyHand > 0 && (hasWholeMonth(hand) || std::ranges::all_of(hand, isPaired));
}

Seat drawDealer(Chance& chance) {
    for (;;) {
        const Deck deck = drawFromFreshDeck(2, chance);
        if (monthOf(deck[0]) != monthOf(deck[1])) {
            return monthOf(deck[0]) < monthOf(deck[1]) ? Seat::First : Seat::Second;
        }
    }
}

} // namespace modori::koikoi
