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

RuleSet recordedRules() {
    return {.name = "recorded",
            .rounds = 8,
            .startingPoints = 30,
            .loserPays = true,
            .viewing = 1,
            .viewingAfterCall = 3,
            .setsReplaceCounts = false,
            .pointsPerCall = 1,
            .callsThatMultiply = 4,
            .bigTotalFactor = 1,
            .opponentCalledFactor = 1,
            .dealersPrivilege = 1};
}

} // namespace modori::koikoi
