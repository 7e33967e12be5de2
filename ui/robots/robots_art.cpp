#include "ui/robots/robots_art.h"

#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/robots/robots_floor.h"
#include "ui/robots/robots_sprites.h"

#include <QPainterPath>

#include <cmath>

namespace modori::ui {
namespace {

/// Marks are measured in cells, but never so small that they would be missed.
double markUnit(const RobotsCamera& camera) {
    return std::max(camera.cellSide, 15.0);
}

/// The player's row and column, which lead the eye to the player, and along which robots come straight.
void paintSightLines(QPainter& painter, const RobotsCamera& camera, const RobotsScene& scene) {
    const PainterGuard guard(painter);
    painter.setOpacity(scene.opacity);
    const QRectF cell = camera.cell(scene.player);
    const QColor tint = withAlpha(onField(theme().selection), 0.075 * scene.playerScale); // Red would mean danger.
    painter.fillRect(QRectF(camera.origin.x(), cell.top(), scene.size.width * camera.cellSide, cell.height()), tint);
    painter.fillRect(QRectF(cell.left(), camera.origin.y(), cell.width(), scene.size.height * camera.cellSide), tint);

    const double radius = 0.95 * markUnit(camera) * scene.playerScale;
    painter.setPen(QPen(withAlpha(theme().accent, 0.55), 1.2));
    painter.setBrush(withAlpha(theme().accent, 0.14));
    painter.drawEllipse(cell.center(), radius, radius);
}

void paintRays(QPainter& painter, QPointF centre, double inner, double outer, const QPen& pen) {
    painter.setPen(pen);
    for (int ray = 0; ray < 8; ++ray) {
        const QPointF heading = QLineF::fromPolar(1, 22.5 + (45 * ray)).p2();
        painter.drawLine(centre + (heading * inner), centre + (heading * outer));
    }
}

void paintCrash(QPainter& painter, const RobotsCamera& camera, const RobotsScene::Effect& crash) {
    const QPointF centre = camera.cell(crash.place).center();
    const double unit = markUnit(camera);
    const double spread = eased(crash.progress, QEasingCurve::OutCubic);
    const double left = 1 - crash.progress;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(QColor(0xFF, 0xC8, 0x50), left * left));
    const double flash = unit * between(0.45, 0.8, spread);
    painter.drawEllipse(centre, flash, flash);
    if (motionStyle() == MotionStyle::Lively) {
        paintRays(painter, centre, unit * between(0.3, 1.2, spread), unit * between(0.7, 1.3, spread),
                  QPen(withAlpha(theme().accent, left), unit * 0.1, Qt::SolidLine, Qt::RoundCap));
    }
}

void paintBeacon(QPainter& painter, const RobotsCamera& camera, const RobotsScene::Effect& beacon) {
    const double unit = markUnit(camera);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(theme().accent, 0.9 - during(beacon.progress, 0.7, 1)), unit * 0.1));
    for (const double widest : {3.0, 5.5}) {
        const double radius = unit * between(widest, 0.6, eased(beacon.progress, QEasingCurve::OutQuad));
        painter.drawEllipse(camera.cell(beacon.place).center(), radius, radius);
    }
}

/// A piece stands in its cell and rises out of it, as a figure does on a board seen from the front.
QRectF figureIn(const QRectF& cell) {
    constexpr double mostOverhang = 8; // Large cells need no help.
    const double side =
        looksRetro() ? cell.width() : std::round(std::min(cell.width() * pieceOverCell, cell.width() + mostOverhang));
    return {cell.center().x() - (side / 2), cell.bottom() + ((side - cell.width()) * 0.2) - side, side, side};
}

void paintPieces(QPainter& painter, const RobotsCamera& camera, const RobotsScene& scene) {
    std::vector<std::pair<QPointF, RobotsSprite>> pieces;
    for (const auto& [sprite, places] :
         {std::pair(RobotsSprite::Scrap, scene.scrap), std::pair(RobotsSprite::Robot, scene.robots),
          std::pair(RobotsSprite::FastRobot, scene.fastRobots)}) {
        for (const QPointF place : places) {
            if (camera.cell(place).intersects(camera.frame) && place != scene.player) {
                pieces.emplace_back(place, sprite);
            }
        }
    }
    std::ranges::stable_sort(pieces, {}, [](const auto& piece) { return piece.first.y(); });

    const PainterGuard guard(painter);
    painter.setOpacity(scene.opacity);
    for (const auto& [place, sprite] : pieces) {
        const QRectF figure = figureIn(camera.cell(place));
        paintFootShadow(painter, figure);
        paintSprite(painter, sprite, figure);
    }
    if (const QRectF cell = camera.cell(scene.player); cell.intersects(camera.frame)) {
        paintSprite(painter, scene.fallen ? RobotsSprite::FallenPlayer : RobotsSprite::Player, figureIn(cell),
                    scene.playerScale);
    }
}

} // namespace

void paintRobotsScene(QPainter& painter, const RobotsCamera& camera, const RobotsScene& scene) {
    paintRim(painter, camera);
    {
        const PainterGuard guard(painter);
        painter.setClipRect(camera.frame, Qt::IntersectClip);
        paintFloor(painter, camera, scene.size);
        paintSightLines(painter, camera, scene);
    }
    const PainterGuard guard(painter);
    // Those in the top row rise over the rim.
    painter.setClipRect(camera.frame + (QMarginsF(0.1, 0.3, 0.1, 0.1) * camera.cellSide), Qt::IntersectClip);
    paintPieces(painter, camera, scene);
    for (const RobotsScene::Effect& crash : scene.crashes) {
        paintCrash(painter, camera, crash);
    }
    for (const RobotsScene::Effect& beacon : scene.beacons) {
        paintBeacon(painter, camera, beacon);
    }
}

void paintMoveMark(QPainter& painter, const RobotsCamera& camera, robots::Cell player, robots::Move move,
                   const QColor& themeColour) {
    const QColor colour = onField(themeColour);
    const QPointF centre = camera.cell(player).center();
    const double unit = markUnit(camera);
    const double width = unit * 0.12;
    const PainterGuard guard(painter);
    painter.setBrush(Qt::NoBrush);
    const auto destination = destinationOf(move, player);
    if (!destination) {
        paintRays(painter, centre, unit, unit * 1.6, QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
    } else if (move == robots::Move::Wait) {
        painter.setPen(QPen(colour, width * 1.4));
        painter.drawEllipse(centre, unit * 0.95, unit * 0.95);
    } else {
        const QRectF target = camera.cell(*destination);
        painter.fillRect(target & camera.frame, withAlpha(colour, 0.22));
        const QPointF step = (target.center() - centre) / camera.cellSide;
        const QPointF heading = step / std::hypot(step.x(), step.y());
        const QPointF middle = centre + (step * unit) + (heading * unit * 0.08);
        QPainterPath shaft(middle - (heading * unit * 0.34));
        shaft.lineTo(middle + (heading * unit * 0.34));
        paintArrow(painter, shaft, colour, width);
    }
}

} // namespace modori::ui
