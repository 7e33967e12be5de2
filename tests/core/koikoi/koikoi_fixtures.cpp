#include "tests/core/koikoi/koikoi_fixtures.h"

#include "core/timeline/text.h"

namespace modori::koikoi {

CardSet setOf(std::string_view ids) {
    CardSet cards;
    for (const std::string_view id : text::words(ids)) {
        cards.insert(parseCard(id).value());
    }
    return cards;
}

std::string deckDealing(std::string_view first, std::string_view second, std::string_view field,
                        std::string_view stockFront) {
    std::string deck;
    for (std::size_t i = 0; i < handSize; i += 2) {
        for (const std::string_view part : {first, second, field}) {
            const auto ids = text::words(part);
            deck.append(ids.at(i)).append(" ").append(ids.at(i + 1)).append(" ");
        }
    }
    deck += stockFront;
    for (const Card card : CardSet::all() - setOf(deck)) {
        deck += ' ' + idOf(card);
    }
    return deck;
}

Options randomRules(Chance& chance) {
    Options options{{"rules", chance.below(2) == 0 ? "standard" : "stakes"},
                    {"dealer_privilege", std::to_string(chance.below(3))}};
    for (const char* key : {"viewing", "rain_spoils_viewing", "cup_is_chaff", "double_seven", "double_opponent_call",
                            "one_call", "lucky_hands"}) {
        options[key] = chance.below(2) == 0 ? "on" : "off";
    }
    return options;
}

} // namespace modori::koikoi
