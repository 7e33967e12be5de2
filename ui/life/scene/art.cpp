#include "ui/life/scene/art.h"

#include "ui/look/motion.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/look/zoom.h"

#include <QApplication>
#include <QStyle>

#include <cmath>

namespace modori::ui {
namespace {

void paintRuling(QPainter& painter, const LifeViewport& viewport, const life::Area& area, life::Coordinate every,
                 double strength) {
    // Lines fade as they close up, so that zooming out never turns the ground grey.
    const double gap = viewport.cellSize() * painter.deviceTransform().m11() * static_cast<double>(every);
    const double alpha = strength * during(gap, 4, 14);
    if (alpha <= 0) {
        return;
    }
    const QRectF rect = viewport.rectOf(area);
    const auto firstAfter = [every](life::Coordinate edge) {
        return edge + every - (((edge % every) + every) % every);
    };
    QList<QLineF> lines;
    for (life::Coordinate x = firstAfter(area.left); x <= area.right; x += every) {
        const double left = viewport.rectOf(life::Cell{x, area.top}).left();
        lines.emplace_back(left, rect.top(), left, rect.bottom());
    }
    for (life::Coordinate y = firstAfter(area.top); y <= area.bottom; y += every) {
        const double top = viewport.rectOf(life::Cell{area.left, y}).top();
        lines.emplace_back(rect.left(), top, rect.right(), top);
    }
    // Qt writes hairlines directly when it has a rectangular clip. Any other line it shares out among threads,
    // a few pixels at a time, which takes many times as long.
    const PainterGuard guard(painter);
    painter.setClipRect(viewport.canvas(), Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(withAlpha(theme().faint, alpha), 0));
    painter.drawLines(lines);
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
        const QRectF board = viewport.rectOf(*shown) + (QMarginsF() + 3);
        const bool walled = grid.surface() == life::Grid::Surface::Plane;
        painter.fillRect(board, theme().surface);
        painter.setPen(walled ? QPen(theme().muted, 3) : QPen(theme().muted, 1.5, Qt::DashLine));
        painter.drawRoundedRect(board, 4, 4);
    }
    paintRuling(painter, viewport, *shown, 1, 0.24);
    for (life::Coordinate every = 8; every <= shown->width() || every <= shown->height(); every *= 8) {
        paintRuling(painter, viewport, *shown, every, 0.22);
    }
}

void paintLifeTrail(QPainter& painter, const LifeViewport& viewport, const life::Cells& cells, bool alive) {
    const QColor colour = withAlpha(alive ? theme().selection : theme().accent, 0.2);
    for (const life::Cell cell : cells.within(viewport.visible())) {
        painter.fillRect(viewport.rectOf(cell), colour);
    }
}

void paintLifeCursor(QPainter& painter, const LifeViewport& viewport, life::Cell cell) {
    if (viewport.cellSize() >= LifeViewport::smallestTile) {
        const PainterGuard guard(painter);
        const double radius = viewport.cellSize() * 0.26;
        painter.setPen(QPen(theme().selection, 1.5));
        painter.setBrush(withAlpha(theme().selection, 0.12));
        painter.drawRoundedRect(viewport.rectOf(cell), radius, radius);
    }
}

void paintLifeOutline(QPainter& painter, const LifeViewport& viewport, const life::Area& area, const QColor& colour) {
    const auto shown = life::overlap(area, viewport.areaIn(viewport.canvas() + (QMarginsF() + spacing::large)));
    if (!shown) {
        return;
    }
    const PainterGuard guard(painter);
    const QRectF rect = viewport.rectOf(*shown).toAlignedRect();
    painter.setRenderHint(QPainter::Antialiasing, false);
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
