#include "ui/look/paint.h"

#include "core/timeline/chance.h"
#include "ui/look/motion.h"
#include "ui/look/theme.h"

#include <QPainterPath>
#include <QPixmapCache>

#include <cmath>
#include <numbers>

namespace modori::ui {
namespace {

double luminance(const QColor& colour) {
    const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
    return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) + (0.0722 * linear(colour.blueF()));
}

double uniform(Random& random, double least, double most) {
    constexpr Draw grain = 10'000;
    return between(least, most, static_cast<double>(random.below(grain)) / grain);
}

QPixmap paperTile(double pixelRatio) {
    constexpr int side = 320;
    const QString key = QStringLiteral("paper %1 %2").arg(theme().paper.name()).arg(pixelRatio);
    QPixmap tile;
    if (QPixmapCache::find(key, &tile)) {
        return tile;
    }
    tile = QPixmap(QSize(side, side) * pixelRatio);
    tile.setDevicePixelRatio(pixelRatio);
    tile.fill(theme().paper);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    Random random(1);
    for (int fibre = 0; fibre < (theme().plain ? 0 : 260); ++fibre) {
        // Each lies wholly inside the tile, so that tiles meet without a seam.
        const QPointF reach(uniform(random, -14, 14), uniform(random, -14, 14));
        const QPointF centre(uniform(random, std::abs(reach.x()), side - std::abs(reach.x())),
                             uniform(random, std::abs(reach.y()), side - std::abs(reach.y())));
        QPainterPath path(centre - reach);
        path.quadTo(centre + QPointF(uniform(random, -6, 6), uniform(random, -6, 6)), centre + reach);
        const bool pale = fibre % 3 != 0 && !theme().dark;
        painter.strokePath(path, QPen(pale ? withAlpha(Qt::white, 0.26) : withAlpha(theme().ink, 0.028), 0.8));
    }
    painter.end();
    QPixmapCache::insert(key, tile);
    return tile;
}

} // namespace

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto channel = [share](int one, int other) { return qRound(between<double>(one, other, share)); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue()),
            channel(from.alpha(), to.alpha())};
}

double contrast(const QColor& one, const QColor& other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor inkOn(const QColor& background) {
    const QColor dark(0x0C, 0x09, 0x06);
    const QColor light(0xFF, 0xFE, 0xFA);
    return contrast(dark, background) > contrast(light, background) ? dark : light;
}

void paintPaper(QPainter& painter, const QRectF& area) {
    painter.drawTiledPixmap(area, paperTile(painter.device()->devicePixelRatioF()));
}

void paintShadow(QPainter& painter, const QRectF& shape, double radius, double height) {
    constexpr int layers = 6;
    const PainterGuard guard(painter);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().dark ? QColor(0, 0, 0, 26) : QColor(60, 40, 15, 12));
    for (int layer = 1; layer <= layers; ++layer) {
        const double spread = height * (static_cast<double>(layer) / layers - 0.35);
        painter.drawRoundedRect(shape.adjusted(-spread, -spread, spread, spread).translated(0, height * 0.7),
                                radius + spread, radius + spread);
    }
}

void paintArrow(QPainter& painter, const QPainterPath& path, const QColor& colour, double width) {
    const QPointF tip = path.pointAtPercent(1);
    QPainterPath arrow = path;
    for (const double side : {-40.0, 40.0}) {
        arrow.moveTo(tip);
        arrow.lineTo(tip + QLineF::fromPolar(width * 3.2, path.angleAtPercent(1) + 180 + side).p2());
    }
    painter.strokePath(arrow, QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintMarkRing(QPainter& painter, const QRectF& shape, double radius, double width) {
    QPainterPath ring;
    ring.addRoundedRect(shape, radius, radius);
    painter.strokePath(ring, QPen(theme().surface, width * 1.8));
    QPen dashes(theme().selection, width);
    dashes.setDashPattern({3, 1.6});
    painter.strokePath(ring, dashes);
}

void paintStamp(QPainter& painter, const QRectF& area, const QString& key,
                const std::function<void(QPainter&, const QRectF&)>& paint) {
    constexpr int margin = 2;
    const QTransform toDevice = painter.deviceTransform();
    const QRect exact = toDevice.mapRect(area).toRect();
    const QSize size = (area.size() * toDevice.m11()).toSize();
    const QString name =
        QStringLiteral("%1 %2x%3 %4").arg(key).arg(size.width()).arg(size.height()).arg(theme().paper.rgb());
    QPixmap picture;
    if (!QPixmapCache::find(name, &picture)) {
        picture = QPixmap(size.grownBy(QMargins() + margin));
        picture.fill(Qt::transparent);
        QPainter stamp(&picture);
        stamp.setRenderHint(QPainter::Antialiasing);
        stamp.translate(margin, margin);
        stamp.scale(toDevice.m11(), toDevice.m11());
        paint(stamp, {QPointF(), area.size()});
        stamp.end();
        QPixmapCache::insert(name, picture);
    }
    const QRectF target(exact.topLeft() - QPoint(margin, margin), picture.size());
    painter.drawPixmap(toDevice.inverted().mapRect(target), picture, picture.rect());
}

QRectF centred(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width() / 2, size.height() / 2), size};
}

} // namespace modori::ui
