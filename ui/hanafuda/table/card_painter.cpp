#include "ui/hanafuda/table/card_painter.h"

#include "ui/look/paint.h"

#include <QCache>

#include <cmath>

namespace modori::ui {

namespace {

constexpr double shadowReach = 1.3;

QImage paintCardShadow() {
    const QSizeF card(50, 50 * cardAspect);
    QImage shadow((card * shadowReach).toSize(), QImage::Format_ARGB32_Premultiplied);
    shadow.fill(Qt::transparent);
    QPainter painter(&shadow);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 12));
    for (int spread = -4; spread <= 6; ++spread) {
        painter.drawRoundedRect(centred(QRectF(shadow.rect()).center(), card.grownBy(QMarginsF() + spread)), 7 + spread,
                                7 + spread);
    }
    return shadow;
}

/// Each is several times as fast as the one before. On a card in motion nobody sees the difference.
enum class Care : std::uint8_t { InPerspective, Flat, Rough };

void paintOnto(QPainter& painter, const QImage& image, const Pose& pose, Care care) {
    const auto& corner = pose.corners;
    const QPointF across = (corner[1] - corner[0] + corner[2] - corner[3]) / 2;
    const QPointF down = (corner[3] - corner[0] + corner[2] - corner[1]) / 2;
    const QPointF origin = pose.centre() - ((across + down) / 2);
    QTransform onto(across.x() / image.width(), across.y() / image.width(), down.x() / image.height(),
                    down.y() / image.height(), origin.x(), origin.y());
    if (care != Care::InPerspective ||
        QTransform::quadToQuad(QPolygonF(QRectF(image.rect())).mid(0, 4), pose.outline(), onto)) {
        const PainterGuard guard(painter);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, care != Care::Rough);
        painter.setRenderHint(QPainter::Antialiasing, care != Care::Rough);
        painter.setTransform(onto, true);
        painter.drawImage(0, 0, image);
    }
}

Pose shadowOf(const Pose& pose) {
    const double spread = shadowReach * (0.93 + (0.1 * pose.lift));
    return pose.scaled(spread, spread).shifted(QPointF(0.3, 1) * pose.detail * (0.035 + (0.14 * pose.lift)));
}

/// A card in the pixels of the device.
struct PosedCard {
    QImage picture;
    Pose pose;
    bool upright = false; ///< And at the size of its picture.
    bool withShadow = false;

    void paint(QPainter& painter, Care care) const {
        static const QImage shadow = paintCardShadow();
        if (withShadow) {
            paintOnto(painter, shadow, shadowOf(pose), Care::Flat);
        }
        upright ? painter.drawImage(pose.corners[0].toPoint(), picture) : paintOnto(painter, picture, pose, care);
    }

    void paintFromCache(QPainter& painter) const {
        constexpr qsizetype mostBytes = qsizetype{40} << 20;
        static QCache<QList<qint64>, QImage> kept(mostBytes);
        const QPoint origin = pose.corners[0].toPoint();
        PosedCard local = *this;
        QList<qint64> key{picture.cacheKey(), qint64{withShadow}, qRound(pose.lift * 10)};
        for (QPointF& corner : local.pose.corners) {
            const QPoint halves = ((corner - pose.corners[0]) * 2).toPoint();
            key << halves.x() << halves.y();
            corner = QPointF(halves) / 2;
        }
        QRect bounds = local.pose.outline().boundingRect().toAlignedRect() + (QMargins() + 2);
        if (withShadow) {
            bounds |= shadowOf(local.pose).outline().boundingRect().toAlignedRect();
        }
        QImage image = kept.contains(key) ? *kept.object(key) : QImage();
        if (image.isNull()) {
            image = QImage(bounds.size(), QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter own(&image);
            own.setRenderHint(QPainter::Antialiasing);
            own.translate(-bounds.topLeft());
            local.paint(own, Care::InPerspective);
            own.end();
            kept.insert(key, new QImage(image), image.sizeInBytes());
        }
        painter.drawImage(origin + bounds.topLeft(), image);
    }
};

} // namespace

void paintCard(QPainter& painter, const Sprite& sprite, Badges badges, bool withShadow) {
    const QTransform toDevice = painter.deviceTransform();
    Pose pose = sprite.pose.scaled(std::max(0.02, std::abs((2 * sprite.pose.faceUp) - 1)), 1).mapped(toDevice);
    const double width = pose.detail = sprite.pose.detail * toDevice.m11();
    const QRectF bounds = pose.outline().boundingRect();
    const bool upright =
        std::abs(bounds.width() - width) < 0.1 && std::abs(bounds.height() - (width * cardAspect)) < 0.1;
    // Resampling blurs, so it starts from a larger picture.
    const PosedCard card{
        cardPicture(pose.faceUp > 0.5 ? sprite.card : std::nullopt, qRound(upright ? width : width * 1.5), badges),
        pose, upright, withShadow && (sprite.resting || pose.lift > 0)};
    const PainterGuard guard(painter);
    painter.setTransform(toDevice.inverted(), true);
    if (sprite.resting) {
        card.paintFromCache(painter);
    } else {
        card.paint(painter, pose.lift > 0 ? Care::Flat : Care::Rough);
    }
}

} // namespace modori::ui
