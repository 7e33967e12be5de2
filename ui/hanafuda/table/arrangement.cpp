#include "ui/hanafuda/table/arrangement.h"

namespace modori::ui {

using hanafuda::Card;
using hanafuda::CardSet;

namespace {

void arrangeHand(Arrangement& arrangement, const TableLayout& layout, Side side, CardSet faces, int count,
                 hanafuda::Calendar calendar) {
    const auto placeOf = [&](int index) { return layout.inHand(side, index, count).atOrder(layer::hand + index); };
    std::vector<Card> inOrder(faces.begin(), faces.end());
    std::ranges::stable_sort(inOrder, {}, [calendar](Card card) { return calledIn(calendar, monthOf(card)); });
    int index = 0;
    for (const Card card : inOrder) {
        arrangement.faces[card] = placeOf(index++);
    }
    for (; index < count; ++index) {
        arrangement.backs[side].push_back(placeOf(index).faceDown());
    }
}

void arrangePiles(Arrangement& arrangement, const TableLayout& layout, Side side, const hanafuda::TableView& table,
                  Seat seat) {
    const PileCounts counts = countsOf(table, seat);
    for (const hanafuda::Kind kind : hanafuda::allKinds) {
        int index = 0;
        for (const Card card : table.capturedAs(kind, seat)) {
            arrangement.faces[card] = layout.inPile(side, kind, index, counts).atOrder(layer::pile + index);
            ++index;
        }
    }
}

// It is fanned within the room of one card, from the card that was there first.
void arrangeFieldPile(Arrangement& arrangement, CardSet pile) {
    std::vector<Card> cards(pile.begin(), pile.end());
    std::ranges::stable_sort(cards, {}, [&](Card card) {
        return std::pair(!arrangement.faces.contains(card), !hanafuda::cards::jokers.contains(card));
    });
    const Pose place = arrangement.faces.at(cards.front());
    const QPointF spread =
        ((place.corners[1] - place.corners[0]) * 0.28) + ((place.corners[3] - place.corners[0]) * 0.22);
    for (double index = 0; const Card card : cards) {
        const double along = (index++ / (pile.size() - 1)) - 0.5;
        arrangement.faces[card] = place.scaled(0.78, 0.78).shifted(spread * along).atOrder(place.order + (index / 10));
        arrangement.piled[card] = place;
    }
}

} // namespace

PileCounts countsOf(const hanafuda::TableView& table, Seat seat) {
    PileCounts counts{};
    std::ranges::transform(hanafuda::allKinds, counts.begin(),
                           [&](hanafuda::Kind kind) { return table.capturedAs(kind, seat).size(); });
    return counts;
}

Arrangement arrange(const hanafuda::TableView& table, const TableLayout& layout, Standpoint standpoint) {
    Arrangement arrangement;
    for (const Seat seat : table.seats()) {
        const Side side = standpoint.sideOf(seat);
        if (side == Side::Near && standpoint.handShown && seat == table.seat) {
            arrangeHand(arrangement, layout, side, table.handWithBlanks(), table.handWithBlanks().size(),
                        table.naming.calendar);
        } else {
            arrangeHand(arrangement, layout, side, table.shown[seat], table.handSizes[seat], table.naming.calendar);
        }
        arrangePiles(arrangement, layout, side, table, seat);
    }

    hanafuda::FieldSlots places = table.fieldSlots;
    const bool waitsOnField = table.pending && table.pending->source == hanafuda::Source::Hand;
    if (waitsOnField) {
        places.lay(table.pending->card, table.fieldSlots);
    }
    const std::size_t used = places.inUse();
    for (std::size_t slot = 0; slot < used; ++slot) {
        if (const auto card = table.fieldSlots.at(slot)) {
            arrangement.faces[*card] = layout.onField(slot, used).atOrder(layer::table + static_cast<double>(slot));
        }
    }
    for (const hanafuda::FieldPile& pile : table.piles) {
        arrangeFieldPile(arrangement, pile.cards);
    }
    for (int below = 0; below < table.stock; ++below) {
        arrangement.stock.push_back(
            layout.inStock(below).faceDown().atOrder(layer::table + hanafuda::FieldSlots::count + below));
    }
    if (table.pending) {
        const Card card = table.pending->card;
        arrangement.faces[card] =
            (waitsOnField ? layout.waitingOver(places.slotOf(card).value(), used) : layout.heldUp())
                .atOrder(layer::landed);
    }
    return arrangement;
}

} // namespace modori::ui
