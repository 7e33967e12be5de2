#include "ui/life/life_viewport.h"

#include <algorithm>
#include <cmath>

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
    const double fitting = std::min(clear_.width() / static_cast<double>(area.width()),
                                    clear_.height() / static_cast<double>(area.height()));
    scale_ = std::clamp(fitting, smallestCell, largest);
    middle_ = {area.left + (area.width() / 2), area.top + (area.height() / 2)};
    withinMiddle_ = {area.width() % 2 == 0 ? 0 : 0.5, area.height() % 2 == 0 ? 0 : 0.5};
    framing_ = {area, largest};
}

void LifeViewport::zoom(double factor, QPointF pivot) {
    const double before = cellSize();
    scale_ = std::clamp(scale_ * factor, smallestCell, largestCell);
    pan((pivot - clear_.center()) * (1 - (cellSize() / before)));
}

void LifeViewport::pan(QPointF pixels) {
    const QPointF cells = -pixels / cellSize();
    slideAlongAxis(middle_.x, withinMiddle_.rx(), cells.x(), limits_.left, limits_.right);
    slideAlongAxis(middle_.y, withinMiddle_.ry(), cells.y(), limits_.top, limits_.bottom);
    framing_.reset();
}

double LifeViewport::cellSize() const {
    return scale_ >= 4 ? std::floor(scale_) : scale_;
}

QPointF LifeViewport::origin() const {
    return (clear_.center() - (withinMiddle_ * cellSize())).toPoint();
}

life::Cell LifeViewport::cellAt(QPointF point) const {
    const QPointF cells = (point - origin()) / cellSize();
    return {middle_.x + wholeCells(cells.x()), middle_.y + wholeCells(cells.y())};
}

QRectF LifeViewport::rectOf(life::Cell cell) const {
    const double size = cellSize();
    const QPointF cells(static_cast<double>(cell.x - middle_.x), static_cast<double>(cell.y - middle_.y));
    return {origin() + (cells * size), QSizeF(size, size)};
}

QRectF LifeViewport::rectOf(const life::Area& area) const {
    return {rectOf(life::Cell{area.left, area.top}).topLeft(),
            rectOf(life::Cell{area.right, area.bottom}).bottomRight()};
}

life::Area LifeViewport::areaIn(const QRectF& rect) const {
    const life::Cell first = cellAt(rect.topLeft());
    const life::Cell last = cellAt(rect.bottomRight());
    return {first.x, first.y, last.x, last.y};
}

} // namespace modori::ui
