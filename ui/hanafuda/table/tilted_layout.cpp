#include "ui/hanafuda/table/tilted_layout.h"

namespace modori::ui {

// The near edge of the captures stays where it is, and the far edge comes down and in.
// With several opponents it is tilted less, since their captures have little room to lose.
TiltedLayout::TiltedLayout(const QRectF& area, TableNeeds needs) : flat_(area, needs) {
    const double farScale = needs.seats.size() > 2 ? 0.87 : 0.78;
    constexpr double nearScale = 0.96;
    const double depthScale = needs.seats.size() > 2 ? 0.92 : 0.87;
    QRectF flat = flat_.mat().boundingRect();
    flat.setBottom(flat_.namePlate(Side::Near).bottom());
    const double top = flat.bottom() - (flat.height() * depthScale);
    const double middle = flat.center().x();
    const double half = flat.width() / 2;
    const QPolygonF tilted({{middle - (half * farScale), top},
                            {middle + (half * farScale), top},
                            {middle + (half * nearScale), flat.bottom()},
                            {middle - (half * nearScale), flat.bottom()}});
    QTransform::quadToQuad(QPolygonF(flat).mid(0, 4), tilted, perspective_);
}

Pose TiltedLayout::inHand(Side side, int index, int count) const {
    const Pose flat = flat_.inHand(side, index, count);
    if (side == Side::Near) {
        return flat;
    }
    if (flat_.liesOpen(side)) {
        return Pose::upright(perspective_.map(flat.centre()), flat.mapped(perspective_).width());
    }
    const double width = flat.width() * 0.68;
    const double fromCentre = index - ((count - 1) / 2.0);
    const QRectF cloth = mat().boundingRect();
    const double middle = perspective_.map(flat_.inHand(side, 0, 1).centre()).x();
    const double y = cloth.top() - (width * (0.52 - (0.008 * fromCentre * fromCentre)));
    return Pose::upright({middle + (fromCentre * width * 0.72), y}, width).turned(fromCentre * 2.5);
}

Pose TiltedLayout::onField(std::size_t slot, std::size_t slotsInUse) const {
    return flat_.onField(slot, slotsInUse).mapped(perspective_);
}

Pose TiltedLayout::inStock(int below) const {
    const Pose bottom = flat_.inStock(0).mapped(perspective_);
    return bottom.shifted({0, -0.014 * bottom.width() * below});
}

Pose TiltedLayout::heldUp() const {
    const Pose flat = flat_.heldUp();
    return flat.shifted(perspective_.map(flat.centre()) - flat.centre() -
                        QPointF(flat.width() * 0.1, flat.width() * 0.2));
}

Pose TiltedLayout::inPile(Side side, hanafuda::Kind kind, int index, const PileCounts& counts) const {
    return flat_.inPile(side, kind, index, counts).mapped(perspective_);
}

std::optional<QPointF> TiltedLayout::pileCaption(Side side, hanafuda::Kind kind, const PileCounts& counts) const {
    const auto flat = flat_.pileCaption(side, kind, counts);
    return flat ? std::optional(perspective_.map(*flat)) : std::nullopt;
}

// Plates stand upright, inside the slanted shape that they would have lying down.
QRectF TiltedLayout::stoodUp(const QRectF& flat) const {
    const QPointF bottomRight = perspective_.map(flat.bottomRight());
    return {perspective_.map(flat.topLeft()),
            QPointF(std::min(bottomRight.x(), perspective_.map(flat.topRight()).x()), bottomRight.y())};
}

} // namespace modori::ui
