#include "core/hanafuda/terms.h"

#include "core/hanafuda/internal/unseen.h"
#include "core/hanafuda/players.h"

#include <algorithm>

namespace modori::hanafuda {

Deal Terms::deal(std::size_t roundsPlayed, Seat dealer, Chance& chance) const {
    if (witness) {
        Unseen unseen(CardSet::all());
        Deal deal = unseen.seeDeal(*witness, chance);
        if (hasWholeMonth(deal.field)) {
            throw Error(Message("A deal never has a whole month on the field."));
        }
        return deal;
    }
    const auto given = roundsPlayed < decks.size() ? Deal::from(decks[roundsPlayed], seats(), dealer) : std::nullopt;
    return given ? *given : Deal::shuffled(seats(), dealer, chance);
}

Seat Terms::askedBefore(Seat nextDealer) const {
    const std::vector<Seat> order = seats().from(nextDealer);
    const auto person = std::ranges::find_if(order, [this](Seat seat) { return isPerson(players[indexOf(seat)]); });
    return person == order.end() ? nextDealer : *person;
}

Message Terms::name() const {
    std::vector<std::string> others = players;
    const auto self = std::ranges::find(others, humanPlayer);
    others.erase(self == others.end() ? others.begin() : self);
    std::ranges::sort(others, {}, levelOf);
    Message list = titleOfHonest(others.front());
    for (const std::string& other : std::span(others).subspan(1)) {
        list = Message("%1, %2", list, titleOfHonest(other));
    }
    const Message name("Against %1, rounds: %2", list, rounds);
    return decks.empty() ? name : Message("%1, given start", name);
}

Standing standingAt(const TableView& table) {
    const auto ending = table.leadOf(table.seat) >= 0 ? Standing::Verdict::Won : Standing::Verdict::Lost;
    return {table.points[table.seat], table.over ? ending : Standing::Verdict::Open};
}

} // namespace modori::hanafuda
