#include "core/hanafuda/table_view.h"

#include <algorithm>

namespace modori::hanafuda {

CardSet TableView::capturedByOthersThan(Seat holder) const {
    CardSet cards;
    for (const Seat other : seats()) {
        cards = cards | captured[other];
    }
    return cards - captured[holder];
}

CardSet TableView::capturedAs(Kind kind, Seat holder) const {
    return captured[holder] & (kind == Kind::Chaff ? cards::chaff | jokers | asChaff : cardsOf(kind) - asChaff);
}

CardSet TableView::handWithBlanks() const {
    CardSet all = hand;
    std::for_each_n(cards::blanks.begin(), blanks[seat], [&all](Card blank) { all.insert(blank); });
    return all;
}

CardSet TableView::unseen() const {
    CardSet open;
    for (const Seat holder : seats()) {
        open = open | shown[holder];
    }
    return (CardSet::all() | jokers) - open - hand - field - captured[seat] - capturedByOthersThan(seat) -
           (pending ? CardSet{pending->card} : CardSet());
}

int TableView::leadOf(Seat player) const {
    int best = points[seats().after(player)];
    for (const Seat other : seats()) {
        best = other == player ? best : std::max(best, points[other]);
    }
    return points[player] - best;
}

} // namespace modori::hanafuda
