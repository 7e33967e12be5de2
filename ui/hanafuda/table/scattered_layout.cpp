#include "ui/hanafuda/table/scattered_layout.h"

#include "core/timeline/chance.h"

namespace modori::ui {
namespace {

/// From -1 to 1, and always the same for one place, so that a rewound table lies as it did.
double waver(std::size_t place, std::uint64_t aspect) {
    constexpr Draw steps = 1000;
    return (Random(place + 11, aspect).below(steps + 1) * 2.0 / steps) - 1;
}

} // namespace

Pose ScatteredLayout::inHand(Side side, int index, int count) const {
    if (liesOpen(side)) {
        return TidyLayout::inHand(side, index, count).turned(2 * waver(index, 5));
    }
    const double fromCentre = index - ((count - 1) / 2.0);
    const double outwards = side == Side::Near ? 1 : -1;
    const QPointF offset(-fromCentre * 0.1, outwards * ((fromCentre * fromCentre * 0.012) - 0.1));
    return TidyLayout::inHand(side, index, count).shifted(offset * cardWidth()).turned(outwards * fromCentre * 2.4);
}

// Four slots to a ring: above and below, left and right of the stock.
Pose ScatteredLayout::onField(std::size_t slot, std::size_t slotsInUse) const {
    const QRectF area = field().boundingRect();
    const std::size_t ring = (slot / 4) + 1;
    const std::size_t rings = std::max<std::size_t>(4, (std::max(slotsInUse, slot + 1) + 3) / 4);
    const double pitch =
        std::min(cardWidth() * 1.36, ((area.width() / 2) - (cardWidth() * 0.8)) / static_cast<double>(rings));
    const double across = (cardWidth() * 0.2) + (pitch * (static_cast<double>(ring) + (0.06 * waver(slot, 0))));
    const double down = cardWidth() * (0.86 + (0.1 * waver(slot, 1)));
    const QPointF offset(slot / 2 % 2 == 0 ? -across : across, slot % 2 == 0 ? -down : down);
    // Cards lean less when they lie close, so that none hides another.
    const double lean = pitch > cardWidth() * 1.2 ? 15 : 9;
    return Pose::upright(area.center() + offset, std::min(cardWidth() * 0.96, pitch * 0.92))
        .turned(lean * waver(slot, 2));
}

Pose ScatteredLayout::inStock(int below) const {
    const QPointF centre = field().boundingRect().center() + (QPointF(-0.002, -0.006) * cardWidth() * below);
    return Pose::upright(centre, cardWidth() * 0.96).turned(-3 + (3 * waver(below, 3)));
}

Pose ScatteredLayout::heldUp() const {
    const Pose tidy = TidyLayout::heldUp();
    return tidy.shifted({field().boundingRect().center().x() - tidy.centre().x(), 0}).turned(4);
}

Pose ScatteredLayout::inPile(Side side, hanafuda::Kind kind, int index, const PileCounts& counts) const {
    const std::size_t place = (static_cast<std::size_t>(side) * 100) + (static_cast<std::size_t>(kind) * 25) + index;
    return TidyLayout::inPile(side, kind, index, counts).turned(4 * waver(place, 4));
}

} // namespace modori::ui
