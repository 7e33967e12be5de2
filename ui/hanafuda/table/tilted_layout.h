#pragma once

#include "ui/hanafuda/table/tidy_layout.h"

namespace modori::ui {

/// The tidy table as it is seen from a seat: the mat recedes, and the hands are held upright.
class TiltedLayout : public TableLayout {
public:
    TiltedLayout(const QRectF& area, TableNeeds needs);

    [[nodiscard]] Pose inHand(Side side, int index, int count) const override;
    [[nodiscard]] Pose onField(std::size_t slot, std::size_t slotsInUse) const override;
    [[nodiscard]] Pose inStock(int below) const override;
    [[nodiscard]] Pose heldUp() const override;
    [[nodiscard]] Pose inPile(Side side, hanafuda::Kind kind, int index, const PileCounts& counts) const override;
    [[nodiscard]] std::optional<QPointF> pileCaption(Side side, hanafuda::Kind kind,
                                                     const PileCounts& counts) const override;
    [[nodiscard]] QRectF namePlate(Side side) const override { return stoodUp(flat_.namePlate(side)); }
    [[nodiscard]] QPolygonF panel(Side side) const override { return perspective_.map(flat_.panel(side)); }
    [[nodiscard]] QRectF handCaption(Side side) const override {
        return side == Side::Near ? flat_.handCaption(side) : stoodUp(flat_.handCaption(side));
    }
    [[nodiscard]] QRectF sign() const override { return stoodUp(flat_.sign()); }
    [[nodiscard]] QPolygonF field() const override { return perspective_.map(flat_.field()); }
    [[nodiscard]] QPolygonF mat() const override { return perspective_.map(flat_.mat()); }
    [[nodiscard]] double textSize() const override { return flat_.textSize(); }

private:
    [[nodiscard]] QRectF stoodUp(const QRectF& flat) const;

    TidyLayout flat_;
    QTransform perspective_;
};

} // namespace modori::ui
