#include "ui/hanafuda/table/table_layout.h"

#include "ui/look/paint.h"

namespace modori::ui {

QRectF TableLayout::portrait(Side side) const {
    if (side == Side::Near) {
        return {};
    }
    const QRectF plate = namePlate(side);
    if (!panel(side).empty()) {
        const double size = plate.height() * 2.3;
        return {plate.left() - (size * 0.08), plate.bottom() - size, size, size};
    }
    const double size = std::min(plate.width() * 0.98, plate.height() * 1.25);
    return centred({plate.center().x(), plateBesidePortrait(side).top() - (size * 0.47)}, {size, size});
}

QRectF TableLayout::plateBesidePortrait(Side side) const {
    QRectF plate = namePlate(side);
    if (side == Side::Near) {
        return plate;
    }
    if (!panel(side).empty()) {
        plate.setLeft(portrait(side).right());
        return plate;
    }
    return {plate.left(), plate.top() + (plate.height() * 0.76), plate.width(), textSize() * 4.1};
}

double TableLayout::footOfFarHands() const {
    const QRectF caption = handCaption(Side::Far);
    return caption.isEmpty() ? namePlate(Side::Far).top() - (textSize() * 0.35) : caption.bottom();
}

Pose TableLayout::waitingOver(std::size_t slot, std::size_t slotsInUse) const {
    Pose pose = onField(slot, slotsInUse).scaled(0.94, 0.94).turned(5);
    pose.lift = 1;
    return pose;
}

} // namespace modori::ui
