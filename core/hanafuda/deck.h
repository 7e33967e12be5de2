#pragma once

#include "core/hanafuda/card.h"
#include "core/timeline/chance.h"

#include <array>
#include <vector>

namespace modori::hanafuda {

/// Each card once, from the front.
using Deck = std::array<Card, cardCount>;

/// Nothing unless the text is the 48 ids, with spaces between them.
std::optional<Deck> parseDeck(std::string_view ids);
/// The same for any pack of cards, such as one with jokers.
std::optional<std::vector<Card>> parsePack(CardSet pack, std::string_view ids);
/// A fresh deck whose first `count` cards are drawn at random.
Deck shuffledDeck(Chance& chance, std::size_t count = cardCount);
bool hasWholeMonth(CardSet cards);

} // namespace modori::hanafuda
