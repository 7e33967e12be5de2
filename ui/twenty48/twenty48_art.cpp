#include "ui/twenty48/twenty48_art.h"

#include "ui/look/motion.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"

#include <QPainterPath>
#include <QPixmapCache>

namespace modori::ui {

using twenty48::Tile;

namespace {

constexpr double cornerShare = 0.1;
constexpr Tile firstWavedTile{7};

/// Traditional dyes, from 2 to 131072: through the reds, through the greens, gold for 2048, and on to ink.
constexpr std::array<QRgb, 17> tileDyes{0xFAF4E4, 0xEDD9AA, 0xF2B671, 0xE8894A, 0xC2432A, 0x922238,
                                        0xC9D088, 0x86AE66, 0x2C7254, 0x1C6682, 0xEBB92E, 0x2E4482,
                                        0xB0A2DA, 0x683A86, 0xF2B5C1, 0x9CD2DA, 0x17151A};

/// The two commonest tiles would glare in the dark.
constexpr std::array<QRgb, 2> nightDyes{0x57524D, 0x7A6A4E};

/// Seigaiha: rows of overlapping waves, along the foot of the face and clear of the numeral.
void paintWaves(QPainter& painter, const QRectF& face, const QColor& dye, const QColor& ink) {
    const double radius = face.width() / 8;
    painter.setPen(QPen(mixed(dye, ink, 0.2), face.width() / 110));
    painter.setBrush(dye);
    for (int row = 0; row < 4; ++row) {
        for (int crest = row % 2; crest <= 8; crest += 2) {
            const QPointF centre(face.left() + (crest * radius), face.bottom() + ((row - 2) * radius / 2));
            for (const double ring : {1.0, 0.68, 0.36}) {
                painter.drawEllipse(centre, radius * ring, radius * ring);
            }
        }
    }
}

void paintNumeral(QPainter& painter, const QRectF& face, Tile tile) {
    // As an outline, so that it can be centred on its own ink and fitted to any width.
    QPainterPath numeral;
    numeral.addText(0, 0, textFont(200, QFont::Bold), QString::number(valueOf(tile)));
    const QRectF bounds = numeral.boundingRect();
    const double scale = face.width() * std::min(0.33 / bounds.height(), 0.74 / bounds.width());
    const PainterGuard guard(painter);
    painter.translate(face.center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    painter.fillPath(numeral, numeralColour(tile));
}

void paintTileFace(QPainter& painter, const QRectF& whole, Tile tile) {
    const double side = whole.width();
    const double corner = side * cornerShare;
    const QColor dye = tileColour(tile);
    const QRectF face = whole.adjusted(0, 0, 0, -side * 0.04);

    // Laid only on what is already painted, the waves keep the face's smooth corners without a clip path.
    painter.setPen(Qt::NoPen);
    painter.setBrush(dye);
    painter.drawRoundedRect(whole, corner, corner);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    if (tile >= firstWavedTile) {
        paintWaves(painter, face, dye, numeralColour(tile));
    }
    QPainterPath frontEdge;
    frontEdge.addRect(whole);
    frontEdge.addRoundedRect(face.adjusted(0, -corner, 0, 0), corner, corner);
    painter.fillPath(frontEdge, mixed(dye, QColor(0x30, 0x18, 0x08), 0.3));

    if (tile >= Tile::Winning) {
        const double inset = side * 0.05;
        const bool pale = dye.lightness() > 128;
        painter.setPen(QPen(pale ? QColor(0xFF, 0xFA, 0xE6) : QColor(0xE8, 0xBC, 0x55), side / 60));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(face.adjusted(inset, inset, -inset, -inset), corner * 0.6, corner * 0.6);
    }
    paintNumeral(painter, face, tile);
}

QPixmap tilePicture(Tile tile, int pixels) {
    const QString key = QStringLiteral("tile %1 %2 %3").arg(valueOf(tile)).arg(pixels).arg(tileColour(tile).name());
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(pixels, pixels);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        paintTileFace(painter, picture.rect(), tile);
        painter.end();
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

} // namespace

QColor tileColour(Tile tile) {
    const std::size_t index = static_cast<std::size_t>(tile) - 1;
    if (theme().dark && !theme().plain && index < nightDyes.size()) {
        return nightDyes[index];
    }
    // Past the last dye, the colours from 2048 on come round again.
    constexpr std::size_t winning = static_cast<std::size_t>(Tile::Winning) - 1;
    return tileDyes[index < winning ? index : winning + ((index - winning) % (tileDyes.size() - winning))];
}

QColor numeralColour(Tile tile) {
    const QColor dye = tileColour(tile);
    const QColor ink = inkOn(dye);
    const QColor softened = mixed(ink, dye, 0.16);
    return contrast(softened, dye) >= 6 ? softened : ink;
}

void paintTray(QPainter& painter, const Twenty48Layout& layout) {
    const QColor wood = theme().dark ? QColor(0x2F, 0x2B, 0x2E) : QColor(0x5A, 0x48, 0x3A);
    const QColor hollow = theme().dark ? QColor(0x23, 0x20, 0x23) : QColor(0x4B, 0x3B, 0x30);
    const double gap = layout.gap();
    const double corner = layout.tileSide() * cornerShare;
    const PainterGuard guard(painter);
    paintShadow(painter, layout.tray(), corner + gap, gap);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wood);
    painter.drawRoundedRect(layout.tray(), corner + gap, corner + gap);

    painter.setBrush(theme().plain ? theme().paper : hollow);
    painter.setPen(theme().plain ? QPen(theme().faint, 1.5) : QPen(Qt::NoPen));
    for (const twenty48::Cell cell : twenty48::Grid::empty(layout.cellsPerSide()).emptyCells()) {
        painter.drawRoundedRect(layout.cell(cell).adjusted(0.5, 0.5, -0.5, -0.5), corner, corner);
    }
    const double inset = gap * 0.55;
    painter.setPen(QPen(withAlpha(QColor(0xE8, 0xBC, 0x55), 0.4), std::max(1.0, gap / 12)));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(layout.tray().adjusted(inset, inset, -inset, -inset), corner + gap - inset,
                            corner + gap - inset);
}

void paintTile(QPainter& painter, const QRectF& place, Tile tile, double scale) {
    const QPixmap picture = tilePicture(tile, qRound(place.width() * painter.device()->devicePixelRatioF()));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(centred(place.center(), place.size() * scale), picture, picture.rect());
}

void paintRisingPoints(QPainter& painter, const QRectF& place, const QString& text, double progress) {
    const PainterGuard guard(painter);
    painter.setFont(textFont(std::max<double>(type::caption, place.height() * 0.15), QFont::Bold));
    const QSizeF textSize = painter.fontMetrics().size(Qt::TextSingleLine, text);
    const double rise = place.height() * between(0.3, 0.62, eased(progress, QEasingCurve::OutCubic));
    const QRectF pill = centred(place.center() - QPointF(0, rise), textSize + QSizeF(textSize.height() * 0.8, 2));
    painter.setOpacity(during(progress, 0, 0.1) - during(progress, 0.65, 1));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().ink);
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    painter.setPen(theme().surface);
    painter.drawText(pill, Qt::AlignCenter, text);
}

void paintSlideWorth(QPainter& painter, const Twenty48Layout& layout, const QRectF& board,
                     twenty48::Direction direction, const QString& text, bool best) {
    const PainterGuard guard(painter);
    painter.setFont(
        textFont(std::max<double>(type::caption + 1, layout.tray().width() / 36), best ? QFont::Bold : QFont::Medium));
    const double height = painter.fontMetrics().height() * 1.5;
    const QSizeF size(painter.fontMetrics().horizontalAdvance(text) + (1.5 * height), height);
    const QPointF ahead = unitStep(direction);
    const double reach =
        ((layout.tray().width() + (ahead.x() == 0 ? size.height() : size.width())) / 2) + (height * 0.45);
    QRectF pill = centred(layout.tray().center() + (ahead * reach), size);
    pill.moveLeft(std::max(board.left(), std::min(pill.left(), board.right() - pill.width())));

    const QColor ground = best ? tileColour(Tile::Winning) : theme().surface;
    const QColor ink = best ? inkOn(ground) : theme().ink;
    painter.setPen(best ? ground.darker(130) : theme().faint);
    painter.setBrush(ground);
    painter.drawRoundedRect(pill, height / 2, height / 2);
    const QPointF arrow(pill.left() + (height * 0.6), pill.center().y());
    QPainterPath shaft(arrow - (ahead * height * 0.22));
    shaft.lineTo(arrow + (ahead * height * 0.22));
    paintArrow(painter, shaft, ink, height * 0.07);
    painter.setPen(ink);
    painter.drawText(pill.adjusted(height * 1.05, 0, 0, 0), Qt::AlignVCenter, text);
}

void paintSlideHint(QPainter& painter, const Twenty48Layout& layout, twenty48::Direction direction, bool best) {
    const double side = layout.tray().width();
    const QPointF ahead = unitStep(direction);
    const QPointF across(ahead.y(), ahead.x());
    const QPointF wall = layout.tray().center() + (ahead * (side - layout.gap()) / 2);
    const QColor colour = best ? tileColour(Tile::Winning) : theme().accent;
    const PainterGuard guard(painter);
    if (best) {
        painter.setPen(QPen(colour, layout.gap() * 0.6, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(wall - (across * side * 0.44), wall + (across * side * 0.44));
    }

    const double radius = side * (best ? 0.052 : 0.038);
    const QPointF badge = wall - (ahead * radius * 0.45);
    painter.setPen(QPen(inkOn(colour), radius / 14));
    painter.setBrush(colour);
    painter.drawEllipse(badge, radius, radius);
    QPainterPath shaft(badge - (ahead * radius * 0.5));
    shaft.lineTo(badge + (ahead * radius * 0.5));
    paintArrow(painter, shaft, inkOn(colour), radius * 0.18);
}

void paintComingTile(QPainter& painter, const Twenty48Layout& layout, twenty48::Direction direction,
                     twenty48::NewTile coming) {
    const double radius = std::max(8.0, layout.tileSide() * 0.105);
    const QPointF along = unitStep(direction) * radius;
    const QPointF across(along.y(), along.x());
    // Each direction has a corner of its own, clear of the numeral of any tile that lies there now.
    const QPointF corner = unitStep(direction) + QPointF(-unitStep(direction).y(), unitStep(direction).x());
    const QPointF centre = layout.cell(coming.cell).center() + (corner * ((layout.tileSide() / 2) - (radius * 1.15)));
    QPainterPath disc;
    disc.addEllipse(centre, radius, radius);
    QPainterPath point;
    point.addPolygon({{centre + (along * 1.75), centre + (along * 0.55) + (across * 0.83),
                       centre + (along * 0.55) - (across * 0.83)}});
    const PainterGuard guard(painter);
    painter.setPen(QPen(theme().onSelection, 1.5));
    painter.setBrush(theme().selection);
    painter.drawPath(disc.united(point));
    painter.setFont(textFont(radius * 1.35, QFont::Bold));
    painter.drawText(disc.boundingRect(), Qt::AlignCenter, QString::number(valueOf(coming.tile)));
}

void paintMarks(QPainter& painter, const Twenty48Layout& layout, const twenty48::Marks& marks) {
    const auto ring = [&](twenty48::Cell cell) {
        paintMarkRing(painter, layout.cell(cell), layout.tileSide() * cornerShare, std::max(2.0, layout.gap() * 0.35));
    };
    std::ranges::for_each(marks.tiles, ring);
    // Small and in a corner of the cell, because before the slide another tile may lie there.
    if (const auto& landing = marks.landing) {
        ring(landing->cell);
        const QRectF cell = layout.cell(landing->cell);
        const QRectF place(cell.topLeft() + QPointF(cell.width() * 0.66, -cell.width() * 0.04), cell.size() * 0.38);
        paintTile(painter, place, landing->tile);
        painter.setPen(QPen(theme().selection, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(place, place.width() * cornerShare, place.width() * cornerShare);
    }
}

} // namespace modori::ui
