#include "core/hanafuda/internal/unseen.h"

#include "core/hanafuda/internal/options.h"

#include <algorithm>

namespace modori::hanafuda {

void Unseen::tell(CardSet seen) {
    for (const Card card : seen) {
        sightings_.push_back(
            static_cast<Draw>(std::ranges::count_if(cards_, [card](Card other) { return other < card; })));
        cards_.erase(card);
    }
}

void Unseen::tellSome(CardSet seen) {
    sightings_.push_back(seen.size());
    tell(seen);
}

Card Unseen::see(Chance& chance) {
    const Card card = *std::next(cards_.begin(), chance.below(cards_.size()));
    cards_.erase(card);
    return card;
}

CardSet Unseen::see(int count, Chance& chance) {
    CardSet seen;
    while (seen.size() < count) {
        seen.insert(see(chance));
    }
    return seen;
}

CardSet Unseen::seeSome(int most, Chance& chance) {
    return see(static_cast<int>(chance.below(std::min(most, cards_.size()) + 1)), chance);
}

Deal Unseen::seeDeal(Seat guest, Chance& chance) {
    constexpr int handSize = handSizeFor(Seats(2));
    Deal deal;
    deal.hands[guest] = see(handSize, chance);
    deal.field = see(cardCount - (4 * handSize), chance);
    std::tie(deal.hands[opponentOf(guest)], deal.stock) = makeUp(handSize);
    return deal;
}

std::pair<CardSet, Stock> Unseen::makeUp(int handSize, CardSet known, std::optional<Card> top) const {
    const CardSet free = cards_ - known;
    std::vector<Card> rest(free.begin(), free.end());
    std::ranges::stable_sort(rest, {},
                             [known](Card card) { return std::pair(!known.matching(card).empty(), rankOf(card)); });
    const int missing = handSize - known.size();
    if (missing < 0 || missing > free.size() || free.size() - missing + (top ? 1 : 0) > static_cast<int>(Stock::most)) {
        throw Error(Message("The recorded chance does not fit the move."));
    }
    std::for_each_n(rest.begin(), missing, [&known](Card card) { known.insert(card); });
    rest.erase(rest.begin(), rest.begin() + missing);
    if (top) {
        rest.insert(rest.begin(), *top);
    }
    return {known, Stock(rest)};
}

Options optionsForGuest(Options options, Seat dealer, Seat guest) {
    options.erase("decks");
    options["players"] = guest == Seat::First ? "human,remote" : "remote,human";
    options["dealer"] = std::to_string(indexOf(dealer) + 1);
    options[std::string(guestOption)] = "on";
    return withoutNames(std::move(options));
}

} // namespace modori::hanafuda
