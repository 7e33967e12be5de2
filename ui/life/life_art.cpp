#include "ui/life/life_art.h"

#include "core/life/reference_stepper.h"
#include "ui/look/motion.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"

#include <QApplication>
#include <QStyle>

#include <cmath>

namespace modori::ui {
namespace {

/// Below this many pixels a cell is a plain speck.
constexpr double smallestTile = 4;

QColor lastingColour() {
    return theme().selection;
}

QColor dyingColour() {
    return theme().dark ? QColor(0x3A, 0x8F, 0x94) : QColor(0x3F, 0x93, 0x9E);
}

/// Device pixels to one unit of the painter, which is scaled in a picture.
double sharpnessOf(const QPainter& painter) {
    return painter.deviceTransform().m11();
}

/// Cells are drawn once and stamped, as there can be many thousands.
QPixmap tileStamp(double side, bool lasting) {
    QPixmap stamp(QSize(1, 1) * std::max(1, qRound(side)));
    stamp.fill(Qt::transparent);
    const double full = stamp.width();
    const double inset = lasting ? full * 0.06 : full * 0.11;
    const QRectF tile = QRectF(stamp.rect()).adjusted(inset, inset, -inset, -inset);
    const double radius = tile.width() * (lasting ? 0.26 : 0.5);
    const QColor colour = lasting ? lastingColour() : dyingColour();

    QPainter painter(&stamp);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, theme().dark ? 110 : 45));
    painter.drawRoundedRect(tile.translated(0, full * 0.055), radius, radius);
    QLinearGradient glaze(tile.topLeft(), tile.bottomLeft());
    glaze.setStops({{0, mixed(colour, Qt::white, 0.18)}, {0.5, colour}, {1, colour.darker(114)}});
    painter.setBrush(glaze);
    painter.drawRoundedRect(tile, radius, radius);
    return stamp;
}

void stampTile(QPainter& painter, const QPixmap& stamp, const QRectF& cell, double growth) {
    const QSizeF size = QSizeF(stamp.size()) / sharpnessOf(painter);
    painter.drawPixmap(centred(cell.center(), size * growth), stamp, stamp.rect());
}

// However far out the view is, a live cell takes at least a pixel.
void paintSpecks(QPainter& painter, const LifeViewport& viewport, const life::Cells& cells) {
    const double side = std::max(viewport.cellSize(), 1.5);
    const QColor colour = lastingColour();
    painter.setRenderHint(QPainter::Antialiasing, false);
    QPoint last(-1, -1);
    for (const life::Cell cell : cells) {
        const QPointF centre = viewport.rectOf(cell).center();
        if (std::exchange(last, centre.toPoint()) != centre.toPoint()) {
            painter.fillRect(centred(centre, {side, side}), colour);
        }
    }
}

void paintRuling(QPainter& painter, const LifeViewport& viewport, const life::Area& area, life::Coordinate every,
                 double strength) {
    // Lines fade as they close up, so that zooming out never turns the ground grey.
    const double gap = viewport.cellSize() * sharpnessOf(painter) * static_cast<double>(every);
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

void paintLifeCells(QPainter& painter, const LifeViewport& viewport, const life::Rule& rule, const LifeChange& change) {
    const PainterGuard guard(painter);
    const life::Cells visible = change.now.within(viewport.visible());
    if (viewport.cellSize() < smallestTile) {
        paintSpecks(painter, viewport, visible);
        return;
    }
    const double side = viewport.cellSize() * sharpnessOf(painter);
    const QPixmap lasting = tileStamp(side, true);
    const QPixmap dying = tileStamp(side, false);
    const bool changing = change.progress < 1;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, changing);
    for (const life::Cell cell : visible) {
        const bool lasts = rule.livesNext(life::reference::neighbourhoodOf(cell, change.now, rule.grid()));
        const bool born = changing && !change.before.contains(cell);
        stampTile(painter, lasts ? lasting : dying, viewport.rectOf(cell),
                  born ? between(0.4, 1.0, change.progress) : 1);
    }
    if (changing) {
        painter.setOpacity(1 - change.progress);
        for (const life::Cell cell : change.before.within(viewport.visible()).without(visible)) {
            stampTile(painter, dying, viewport.rectOf(cell), between(1.0, 0.4, change.progress));
        }
    }
}

void paintLifeTrail(QPainter& painter, const LifeViewport& viewport, const life::Cells& cells, bool alive) {
    const QColor colour = withAlpha(alive ? theme().selection : theme().accent, 0.2);
    for (const life::Cell cell : cells.within(viewport.visible())) {
        painter.fillRect(viewport.rectOf(cell), colour);
    }
}

void paintLifeCursor(QPainter& painter, const LifeViewport& viewport, life::Cell cell) {
    if (viewport.cellSize() >= smallestTile) {
        const PainterGuard guard(painter);
        const double radius = viewport.cellSize() * 0.26;
        painter.setPen(QPen(theme().selection, 1.5));
        painter.setBrush(withAlpha(theme().selection, 0.12));
        painter.drawRoundedRect(viewport.rectOf(cell), radius, radius);
    }
}

void paintLifeLabel(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text, int pixels) {
    const PainterGuard guard(painter);
    painter.setFont(textFont(pixels));
    const QSize size = painter.fontMetrics().size(0, text) + QSize(pixels * 2, pixels * 3 / 4);
    const QRectF slip = QStyle::alignedRect(QApplication::layoutDirection(), alignment, size, area.toRect());
    painter.setPen(theme().line);
    painter.setBrush(withAlpha(theme().surface, 0.94));
    painter.drawRoundedRect(slip.adjusted(0.5, 0.5, -0.5, -0.5), slip.height() / 2, slip.height() / 2);
    painter.setPen(theme().muted);
    painter.drawText(slip, Qt::AlignCenter, text);
}

} // namespace modori::ui
