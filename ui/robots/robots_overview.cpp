#include "ui/robots/robots_overview.h"

#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/robots/robots_floor.h"
#include "ui/robots/robots_sprites.h"

namespace modori::ui {

void paintOverview(QPainter& painter, const RobotsCamera& overview, const RobotsCamera& main,
                   const RobotsScene& scene) {
    const PainterGuard guard(painter);
    paintRim(painter, overview);
    const QRectF seen(overview.cell(main.placeAt(main.frame.topLeft())).topLeft(),
                      overview.cell(main.placeAt(main.frame.bottomRight())).topLeft());
    painter.fillRect(overview.frame, mixed(floorColour(), theme().lacquer, 0.16));
    painter.fillRect(seen, floorColour());
    painter.setPen(QPen(onField(theme().gold), 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(seen);

    // As on the field, each has a shape of its own: scrap is flat, a robot square, a fast one a wedge.
    const double side = std::max(3.5, overview.cellSide * 1.15);
    const auto spot = [&](QPointF place) { return centred(overview.cell(place).center(), {side, side}); };
    painter.setOpacity(scene.opacity);
    for (const QPointF place : scene.scrap) {
        painter.fillRect(spot(place).adjusted(0, side / 2, 0, 0), onField(theme().muted));
    }
    for (const QPointF place : scene.robots) {
        painter.fillRect(spot(place), onField(robotDye));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(onField(fastRobotDye));
    for (const QPointF place : scene.fastRobots) {
        const QRectF wedge = spot(place) + (QMarginsF() + 1);
        painter.drawPolygon(QPolygonF({wedge.topLeft(), wedge.topRight(), {wedge.center().x(), wedge.bottom()}}));
    }
    painter.setPen(QPen(onDark::ink, 1));
    painter.setBrush(onField(theme().accent));
    painter.drawEllipse(spot(scene.player).center(), side * 0.9, side * 0.9);
}

void paintRobotsBeyond(QPainter& painter, const RobotsCamera& camera, const RobotsScene& scene) {
    const QRectF& frame = camera.frame;
    for (const auto& [dye, places] : {std::pair(robotDye, scene.robots), std::pair(fastRobotDye, scene.fastRobots)}) {
        for (const QPointF place : places) {
            if (camera.sees(place)) {
                continue;
            }
            const QPointF centre = camera.cell(place).center();
            const QLineF way({std::clamp(centre.x(), frame.left(), frame.right()),
                              std::clamp(centre.y(), frame.top(), frame.bottom())},
                             centre);
            const double size = between(9.0, 5.0, during(way.length() / camera.cellSide, 0, 16));
            const PainterGuard guard(painter);
            painter.setOpacity(scene.opacity);
            painter.translate(way.p1());
            painter.rotate(-way.angle());
            painter.setPen(QPen(onDark::ink, 1.3));
            painter.setBrush(dye);
            painter.drawPolygon(QPolygonF({{size, 0}, {-size / 2, size * 0.9}, {-size / 2, -size * 0.9}}));
        }
    }
}

} // namespace modori::ui
