#include "core/hanafuda/deck.h"

#include "core/timeline/text.h"

#include <algorithm>

namespace modori::hanafuda {

std::optional<Deck> parseDeck(std::string_view ids) {
    const auto order = parsePack(CardSet::all(), ids);
    if (!order) {
        return std::nullopt;
    }
    Deck deck{};
    std::ranges::copy(*order, deck.begin());
    return deck;
}

std::optional<std::vector<Card>> parsePack(CardSet pack, std::string_view ids) {
    std::vector<Card> order;
    for (const std::string_view id : text::words(ids)) {
        const auto card = parseCardAmong(pack, id);
        if (!card) {
            return std::nullopt;
        }
        order.push_back(*card);
        pack.erase(*card);
    }
    return pack.empty() ? std::optional(order) : std::nullopt;
}

Deck shuffledDeck(Chance& chance, std::size_t count) {
    Deck deck{};
    std::ranges::copy(CardSet::all(), deck.begin());
    shuffleFront(std::span<Card>(deck), count, chance);
    return deck;
}

bool hasWholeMonth(CardSet cards) {
    return std::ranges::any_of(cards, [cards](Card card) { return cards.matching(card).size() == cardsInMonth; });
}

} // namespace modori::hanafuda
