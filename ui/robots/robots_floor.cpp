#include "ui/robots/robots_floor.h"

#include "core/timeline/chance.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/robots/robots_sprites.h"

#include <QPixmapCache>

#include <cmath>
#include <numbers>

namespace modori::ui {
namespace {

/// Every fifth line is stronger, to count by.
constexpr int countingStride = 5;

bool floorIsWooden() {
    return !looksRetro() && !theme().plain;
}

QColor rulingColour() {
    if (!floorIsWooden()) {
        return looksRetro() ? QColor(0x24, 0x40, 0x2C) : theme().faint;
    }
    return theme().dark ? QColor(0xA8, 0x8C, 0x66) : QColor(0x5A, 0x38, 0x14);
}

// Each line of the grain sways in whole waves and is drawn again past the top and bottom, so tiles meet without a seam.
void paintGrain(QPainter& painter, QSize tile) {
    Random random(3);
    const auto share = [&random] { return static_cast<double>(random.below(1000)) / 1000; };
    for (int line = 0; line < 150; ++line) {
        const double level = share() * tile.height();
        const double width = line % 5 == 0 ? 6 + (14 * share()) : 0.6 + share();
        const QColor colour = line % 3 == 0 ? withAlpha(Qt::white, theme().dark ? 0.007 : 0.06)
                                            : withAlpha(QColor(0x8A, 0x50, 0x14), width > 2 ? 0.022 : 0.04);
        QPolygonF curve;
        for (int x = -32; x <= tile.width() + 32; x += 16) {
            const double turn = 2 * std::numbers::pi * x / tile.width();
            const double drift = 2 * std::numbers::pi * level / tile.height();
            curve << QPointF(x, level + (5 * std::sin(turn + drift)) + (2 * std::sin((2 * turn) - (3 * drift))));
        }
        painter.setPen(QPen(colour, width));
        for (const int shift : {-tile.height(), 0, tile.height()}) {
            painter.drawPolyline(curve.translated(0, shift));
        }
    }
}

QPixmap woodTile(double pixelRatio) {
    constexpr QSize size(768, 256);
    const QString key = QStringLiteral("wood %1 %2").arg(floorColour().name()).arg(pixelRatio);
    QPixmap tile;
    if (!QPixmapCache::find(key, &tile)) {
        tile = QPixmap(size * pixelRatio);
        tile.setDevicePixelRatio(pixelRatio);
        tile.fill(floorColour());
        QPainter painter(&tile);
        painter.setRenderHint(QPainter::Antialiasing);
        paintGrain(painter, size);
        painter.end();
        QPixmapCache::insert(key, tile);
    }
    return tile;
}

void paintRuling(QPainter& painter, const RobotsCamera& camera, robots::Size size, const QRectF& seen) {
    const QColor ink = rulingColour();
    const auto rule = [&ink](int index) { return withAlpha(ink, index % countingStride == 0 ? 0.36 : 0.15); };
    const int stride = camera.cellSide < 6 ? countingStride : 1;
    for (int x = stride; x < size.width; x += stride) {
        painter.fillRect(QRectF(camera.cell(QPointF(x, 0)).left(), seen.top(), 1, seen.height()), rule(x));
    }
    for (int y = stride; y < size.height; y += stride) {
        painter.fillRect(QRectF(seen.left(), camera.cell(QPointF(0, y)).top(), seen.width(), 1), rule(y));
    }
    if (!floorIsWooden() || stride > 1) {
        return;
    }
    // Star points, as on a go board, which also show that the field is scrolling.
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(ink, 0.7));
    for (int y = countingStride; y < size.height; y += countingStride) {
        for (int x = countingStride; x < size.width; x += countingStride) {
            const QPointF star = camera.cell(QPointF(x, y)).topLeft() + QPointF(0.5, 0.5);
            painter.drawEllipse(star, camera.cellSide * 0.09, camera.cellSide * 0.09);
        }
    }
}

/// The rim stands above the floor, and shades its upper edge.
void paintRimShade(QPainter& painter, const QRectF& frame) {
    const QRectF edge(frame.topLeft(), QSizeF(frame.width(), 7));
    QLinearGradient shade(edge.topLeft(), edge.bottomLeft());
    shade.setStops({{0, withAlpha(Qt::black, 0.22)}, {1, withAlpha(Qt::black, 0)}});
    painter.fillRect(edge, shade);
}

} // namespace

QColor floorColour() {
    if (!floorIsWooden()) {
        return looksRetro() ? terminalBlack : theme().surface;
    }
    return theme().dark ? QColor(0x2E, 0x25, 0x1F) : QColor(0xEE, 0xD6, 0xA4);
}

QColor onField(const QColor& colour) {
    constexpr double leastContrast = 4; // So that 3:1 is left over the grain and the tints.
    const QColor floor = floorColour();
    QColor shifted = colour;
    while (contrast(shifted, floor) < leastContrast) {
        shifted = mixed(shifted, inkOn(floor), 0.1);
    }
    return shifted;
}

void paintRim(QPainter& painter, const RobotsCamera& camera) {
    const PainterGuard guard(painter);
    const double width = theme().plain ? 3 : std::clamp(std::floor(camera.cellSide * 0.4), 3.0, 11.0);
    const QRectF rim = camera.frame + (QMarginsF() + width);
    paintShadow(painter, rim, 6, 7);
    painter.setPen(Qt::NoPen);
    if (theme().plain) {
        painter.setBrush(theme().line);
    } else {
        QLinearGradient sheen(rim.topLeft(), rim.bottomLeft());
        sheen.setStops({{0, theme().lacquer.lighter(165)}, {1, theme().lacquer}});
        painter.setBrush(sheen);
    }
    painter.drawRoundedRect(rim, 6, 6);
    if (width > 4) {
        painter.setPen(QPen(withAlpha(onDark::gold, 0.75), width / 8));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rim - (QMarginsF() + (width / 2)), 3, 3);
    }
}

void paintFloor(QPainter& painter, const RobotsCamera& camera, robots::Size size) {
    const QRectF& seen = camera.frame;
    if (floorIsWooden()) {
        painter.drawTiledPixmap(seen, woodTile(painter.device()->devicePixelRatioF()), seen.topLeft() - camera.origin);
        paintRimShade(painter, camera.frame);
    } else {
        painter.fillRect(seen, floorColour());
    }
    paintRuling(painter, camera, size, seen);
}

void paintFootShadow(QPainter& painter, const QRectF& cell) {
    if (!floorIsWooden()) {
        return;
    }
    const QRectF foot =
        centred({cell.center().x(), cell.top() + (0.9 * cell.height())}, {0.9 * cell.width(), 0.26 * cell.height()});
    paintStamp(painter, foot, QStringLiteral("foot shadow"), [](QPainter& stamp, const QRectF& area) {
        stamp.setPen(Qt::NoPen);
        stamp.setBrush(theme().dark ? QColor(0, 0, 0, 120) : QColor(70, 40, 10, 64));
        stamp.drawEllipse(area);
    });
}

} // namespace modori::ui
