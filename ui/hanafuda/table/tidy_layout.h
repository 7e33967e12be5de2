#pragma once

#include "ui/hanafuda/table/table_layout.h"

namespace modori::ui {

/// Straight rows, from the top: the far hands, their captures, the field, the near captures, the near hand.
/// Two or three opponents share the far row, each with a strip for a name and the captures below it.
class TidyLayout : public TableLayout {
public:
    TidyLayout(const QRectF& area, TableNeeds needs);

    [[nodiscard]] Pose inHand(Side side, int index, int count) const override;
    [[nodiscard]] Pose onField(std::size_t slot, std::size_t slotsInUse) const override;
    [[nodiscard]] Pose inStock(int below) const override;
    [[nodiscard]] Pose heldUp() const override;
    [[nodiscard]] Pose inPile(Side side, hanafuda::Kind kind, int index, const PileCounts& counts) const override;
    [[nodiscard]] std::optional<QPointF> pileCaption(Side side, hanafuda::Kind kind,
                                                     const PileCounts& counts) const override;
    [[nodiscard]] QRectF namePlate(Side side) const override;
    [[nodiscard]] QPolygonF panel(Side side) const override {
        return sharesItsRow(side) ? QPolygonF(captureRow(side)) : QPolygonF();
    }
    [[nodiscard]] QRectF handCaption(Side side) const override;
    [[nodiscard]] QRectF sign() const override;
    [[nodiscard]] QPolygonF field() const override { return field_; }
    [[nodiscard]] QPolygonF mat() const override { return mat_; }
    [[nodiscard]] double textSize() const override { return textSize_; }
    [[nodiscard]] bool liesOpen(Side side) const { return side != Side::Near && needs_.openHands; }

protected:
    [[nodiscard]] double cardWidth() const { return card_; }

private:
    /// The room that a pile has, without its caption.
    [[nodiscard]] QRectF pileRoom(Side side, hanafuda::Kind kind, const PileCounts& counts) const;
    [[nodiscard]] QRectF sharedPileRoom(Side side, hanafuda::Kind kind, const PileCounts& counts) const;
    [[nodiscard]] QRectF captureRow(Side side) const;
    [[nodiscard]] bool sharesItsRow(Side side) const { return side != Side::Near && opponents_ > 1; }

    [[nodiscard]] QRectF openHandRoom(Side side) const;

    TableNeeds needs_;
    int opponents_;
    int farLines_;    ///< Of captures.
    double pileCard_; ///< In widths of a field card.
    double card_;     ///< The width of a card on the field, which everything else is measured by.
    double textSize_;
    QRectF mat_;
    QRectF farRow_;
    QRectF field_;
    QRectF nearRow_;
    double handY_;
};

} // namespace modori::ui
