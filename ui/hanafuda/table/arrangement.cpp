#include "ui/hanafuda/table/arrangement.h"

namespace modori::ui {

using hanafuda::Card;
using hanafuda::CardSet;

namespace {

std::vector<Pose> hiddenHand(const TableLayout& layout, Side side, int count) {
    std::vector<Pose> backs;
    backs.reserve(count);
    for (int index = 0; index < count; ++index) {
        backs.push_back(layout.inHand(side, index, count).faceDown().atOrder(layer::hand + index));
    }
    return backs;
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
            for (int index = 0; const Card card : table.hand) {
                arrangement.faces[card] = layout.inHand(side, index, table.hand.size()).atOrder(layer::hand + index);
                ++index;
            }
        } else {
            arrangement.backs[side] = hiddenHand(layout, side, table.handSizes[seat]);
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
