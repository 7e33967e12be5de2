#include "tests/ui/support/koikoi_table.h"

namespace modori::test {

koikoi::Card card(std::string_view id) {
    return koikoi::parseCard(id).value();
}

Setup dealtKoiKoi(std::string_view firstHand, std::string_view secondHand, std::string_view field,
                  std::string_view stock, Options options) {
    std::string deck;
    koikoi::CardSet left = koikoi::CardSet::all();
    const auto add = [&](std::string_view id) {
        deck.append(id).append(" ");
        left.erase(card(id));
    };
    for (int pair = 0; pair < koikoi::handSize; pair += 2) {
        for (const std::string_view part : {firstHand, secondHand, field}) {
            add(text::words(part).at(pair));
            add(text::words(part).at(pair + 1));
        }
    }
    std::ranges::for_each(text::words(stock), add);
    for (const koikoi::Card rest : koikoi::CardSet(left)) {
        add(idOf(rest));
    }
    options.insert({{"dealer", "1"}, {"players", "human,novice"}, {"decks", "[\"" + deck + "\"]"}});
    return {"koikoi", 1, std::move(options)};
}

QPointF KoiKoiTable::at(std::string_view id) const {
    return table().poseOf(card(id)).value().centre();
}

QPointF KoiKoiTable::freeField() const {
    return table().tableLayout().onField(12, 14).centre();
}

} // namespace modori::test
