#include "ui/life/library/library_model.h"

#include "ui/look/paint.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"

#include <QGuiApplication>
#include <QPixmapCache>

#include <cmath>

namespace modori::ui {
namespace {

const life::library::Entry& libraryEntryAt(const QModelIndex& index) {
    return life::library::catalogue()[static_cast<std::size_t>(index.row())];
}

/// Works in device pixels, and gives a cell a whole number of them, so that small cells stay crisp.
QPixmap paintLibraryThumbnail(const life::Pattern& pattern, qreal sharpness) {
    QPixmap picture(LifeLibraryModel::thumbnailSize * sharpness);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().paper);
    painter.drawRoundedRect(picture.rect(), 6 * sharpness, 6 * sharpness);

    const life::Area area = pattern.area().value_or(life::Area{});
    const QSizeF extent(static_cast<double>(area.width()), static_cast<double>(area.height()));
    const QSizeF room = picture.size() - (QSizeF(4, 4) * sharpness);
    const double fitting = std::min({room.width() / extent.width(), room.height() / extent.height(), 7 * sharpness});
    const double side = std::max(1.0, std::floor(fitting));
    const QPoint corner = centred(QRectF(picture.rect()).center(), extent * side).topLeft().toPoint();
    const bool tiles = side >= 4;
    const QSizeF tile = QSizeF(1, 1) * (tiles ? side - 1 : side);
    const double radius = tiles ? side / 5 : 0;

    painter.setBrush(theme().selection);
    for (const life::Cell cell : pattern.cells()) {
        const QPointF place(static_cast<double>(cell.x - area.left), static_cast<double>(cell.y - area.top));
        painter.drawRoundedRect(QRectF(corner + (place * side), tile), radius, radius);
    }
    painter.end();
    picture.setDevicePixelRatio(sharpness);
    return picture;
}

} // namespace

int LifeLibraryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(life::library::catalogue().size());
}

QVariant LifeLibraryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const life::library::Entry& entry = libraryEntryAt(index);
    switch (role) {
    case Qt::DisplayRole: return translated(entry.name);
    case Qt::DecorationRole: return thumbnailAt(index);
    case KindRole:
        return entry.rule == life::library::conwaysRule
                   ? translated(kindOf(entry.claim))
                   : tr("%1 in %2").arg(translated(kindOf(entry.claim)), QString::fromUtf8(entry.rule));
    case ClaimRole: return translated(describe(entry.claim));
    case DescriptionRole:
    case Qt::AccessibleDescriptionRole: return translated(entry.description);
    case CreditRole: return creditOf(entry);
    case SearchRole: {
        QStringList parts{index.data().toString()};
        for (const Role part : {KindRole, ClaimRole, DescriptionRole, CreditRole}) {
            parts << index.data(part).toString();
        }
        return parts.join('\n');
    }
    default: return {};
    }
}

life::PatternFile LifeLibraryModel::patternAt(const QModelIndex& index) {
    life::PatternFile file = fileOf(libraryEntryAt(index));
    file.name = index.data().toString().toStdString();
    return file;
}

QString LifeLibraryModel::creditOf(const life::library::Entry& entry) {
    if (!entry.discovery) {
        return {};
    }
    const QString who = QString::fromUtf8(entry.discovery->by);
    return entry.discovery->year ? tr("Found by %1, %2").arg(who).arg(*entry.discovery->year)
                                 : tr("Found by %1").arg(who);
}

QPixmap LifeLibraryModel::thumbnailAt(const QModelIndex& index) {
    const qreal sharpness = zoom().factor() * qGuiApp->devicePixelRatio();
    const QString key =
        QStringLiteral("life-library/%1/%2/%3").arg(index.row()).arg(theme().paper.name()).arg(sharpness);
    QPixmap thumbnail;
    if (!QPixmapCache::find(key, &thumbnail)) {
        thumbnail = paintLibraryThumbnail(patternAt(index).cells, sharpness);
        QPixmapCache::insert(key, thumbnail);
    }
    return thumbnail;
}

} // namespace modori::ui
