#pragma once

#include "ui/life/scene/forecast.h"

#include <QPixmap>

namespace modori::ui {

/// A picture for a cell that is `side` pixels wide. `paint` is given the cell, which is in its middle.
QPixmap lifeSprite(double side, bool hexagonal,
                   const std::function<void(QPainter& painter, const QRectF& cell)>& paint);
void paintGlazedTile(QPainter& painter, const QRectF& cell, const QColor& colour, bool hexagonal, bool round = false);

/// The pictures of a cell at one size. Each is drawn once and stamped, as there can be many thousands.
class LifeCellSprites {
public:
    enum class Style : std::uint8_t {
        Plain,     ///< A cell that will live on is a full tile, and one that is about to die is a paler, round one.
        Explained, ///< Births and deaths have colours of their own, and each cell its count if that can be read.
        Held,      ///< Not on the board yet.
    };

    static constexpr double smallestNumberedCell = 13;

    /// `painter` must outlive this. `side` is in its units.
    LifeCellSprites(QPainter& painter, double side, Style style, bool hexagonal = false);

    void stamp(const QRectF& cell, LifeCellFate fate, int neighbours = 0, double growth = 1);

private:
    [[nodiscard]] QColor colourOf(LifeCellFate fate) const;
    [[nodiscard]] QPixmap draw(LifeCellFate fate, int neighbours) const;

    QPainter* painter_;
    double sharpness_; ///< Device pixels to one unit of the painter, which is scaled in a picture.
    double side_;
    Style style_;
    bool hexagonal_;
    bool numbered_;
    std::array<std::array<QPixmap, 9>, 4> sprites_; ///< By fate and count.
};

} // namespace modori::ui
