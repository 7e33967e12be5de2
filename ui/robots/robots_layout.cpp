#include "ui/robots/robots_layout.h"

#include "ui/look/theme.h"
#include "ui/look/zoom.h"

#include <QLineF>

#include <cmath>

namespace modori::ui {
namespace {

/// Cells at least this large are not worth losing sight of the whole field for.
constexpr double comfortableCell = 22;
/// Rather than have smaller ones, a field scrolls up and down too.
constexpr double leastFollowedCell = 16;

double cellToFit(QSizeF room, robots::Size field) {
    const double fitting = std::min(room.width() / field.width, room.height() / field.height);
    // Whole pixels keep the sprites sharp, but would waste too much of a field of tiny cells.
    return fitting >= 6 ? std::floor(fitting) : std::max(0.1, fitting);
}

QSize extentOf(robots::Size field, double cellSide) {
    return (QSizeF(field.width, field.height) * cellSide).toSize();
}

} // namespace

robots::Move RobotsCamera::stepTowards(QPointF point, robots::Cell player) const {
    const QPointF offset = (point - cell(player).center()) / cellSide;
    if (std::max(std::abs(offset.x()), std::abs(offset.y())) < 1.5) {
        return robots::stepBy(qRound(offset.x()), qRound(offset.y()));
    }
    const QPointF heading = QLineF::fromPolar(1, 45 * std::round(QLineF({}, offset).angle() / 45)).p2();
    return robots::stepBy(qRound(heading.x()), qRound(heading.y()));
}

RobotsLayout::RobotsLayout(QSize board, robots::Size field, QSize controls, std::optional<QPointF> focus) {
    const int margin = controls.isEmpty() ? spacing::medium : zoomed(spacing::medium);
    const int legendHeight = zoomed(40);
    const int below = controls.isEmpty() ? margin : margin + controls.height() + legendHeight;
    const QSize room = (board - QSize(2 * margin, margin + below)).expandedTo({1, 1});

    const double whole = cellToFit(room, field);
    const double followed = std::max<double>(leastFollowedCell, std::floor(QSizeF(room).height() / field.height));
    const bool follows = focus && !controls.isEmpty() && whole < comfortableCell && whole < 0.85 * followed;
    field_.cellSide = follows ? std::min(followed, 2 * comfortableCell) : whole;
    const QSize extent = extentOf(field, field_.cellSide);
    const QSize seen = extent.boundedTo(room);
    const QPoint corner((board.width() - seen.width()) / 2, margin + ((room.height() - seen.height()) / 2));
    field_.frame = QRect(corner, seen);
    field_.origin = corner;

    const int stripTop = corner.y() + seen.height() + margin;
    controls_ = {QPoint((board.width() - controls.width()) / 2, stripTop), controls};
    legend_ = {0, board.height() - legendHeight, board.width(), legendHeight};
    if (!follows) {
        return;
    }
    const QPointF ahead =
        ((*focus + QPointF(0.5, 0.5)) * field_.cellSide) - QPoint(seen.width() / 2, seen.height() / 2);
    field_.origin -= QPoint(std::clamp(qRound(ahead.x()), 0, extent.width() - seen.width()),
                            std::clamp(qRound(ahead.y()), 0, extent.height() - seen.height()));

    const double small = cellToFit(QSize(room.width() - controls.width() - margin, controls.height()), field);
    const QSize map = extentOf(field, small);
    const QPoint place((board.width() - map.width() - margin - controls.width()) / 2,
                       stripTop + ((controls.height() - map.height()) / 2));
    overview_ = {QRect(place, map), place, small};
    controls_.moveLeft(place.x() + map.width() + margin);
}

} // namespace modori::ui
