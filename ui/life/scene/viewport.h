#pragma once

#include "core/life/grid.h"

#include <QTransform>

namespace modori::ui {

/// Which cells lie under which pixels. Positions are reckoned from the cell in the middle, in whole numbers,
/// so the mapping is as exact at the end of the plane as at its origin.
class LifeViewport {
public:
    static constexpr double smallestCell = 0x1p-40;
    /// Below this many pixels a cell is a plain speck.
    static constexpr double smallestTile = 5;
    static constexpr double largestCell = 120;

    /// `clear` is the part of the canvas that nothing covers. What was last framed stays framed in it,
    /// unless the player has moved the view since.
    void setCanvas(const QRectF& canvas, const QRectF& clear);
    /// The middle of the view is kept inside, so that a board cannot be lost from sight.
    void setLimits(const life::Area& limits) { limits_ = limits; }

    /// Each row then lies half a cell to the left of the one above, so that a cell touches its six neighbours.
    void setHexagonal(bool hexagonal) { hexagonal_ = hexagonal; }
    [[nodiscard]] bool isHexagonal() const { return hexagonal_; }

    /// Shows all of `area`, with cells of at most `largest` pixels.
    void frame(const life::Area& area, double largest);
    /// `size` is that of a cell, in pixels.
    void lookAt(life::Cell middle, double size);
    /// Moves no further than it must to have `area` well in sight, and zooms out once that no longer fits.
    void follow(const life::Area& area);
    /// What is under `pivot` stays there.
    void zoom(double factor, QPointF pivot);
    /// By notches of a wheel, inwards. Each whole notch makes a difference, however coarse the sizes are.
    void zoomBy(double notches, QPointF pivot);
    /// Moves the cells by so many pixels.
    void pan(QPointF pixels);
    /// With the same middle and the same size of cell, or framing the same area, on its own canvas.
    void lookAs(LifeViewport other);
    /// The same view, for cells that are counted from `origin`.
    [[nodiscard]] LifeViewport countedFrom(life::Cell origin) const;

    /// In pixels. A cell is a whole number of pixels or a pixel a power of two of cells, which keeps them even.
    [[nodiscard]] double cellSize() const;
    /// A pixel is 2^shrinkage cells a side. 0 wherever a cell has a pixel to itself.
    [[nodiscard]] int shrinkage() const;
    [[nodiscard]] const QRectF& canvas() const { return canvas_; }
    [[nodiscard]] QPointF centre() const { return clear_.center(); }
    [[nodiscard]] life::Cell middle() const { return middle_; }
    /// Whether the view has stayed where `frame` put it.
    [[nodiscard]] bool isFramed() const { return framing_.has_value(); }

    [[nodiscard]] life::Cell cellAt(QPointF point) const;
    /// A square about the middle of the cell.
    [[nodiscard]] QRectF rectOf(life::Cell cell) const;
    /// Where the cells would be if they were squares. `slant` takes that to where they are.
    [[nodiscard]] QRectF rectOf(const life::Area& area) const;
    [[nodiscard]] QTransform slant() const;
    /// How far so many cells across and down are.
    [[nodiscard]] QPointF pixelsOf(QPointF cells) const;
    /// Every cell that touches the rectangle.
    [[nodiscard]] life::Area areaIn(const QRectF& rect) const;
    [[nodiscard]] life::Area visible() const { return areaIn(canvas_); }

    /// Calls `visit(cell, rect)` row by row.
    template <class Visit>
    void forEachCell(const life::Area& area, const Visit& visit) const {
        for (life::Coordinate y = area.top; y <= area.bottom; ++y) {
            QRectF rect = rectOf(life::Cell{area.left, y});
            for (life::Coordinate x = area.left; x <= area.right; ++x, rect.translate(rect.width(), 0)) {
                visit(life::Cell{x, y}, rect);
            }
        }
    }

private:
    struct Framing {
        life::Area area;
        double largest = 0;
    };

    /// From one row to the next, in cells.
    [[nodiscard]] double rowPitch() const;
    [[nodiscard]] QPointF cellsOf(QPointF pixels) const;
    /// Where the top-left corner of the middle cell is, and where it is drawn.
    [[nodiscard]] QPointF exactOrigin() const;
    [[nodiscard]] QPointF origin() const;

    QRectF canvas_;
    QRectF clear_;
    life::Area limits_ = life::Grid().area();
    life::Cell middle_;
    QPointF withinMiddle_; ///< How far into the middle cell the centre lies, from 0 to 1.
    double scale_ = 16;
    bool hexagonal_ = false;
    std::optional<Framing> framing_;
    std::optional<QPointF> pivot_; ///< Of the last zoom, if nothing else has moved the view since.
};

} // namespace modori::ui
