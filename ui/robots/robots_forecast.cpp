#include "ui/robots/robots_forecast.h"

#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/robots/robots_floor.h"
#include "ui/robots/robots_sprites.h"

#include <QPainterPath>

#include <set>

namespace modori::ui {
namespace {

void paintCross(QPainter& painter, const QRectF& cell, const QColor& colour) {
    const QRectF cross = centred(cell.center(), cell.size() * 0.5);
    painter.setPen(QPen(colour, std::max(1.5, cell.width() * 0.1), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(cross.topLeft(), cross.bottomRight());
    painter.drawLine(cross.topRight(), cross.bottomLeft());
}

// A line runs round each deadly area, so that its shade is not the only sign of it.
void paintDeadlyCells(QPainter& painter, const RobotsCamera& camera, const robots::Field& field) {
    std::set<robots::Cell> deadly;
    for (const robots::Cell cell : field.openCells()) {
        if (camera.cell(cell).intersects(camera.frame) && field.isDeadly(cell)) {
            deadly.insert(cell);
        }
    }
    const QColor red = onField(theme().accent);
    QList<QLineF> border;
    for (const robots::Cell cell : deadly) {
        const QRectF area = camera.cell(cell);
        painter.fillRect(area, withAlpha(red, 0.16));
        for (const auto& [step, side] : {std::pair(robots::Move::Up, QLineF(area.topLeft(), area.topRight())),
                                         {robots::Move::Down, {area.bottomLeft(), area.bottomRight()}},
                                         {robots::Move::Left, {area.topLeft(), area.bottomLeft()}},
                                         {robots::Move::Right, {area.topRight(), area.bottomRight()}}}) {
            if (!deadly.contains(destinationOf(step, cell).value())) {
                border << side.translated(0.5, 0.5);
            }
        }
    }
    painter.setPen(QPen(withAlpha(red, 0.7), 1));
    painter.drawLines(border);
}

} // namespace

void paintDanger(QPainter& painter, const RobotsCamera& camera, const robots::Field& field) {
    const PainterGuard guard(painter);
    painter.setClipRect(camera.frame, Qt::IntersectClip);
    paintDeadlyCells(painter, camera, field);
    painter.setPen(Qt::NoPen);
    painter.setBrush(onField(theme().dark || looksRetro() ? QColor(0x6C, 0xD8, 0x8C) : QColor(0x1F, 0x7F, 0x45)));
    const double radius = std::max(2.0, camera.cellSide * 0.16);
    for (const robots::Move step : robots::allSteps) {
        if (step != robots::Move::Wait && isSafeStep(field, step)) {
            painter.drawEllipse(camera.cell(destinationOf(step, field.player()).value()).center(), radius, radius);
        }
    }
}

void paintRobotPaths(QPainter& painter, const RobotsCamera& camera, const robots::Field& field, robots::Cell player) {
    const PainterGuard guard(painter);
    painter.setClipRect(camera.frame, Qt::IntersectClip);
    for (const robots::RobotPath& path : field.pathsTowards(player)) {
        const QLineF line(camera.cell(path.from).center(), camera.cell(path.to).center());
        if (path.from != path.to) {
            const double edge = 0.55 * camera.cellSide / line.length();
            QPainterPath shaft(line.pointAt(edge));
            shaft.lineTo(line.pointAt(path.crashes ? 1 : 1 + (edge * 0.4)));
            const QColor colour = onField(path.to == player ? theme().accent : theme().muted);
            const double width = std::max(1.0, camera.cellSide * 0.07);
            if (path.crashes) {
                painter.strokePath(shaft, QPen(colour, width));
            } else {
                paintArrow(painter, shaft, colour, width);
            }
        }
        if (path.crashes) {
            paintCross(painter, camera.cell(path.to), onField(theme().gold));
        }
    }
}

void paintMarks(QPainter& painter, const RobotsCamera& camera, const robots::Marks& marks) {
    const PainterGuard guard(painter);
    painter.setClipRect(camera.frame, Qt::IntersectClip);
    for (const robots::RobotPath& path : marks.robots) {
        const QRectF ring = camera.cell(path.from) + (QMarginsF() + (camera.cellSide * 0.15));
        paintMarkRing(painter, ring, ring.width() / 2, std::max(1.5, camera.cellSide * 0.08));
    }
    for (const robots::RobotPath& path : marks.robots) {
        paintCross(painter, camera.cell(path.to), onField(theme().selection));
    }
}

// Pale on black, and wider than a piece, since it may lie on one. A fatal one is a diamond.
void paintLanding(QPainter& painter, const RobotsCamera& camera, robots::Cell cell, bool fatal) {
    if (!camera.sees(pointOf(cell))) {
        return;
    }
    const double radius = (camera.cellSide * 0.45) + 5;
    QPainterPath target;
    if (fatal) {
        const double tip = radius * 1.3;
        const double arm = radius * 0.36;
        target.addPolygon(QPolygonF({{0, -tip}, {tip, 0}, {0, tip}, {-tip, 0}}));
        target.closeSubpath();
        for (const double side : {-arm, arm}) {
            target.moveTo(side, -arm);
            target.lineTo(-side, arm);
        }
    } else {
        target.addEllipse(QPointF(), radius, radius);
        target.addEllipse(QPointF(), radius * 0.35, radius * 0.35);
    }
    target.translate(camera.cell(cell).center());
    const double width = (camera.cellSide * 0.04) + 1.2;
    const QColor edge = fatal ? onDark::night : robotDye;
    painter.strokePath(target, QPen(edge, width * 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(target,
                       QPen(fatal ? onDark::gold : onDark::ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintVigil(QPainter& painter, const RobotsCamera& camera, const robots::Field& field) {
    const PainterGuard guard(painter);
    painter.setClipRect(camera.frame, Qt::IntersectClip);
    painter.setPen(QPen(withAlpha(onField(theme().selection), 0.45), std::max(1.0, camera.cellSide * 0.06)));
    robots::Field then = field;
    while (!then.cleared() && !then.caught()) {
        for (const robots::RobotPath& path : then.pathsTowards(then.player())) {
            painter.drawLine(camera.cell(path.from).center(), camera.cell(path.to).center());
        }
        then = then.after(then.player());
    }
    painter.setOpacity(0.6);
    for (const robots::Cell heap : then.scrap()) {
        if (!field.hasScrap(heap) && heap != field.player()) {
            paintSprite(painter, RobotsSprite::Scrap, camera.cell(heap));
        }
    }
    painter.setOpacity(1);
    if (then.caught()) {
        paintCross(painter, camera.cell(field.player()) + (QMarginsF() + camera.cellSide), onField(theme().accent));
    }
}

} // namespace modori::ui
