#include "ui/life/scene/art.h"

#include "ui/look/motion.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/look/zoom.h"

#include <QApplication>
#include <QStyle>

#include <cmath>
#include <numbers>

namespace modori::ui {
namespace {

void paintHairlines(QPainter& painter, const LifeViewport& viewport, const QList<QLineF>& lines, double alpha) {
    // Qt writes hairlines directly when it has a rectangular clip. Any other line it shares out among threads,
    // a few pixels at a time, which takes many times as long.
    const PainterGuard guard(painter);
    painter.setClipRect(viewport.canvas(), Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(withAlpha(theme().faint, alpha), 0));
    painter.drawLines(lines);
}

void paintRuling(QPainter& painter, const LifeViewport& viewport, const life::Area& area, life::Coordinate every,
                 double strength) {
    // Lines fade as they close up, so that zooming out never turns the ground grey.
    const double gap = viewport.cellSize() * painter.deviceTransform().m11() * static_cast<double>(every);
    const double alpha = strength * during(gap, 4, 14);
    if (alpha <= 0) {
        return;
    }
    const QRectF rect = viewport.rectOf(area);
    const QTransform slant = viewport.slant();
    const auto firstAfter = [every](life::Coordinate edge) {
        return edge + every - (((edge % every) + every) % every);
    };
    QList<QLineF> lines;
    for (life::Coordinate x = firstAfter(area.left); x <= area.right; x += every) {
        const double left = viewport.rectOf(life::Area{x, area.top, x, area.top}).left();
        lines << slant.map(QLineF(left, rect.top(), left, rect.bottom()));
    }
    for (life::Coordinate y = firstAfter(area.top); y <= area.bottom; y += every) {
        const double top = viewport.rectOf(life::Area{area.left, y, area.left, y}).top();
        lines << slant.map(QLineF(rect.left(), top, rect.right(), top));
    }
    paintHairlines(painter, viewport, lines, alpha);
}

/// Three sides of each cell, which leaves the other three to its neighbours.
void paintHoneycomb(QPainter& painter, const LifeViewport& viewport, const life::Area& area) {
    const double alpha = 0.3 * during(viewport.cellSize() * painter.deviceTransform().m11(), 7, 16);
    const QPointF down = viewport.pixelsOf({0, 1});
    const double half = viewport.cellSize() / 2;
    const QPointF corners[] = {
        {-half, down.y() / 3}, {-half, -down.y() / 3}, {0, -down.y() * 2 / 3}, {half, -down.y() / 3}};
    QList<QLineF> lines;
    for (life::Coordinate y = area.top; alpha > 0 && y <= area.bottom; ++y) {
        QPointF middle = viewport.rectOf(life::Cell{area.left, y}).center();
        for (life::Coordinate x = area.left; x <= area.right; ++x, middle.rx() += 2 * half) {
            for (std::size_t side = 0; side < 3; ++side) {
                lines.emplace_back(middle + corners[side], middle + corners[side + 1]);
            }
        }
    }
    paintHairlines(painter, viewport, lines, alpha);
}

} // namespace

void paintLifeGround(QPainter& painter, const LifeViewport& viewport, const life::Grid& grid) {
    // An edge that is far out of sight is drawn just out of sight.
    const auto shown = life::overlap(grid.area(), viewport.areaIn(viewport.canvas() + (QMarginsF() + spacing::large)));
    if (!shown) {
        return;
    }
    const PainterGuard guard(painter);
    if (grid != life::Grid()) {
        const QRectF board =
            viewport.rectOf(*shown) + (QMarginsF() + 3 + (viewport.isHexagonal() ? viewport.cellSize() / 5 : 0));
        const bool walled = grid.surface() == life::Grid::Surface::Plane;
        const PainterGuard slanted(painter);
        painter.setTransform(viewport.slant(), true);
        painter.fillRect(board, theme().surface);
        painter.setPen(walled ? QPen(theme().muted, 3) : QPen(theme().muted, 1.5, Qt::DashLine));
        painter.drawRoundedRect(board, 4, 4);
    }
    if (viewport.isHexagonal() && viewport.cellSize() >= LifeViewport::smallestTile) {
        paintHoneycomb(painter, viewport, *shown);
        return;
    }
    paintRuling(painter, viewport, *shown, 1, 0.24);
    for (life::Coordinate every = 8; every <= shown->width() || every <= shown->height(); every *= 8) {
        paintRuling(painter, viewport, *shown, every, 0.22);
    }
}

QPainterPath lifeCellShape(const QRectF& cell, bool hexagonal, double radius) {
    QPainterPath shape;
    if (!hexagonal) {
        shape.addRoundedRect(cell, cell.width() * radius, cell.width() * radius);
        return shape;
    }
    QPolygonF corners;
    for (int corner = 0; corner < 6; ++corner) {
        corners << cell.center() + QLineF::fromPolar(cell.width() / std::numbers::sqrt3, 30 + (60 * corner)).p2();
    }
    shape.addPolygon(corners);
    shape.closeSubpath();
    return shape;
}

void paintLifeSpecks(QPainter& painter, const LifeViewport& viewport, life::Cell first, const QImage& specks) {
    const PainterGuard guard(painter);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.setTransform(viewport.slant(), true);
    const QPoint corner = viewport.rectOf(life::Area{first.x, first.y, first.x, first.y}).topLeft().toPoint();
    painter.drawImage(QRect(corner, specks.size() * std::max(1.0, viewport.cellSize())), specks);
}

void paintLifeTrail(QPainter& painter, const LifeViewport& viewport, const life::Cells& cells, bool alive) {
    const QColor colour = withAlpha(alive ? theme().selection : theme().accent, 0.2);
    for (const life::Cell cell : cells.within(viewport.visible())) {
        if (viewport.isHexagonal()) {
            painter.fillPath(lifeCellShape(viewport.rectOf(cell), true, 0), colour);
        } else {
            painter.fillRect(viewport.rectOf(cell), colour);
        }
    }
}

void paintLifeCursor(QPainter& painter, const LifeViewport& viewport, life::Cell cell) {
    if (viewport.cellSize() >= LifeViewport::smallestTile) {
        const PainterGuard guard(painter);
        painter.setPen(QPen(theme().selection, 1.5));
        painter.setBrush(withAlpha(theme().selection, 0.12));
        painter.drawPath(lifeCellShape(viewport.rectOf(cell), viewport.isHexagonal(), 0.26));
    }
}

void paintLifeOutline(QPainter& painter, const LifeViewport& viewport, const life::Area& area, const QColor& colour) {
    const auto shown = life::overlap(area, viewport.areaIn(viewport.canvas() + (QMarginsF() + spacing::large)));
    if (!shown) {
        return;
    }
    const PainterGuard guard(painter);
    const QRectF rect = viewport.rectOf(*shown).toAlignedRect();
    painter.setRenderHint(QPainter::Antialiasing, viewport.isHexagonal());
    painter.setTransform(viewport.slant(), true);
    painter.fillRect(rect, withAlpha(colour, 0.13));
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(rect + (QMarginsF() + 1));
}

QRectF paintLifeLabel(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text, int pixels) {
    const PainterGuard guard(painter);
    pixels = zoomed(pixels);
    painter.setFont(textFont(pixels));
    const QString fitting = painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(area.width()) - (pixels * 2));
    const QSize size = painter.fontMetrics().size(0, fitting) + QSize(pixels * 2, pixels * 3 / 4);
    const QRectF slip = QStyle::alignedRect(QApplication::layoutDirection(), alignment, size, area.toRect());
    painter.setPen(theme().line);
    painter.setBrush(withAlpha(theme().surface, 0.94));
    painter.drawRoundedRect(slip.adjusted(0.5, 0.5, -0.5, -0.5), slip.height() / 2, slip.height() / 2);
    painter.setPen(theme().muted);
    painter.drawText(slip, Qt::AlignCenter, fitting);
    return slip;
}

} // namespace modori::ui
