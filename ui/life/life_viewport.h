#pragma once

#include "core/life/grid.h"

#include <QRectF>

namespace modori::ui {

/// Which cells lie under which pixels. Positions are reckoned from the cell in the middle, in whole numbers,
/// so the mapping is as exact at the end of the plane as at its origin.
class LifeViewport {
public:
    static constexpr double smallestCell = 1.0 / (1U << 20U);
    static constexpr double largestCell = 120;

    /// `clear` is the part of the canvas that nothing covers. What was last framed stays framed in it,
    /// unless the player has moved the view since.
    void setCanvas(const QRectF& canvas, const QRectF& clear);
    /// The middle of the view is kept inside, so that a board cannot be lost from sight.
    void setLimits(const life::Area& limits) { limits_ = limits; }

    /// Shows all of `area`, with cells of at most `largest` pixels.
    void frame(const life::Area& area, double largest);
    /// What is under `pivot` stays there.
    void zoom(double factor, QPointF pivot);
    void zoom(double factor) { zoom(factor, clear_.center()); }
    /// Moves the cells by so many pixels.
    void pan(QPointF pixels);

    /// In pixels. It is a whole number wherever single cells can be made out, which keeps them even.
    [[nodiscard]] double cellSize() const;
    [[nodiscard]] const QRectF& canvas() const { return canvas_; }
    [[nodiscard]] life::Cell middle() const { return middle_; }

    [[nodiscard]] life::Cell cellAt(QPointF point) const;
    [[nodiscard]] QRectF rectOf(life::Cell cell) const;
    [[nodiscard]] QRectF rectOf(const life::Area& area) const;
    /// Every cell that touches the rectangle.
    [[nodiscard]] life::Area areaIn(const QRectF& rect) const;
    [[nodiscard]] life::Area visible() const { return areaIn(canvas_); }

private:
    struct Framing {
        life::Area area;
        double largest = 0;
    };

    /// The pixel at the top-left corner of the middle cell.
    [[nodiscard]] QPointF origin() const;

    QRectF canvas_;
    QRectF clear_;
    life::Area limits_ = life::Grid().area();
    life::Cell middle_;
    QPointF withinMiddle_; ///< How far into the middle cell the centre lies, from 0 to 1.
    double scale_ = 16;
    std::optional<Framing> framing_;
};

} // namespace modori::ui
