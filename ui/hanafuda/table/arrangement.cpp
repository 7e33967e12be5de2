#include "ui/hanafuda/table/arrangement.h"

namespace modori::ui {

using hanafuda::Card;
using hanafuda::CardSet;

namespace {

void arrangeHand(Arrangement& arrangement, const TableLayout& layout, Side side, CardSet faces, int count) {
    const auto placeOf = [&](int index) { return layout.inHand(side, index, count).atOrder(layer::hand + index); };
    int index = 0;
    for (const Card card : faces) {
        arrangement.faces[card] = placeOf(index++);
    }
    for (; index < count; ++index) {
        arrangement.backs[side].push_back(placeOf(index).faceDown());
    }
}

void arrangePiles(Arrangement& arrangement, const TableLayout& layout, Side side, CardSet pile) {
    const PileCounts counts = countsOf(pile);
    for (const hanafuda::Kind kind : hanafuda::allKinds) {
        int index = 0;
        for (const Card card : pile& cardsOf(kind)) {
            arrangement.faces[card] = layout.inPile(side, kind, index, counts).atOrder(layer::pile + index);
            ++index;
        }
    }
}

} // namespace

PileCounts countsOf(CardSet pile) {
    PileCounts counts{};
    std::ranges::transform(hanafuda::allKinds, counts.begin(),
                           [pile](hanafuda::Kind kind) { return (pile & cardsOf(kind)).size(); });
    return counts;
}

Arrangement arrange(const hanafuda::TableView& table, const TableLayout& layout, Standpoint standpoint) {
    Arrangement arrangement;
    for (const Seat seat : table.seats()) {
        const Side side = standpoint.sideOf(seat);
        if (side == Side::Near && standpoint.handShown && seat == table.seat) {
            arrangeHand(arrangement, layout, side, table.hand, table.hand.size());
        } else {
            arrangeHand(arrangement, layout, side, table.shown[seat], table.handSizes[seat]);
        }
        arrangePiles(arrangement, layout, side, table.captured[seat]);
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
