#include "ui/life/scene/viewport.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace modori::ui {
namespace {

life::Coordinate wholeCells(double cells) {
    return static_cast<life::Coordinate>(std::floor(cells));
}

void slideAlongAxis(life::Coordinate& middle, qreal& within, double cells, life::Coordinate least,
                    life::Coordinate most) {
    const life::Coordinate whole = wholeCells(within + cells);
    const life::Coordinate wanted = middle + whole;
    middle = std::clamp(wanted, least, most);
    if (middle == wanted) {
        within += cells - static_cast<double>(whole);
    } else {
        within = wanted < least ? 0 : 1;
    }
}

} // namespace

void LifeViewport::setCanvas(const QRectF& canvas, const QRectF& clear) {
    canvas_ = canvas;
    clear_ = clear;
    if (const auto framing = framing_) {
        frame(framing->area, framing->largest);
    }
}

void LifeViewport::frame(const life::Area& area, double largest) {
    const auto rows = static_cast<double>(area.height());
    const double fitting = std::min(clear_.width() / (static_cast<double>(area.width()) + (hexagonal_ ? rows / 2 : 0)),
                                    clear_.height() / rows);
    scale_ = std::clamp(fitting, smallestCell, largest);
    middle_ = {area.left + (area.width() / 2), area.top + (area.height() / 2)};
    withinMiddle_ = {area.width() % 2 == 0 ? 0 : 0.5, area.height() % 2 == 0 ? 0 : 0.5};
    framing_ = {area, largest};
    pivot_.reset();
}

void LifeViewport::lookAt(life::Cell middle, double size) {
    scale_ = std::clamp(size, smallestCell, largestCell);
    middle_ = {std::clamp(middle.x, limits_.left, limits_.right), std::clamp(middle.y, limits_.top, limits_.bottom)};
    withinMiddle_ = {0.5, 0.5};
    framing_.reset();
    pivot_.reset();
}

void LifeViewport::follow(const life::Area& area) {
    const QRectF inner = clear_ - (QMarginsF(clear_.width(), clear_.height(), clear_.width(), clear_.height()) / 10);
    const QRectF rect = slant().mapRect(rectOf(area));
    if (rect.width() > inner.width() || rect.height() > inner.height() || !life::overlap(area, visible())) {
        const life::Coordinate across = area.width() / 6;
        const life::Coordinate down = area.height() / 6;
        frame({area.left - across, area.top - down, area.right + across, area.bottom + down}, cellSize());
    } else {
        pan({std::max(0.0, inner.left() - rect.left()) + std::min(0.0, inner.right() - rect.right()),
             std::max(0.0, inner.top() - rect.top()) + std::min(0.0, inner.bottom() - rect.bottom())});
    }
}

void LifeViewport::zoom(double factor, QPointF pivot) {
    // Cells are drawn on whole pixels. That rounding is taken up once, or each notch would magnify it.
    if (pivot != pivot_) {
        pan(origin() - exactOrigin());
    }
    const double before = cellSize();
    scale_ = std::clamp(scale_ * factor, smallestCell, largestCell);
    pan((pivot - clear_.center()) * (1 - (cellSize() / before)));
    pivot_ = pivot;
}

void LifeViewport::zoomBy(double notches, QPointF pivot) {
    const bool coarse = scale_ < (notches > 0 ? 2 : 4);
    zoom(std::pow(coarse ? 2 : 1.5, notches), pivot);
}

void LifeViewport::pan(QPointF pixels) {
    const QPointF cells = -cellsOf(pixels);
    slideAlongAxis(middle_.x, withinMiddle_.rx(), cells.x(), limits_.left, limits_.right);
    slideAlongAxis(middle_.y, withinMiddle_.ry(), cells.y(), limits_.top, limits_.bottom);
    framing_.reset();
    pivot_.reset();
}

void LifeViewport::lookAs(LifeViewport other) {
    other.setCanvas(canvas_, clear_);
    *this = other;
}

LifeViewport LifeViewport::countedFrom(life::Cell origin) const {
    LifeViewport shifted = *this;
    shifted.middle_ = {middle_.x - origin.x, middle_.y - origin.y};
    return shifted;
}

double LifeViewport::cellSize() const {
    return scale_ >= 1 ? std::floor(scale_) : std::ldexp(1.0, -shrinkage());
}

int LifeViewport::shrinkage() const {
    return std::max(0, -std::ilogb(scale_));
}

// Rows lie on whole pixels, which is worth more than a perfectly regular hexagon.
double LifeViewport::rowPitch() const {
    const double size = cellSize();
    return hexagonal_ && size >= smallestTile ? std::round(size * std::numbers::sqrt3 / 2) / size : 1;
}

QPointF LifeViewport::pixelsOf(QPointF cells) const {
    return QPointF(cells.x() - (hexagonal_ ? cells.y() / 2 : 0), cells.y() * rowPitch()) * cellSize();
}

QPointF LifeViewport::cellsOf(QPointF pixels) const {
    const double rows = pixels.y() / cellSize() / rowPitch();
    return {(pixels.x() / cellSize()) + (hexagonal_ ? rows / 2 : 0), rows};
}

QTransform LifeViewport::slant() const {
    const QPointF fixed = origin();
    return hexagonal_ ? QTransform(1, 0, -0.5, rowPitch(), fixed.y() / 2, fixed.y() * (1 - rowPitch())) : QTransform();
}

QPointF LifeViewport::exactOrigin() const {
    return clear_.center() - pixelsOf(withinMiddle_);
}

// Each pixel begins at a multiple of its size, so that it is one node of the pattern.
QPointF LifeViewport::origin() const {
    const life::Coordinate cellsAPixel = life::Coordinate{1} << shrinkage();
    const QPointF intoPixel(static_cast<double>(middle_.x & (cellsAPixel - 1)),
                            static_cast<double>(middle_.y & (cellsAPixel - 1)));
    return (clear_.center() - pixelsOf(intoPixel + withinMiddle_)).toPoint() + pixelsOf(intoPixel);
}

life::Cell LifeViewport::cellAt(QPointF point) const {
    const QPointF cells = cellsOf(point - origin());
    const life::Cell slanted{middle_.x + wholeCells(cells.x()), middle_.y + wholeCells(cells.y())};
    if (!hexagonal_ || cellSize() < smallestTile) {
        return slanted;
    }
    // A hexagon is the points that are nearest to its middle.
    const auto [x, y] = slanted;
    return std::ranges::min({slanted, {x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}, {x - 1, y - 1}, {x + 1, y + 1}},
                            {}, [&](life::Cell cell) { return QLineF(point, rectOf(cell).center()).length(); });
}

QRectF LifeViewport::rectOf(life::Cell cell) const {
    const double size = cellSize();
    const QPointF cells(static_cast<double>(cell.x - middle_.x), static_cast<double>(cell.y - middle_.y));
    const QPointF half(0.5, 0.5);
    return {origin() + pixelsOf(cells) + (pixelsOf(half) - (half * size)), QSizeF(size, size)};
}

QRectF LifeViewport::rectOf(const life::Area& area) const {
    const auto cornerOf = [this](life::Coordinate x, life::Coordinate y) {
        return origin() +
               (QPointF(static_cast<double>(x - middle_.x), static_cast<double>(y - middle_.y)) * cellSize());
    };
    return {cornerOf(area.left, area.top), cornerOf(area.right + 1, area.bottom + 1)};
}

life::Area LifeViewport::areaIn(const QRectF& rect) const {
    const life::Cell first = cellAt(rect.topLeft());
    const life::Cell last = cellAt(rect.bottomRight());
    const life::Coordinate tips = hexagonal_ ? 1 : 0;
    return {first.x - tips, first.y - tips, last.x + tips, last.y + tips};
}

} // namespace modori::ui
