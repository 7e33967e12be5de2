#include "ui/life/library/thumbnail.h"

#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/look/zoom.h"

#include <QGuiApplication>
#include <QPixmapCache>

#include <cmath>

namespace modori::ui {
namespace {

/// Halved until it fits: a cell for each square that holds any.
life::Cells shrunkToFit(const life::Pattern& pattern, QSize room) {
    life::Area pixels = pattern.area().value_or(life::Area{});
    int scale = 0;
    for (; pixels.width() > room.width() || pixels.height() > room.height(); ++scale) {
        pixels = {pixels.left >> 1, pixels.top >> 1, pixels.right >> 1, pixels.bottom >> 1};
    }
    std::vector<std::uint8_t> lit(pixels.width() * pixels.height());
    pattern.rasterise(pixels, scale, lit.data(), pixels.width());
    std::vector<life::Cell> cells;
    for (life::Coordinate index = 0; index < std::ssize(lit); ++index) {
        if (lit[index] != 0) {
            cells.push_back({index % pixels.width(), index / pixels.width()});
        }
    }
    return life::Cells(std::move(cells));
}

/// Works in device pixels, and gives a cell a whole number of them, so that small cells stay crisp.
QPixmap paintLibraryThumbnail(const life::Pattern& pattern, QSize size, qreal sharpness) {
    QPixmap picture(size * sharpness);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().paper);
    painter.drawRoundedRect(picture.rect(), 6 * sharpness, 6 * sharpness);

    const QSizeF room = picture.size() - (QSizeF(4, 4) * sharpness);
    const life::Cells cells = shrunkToFit(pattern, room.toSize());
    const life::Area area = cells.bounds().value_or(life::Area{});
    const QSizeF extent(static_cast<double>(area.width()), static_cast<double>(area.height()));
    const double fitting = std::min({room.width() / extent.width(), room.height() / extent.height(), 7 * sharpness});
    const double side = std::max(1.0, std::floor(fitting));
    const QPoint corner = centred(QRectF(picture.rect()).center(), extent * side).topLeft().toPoint();
    const bool tiles = side >= 4;
    const QSizeF tile = QSizeF(1, 1) * (tiles ? side - 1 : side);
    const double radius = tiles ? side / 5 : 0;

    painter.setBrush(theme().selection);
    for (const life::Cell cell : cells) {
        const QPointF place(static_cast<double>(cell.x - area.left), static_cast<double>(cell.y - area.top));
        painter.drawRoundedRect(QRectF(corner + (place * side), tile), radius, radius);
    }
    painter.end();
    picture.setDevicePixelRatio(sharpness);
    return picture;
}

} // namespace

QPixmap lifeThumbnail(const QString& key, QSize size, const std::function<life::Pattern()>& cells) {
    const qreal sharpness = zoom().factor() * qGuiApp->devicePixelRatio();
    const QString wholeKey =
        QStringLiteral("life-library/%1/%2/%3/").arg(theme().paper.name()).arg(sharpness).arg(size.width()) + key;
    QPixmap thumbnail;
    if (!QPixmapCache::find(wholeKey, &thumbnail)) {
        thumbnail = paintLibraryThumbnail(cells(), size, sharpness);
        QPixmapCache::insert(wholeKey, thumbnail);
    }
    return thumbnail;
}

} // namespace modori::ui
