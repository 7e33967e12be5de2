#include "ui/hanafuda/table/table_painter.h"

#include "ui/hanafuda/cards/card_art.h"
#include "ui/hanafuda/cards/card_words.h"
#include "ui/hanafuda/table/card_painter.h"
#include "ui/hanafuda/table/table_preferences.h"
#include "ui/look/paint.h"
#include "ui/look/season.h"
#include "ui/look/theme.h"

#include <QPainterPath>

namespace modori::ui {
namespace {

QColor matColour() {
    if (theme().plain) {
        return {0x0C, 0x24, 0x18};
    }
    return TablePreferences::matColour().darker(theme().dark ? 145 : 100);
}

/// A rounded rectangle `margin` outside a quadrilateral, and in its perspective.
QPainterPath roundedAround(const QPolygonF& quad, double margin, double radius) {
    const QRectF flat(0, 0, QLineF(quad[3], quad[2]).length(), QLineF(quad[0], quad[3]).length());
    QPainterPath path;
    path.addRoundedRect(flat.marginsAdded(QMarginsF() + margin), radius, radius);
    QTransform onto;
    return QTransform::quadToQuad(QPolygonF(flat).mid(0, 4), quad.mid(0, 4), onto) ? onto.map(path) : QPainterPath();
}

int tallyOf(const TableScene& scene, Seat seat, hanafuda::Kind kind) {
    return scene.table.capturedAs(kind, seat).size() +
           (kind == hanafuda::Kind::Chaff ? scene.plates[seat].extraChaff : 0);
}

} // namespace

void TablePainter::mat() const {
    const double unit = layout_->textSize();
    const QPolygonF mat = layout_->mat();
    const QRectF bounds = mat.boundingRect();
    const QPainterPath cloth = roundedAround(mat, 0, unit * 1.3);
    painter_->fillPath(cloth.translated(0, unit * 0.3), matColour().darker(170));
    QRadialGradient light(bounds.center(), bounds.width() * 0.62);
    light.setStops({{0, matColour().lighter(108)}, {1, matColour().darker(118)}});
    painter_->fillPath(cloth, light);
    QPen stitches(withAlpha(onDark::ink, 0.22), unit * 0.09);
    stitches.setDashPattern({5, 4});
    painter_->strokePath(roundedAround(mat, -unit * 0.38, unit), stitches);
    painter_->fillPath(roundedAround(layout_->field(), 0, unit), withAlpha(Qt::black, 0.12));
}

void TablePainter::captions(const TableScene& scene, Standpoint standpoint) const {
    const PainterGuard guard(*painter_);
    for (const Seat seat : scene.table.seats()) {
        const Side side = standpoint.sideOf(seat);
        if (const QPolygonF panel = layout_->panel(side); !panel.empty()) {
            painter_->fillPath(roundedAround(panel, layout_->textSize() * 0.25, layout_->textSize() * 0.7),
                               withAlpha(Qt::black, 0.2));
        }
        const PileCounts counts = countsOf(scene.table, seat);
        for (const hanafuda::Kind kind : hanafuda::allKinds) {
            const int count = tallyOf(scene, seat, kind);
            const Pose first = layout_->inPile(side, kind, 0, counts);
            painter_->fillPath(roundedAround(first.outline(), -1, first.width() * 0.08), withAlpha(Qt::black, 0.13));
            painter_->setFont(textFont(layout_->textSize(), count > 0 ? QFont::DemiBold : QFont::Normal));
            painter_->setPen(onDark::ink);
            if (const auto place = layout_->pileCaption(side, kind, counts)) {
                const QString note = kind == hanafuda::Kind::Chaff ? scene.plates[seat].chaffNote : QString();
                painter_->drawText(
                    *place, QStringList{CardWords::pile(kind), count > 0 ? QString::number(count) : QString(), note}
                                .join(' ')
                                .simplified());
            }
        }
        namePlate(scene.plates[seat], side, scene.table.turn == seat);
        painter_->setPen(onDark::gold);
        writeWithin(layout_->handCaption(side), scene.plates[seat].shownFor, layout_->textSize(), QFont::DemiBold);
    }
    if (scene.sign) {
        sign(*scene.sign);
    }
}

void TablePainter::writeWithin(const QRectF& area, const QString& text, double size, int weight) const {
    if (area.isEmpty() || text.isEmpty()) {
        return;
    }
    painter_->setFont(textFont(size, static_cast<QFont::Weight>(weight)));
    const double room = area.width() / painter_->fontMetrics().size(0, text).width();
    painter_->setFont(textFont(size * std::min(1.0, room), static_cast<QFont::Weight>(weight)));
    painter_->drawText(area, Qt::AlignCenter | Qt::TextDontClip, text);
}

void TablePainter::sign(const TableSign& sign) const {
    const double unit = layout_->textSize();
    const QRectF area = layout_->sign();
    painter_->setPen(Qt::NoPen);
    painter_->setBrush(sign.lit ? onDark::gold : withAlpha(Qt::black, 0.3));
    painter_->drawRoundedRect(area, unit * 0.6, unit * 0.6);
    painter_->setPen(sign.lit ? onDark::night : onDark::ink);
    const QStringList lines = sign.note.split('\n', Qt::SkipEmptyParts);
    const double notes = unit * 1.1 * static_cast<double>(lines.size());
    const double figure = std::min(unit * 2.6, area.height() - notes - 2);
    QRectF row(area.left() + 3, area.center().y() - ((figure + notes) / 2) - 1, area.width() - 6, figure);
    writeWithin(row, sign.figure, figure * 0.85, QFont::Bold);
    for (const QString& line : lines) {
        row = {row.left(), row.bottom(), row.width(), unit * 1.1};
        writeWithin(row, line, unit, QFont::Normal);
    }
}

void TablePainter::tallies(const TableScene& scene, Standpoint standpoint) const {
    const PainterGuard guard(*painter_);
    const double size = layout_->textSize() * 1.2;
    for (const Seat seat : scene.table.seats()) {
        const Side side = standpoint.sideOf(seat);
        const PileCounts counts = countsOf(scene.table, seat);
        for (const hanafuda::Kind kind : hanafuda::allKinds) {
            const int count = tallyOf(scene, seat, kind);
            if (count > 1 && !layout_->pileCaption(side, kind, counts)) {
                const QPointF corner =
                    layout_->inPile(side, kind, counts[static_cast<std::size_t>(kind)] - 1, counts).corners[2];
                const QRectF tag = centred(corner - (QPointF(0.3, 0.5) * size), {size * (count > 9 ? 1.3 : 1), size});
                painter_->setPen(Qt::NoPen);
                painter_->setBrush(onDark::night);
                painter_->drawRoundedRect(tag, size / 2, size / 2);
                painter_->setPen(onDark::ink);
                writeWithin(tag, QString::number(count), size * 0.78, QFont::DemiBold);
            }
        }
    }
}

void TablePainter::ownerTag(const Pose& pile, const QString& name) const {
    const PainterGuard guard(*painter_);
    const double size = layout_->textSize();
    const QRectF tag =
        centred(between(pile.centre(), (pile.corners[2] + pile.corners[3]) / 2, 0.86), {pile.width(), size * 1.3});
    painter_->setPen(QPen(onDark::night, 1));
    painter_->setBrush(onDark::ink);
    painter_->drawRoundedRect(tag, size * 0.4, size * 0.4);
    writeWithin(tag.adjusted(2, 0, -2, 0), name, size * 0.95, QFont::DemiBold);
}

void TablePainter::eye(const Pose& pose) const {
    const PainterGuard guard(*painter_);
    const double size = std::max(7.0, pose.width() * 0.14);
    const QPointF centre = between(pose.corners[1], pose.corners[3], 0.1) - QPointF(size * 0.45, 0);
    QPainterPath lids(centre - QPointF(size, 0));
    lids.quadTo(centre - QPointF(0, size * 1.3), centre + QPointF(size, 0));
    lids.quadTo(centre + QPointF(0, size * 1.3), centre - QPointF(size, 0));
    painter_->setPen(QPen(onDark::night, size * 0.2));
    painter_->setBrush(onDark::ink);
    painter_->drawPath(lids);
    painter_->setBrush(onDark::night);
    painter_->drawEllipse(centre, size * 0.26, size * 0.26);
}

void TablePainter::namePlate(const NamePlate& plate, Side side, bool toMove) const {
    const double unit = layout_->textSize();
    const QRectF area = layout_->plateBesidePortrait(side);
    painter_->setPen(Qt::NoPen);
    painter_->setBrush(toMove ? onDark::ink : withAlpha(Qt::black, 0.3));
    painter_->drawRoundedRect(area, unit * 0.6, unit * 0.6);
    painter_->setPen(toMove ? onDark::night : onDark::ink);
    const auto write = [this](const QRectF& room, Qt::Alignment alignment, const QString& text, Qt::TextElideMode cut) {
        const QString shown = painter_->fontMetrics().elidedText(text, cut, qFloor(room.width()));
        painter_->drawText(room, static_cast<int>(alignment) | Qt::TextDontClip, shown);
        return painter_->fontMetrics().horizontalAdvance(shown);
    };
    if (!layout_->panel(side).empty()) {
        const QRectF strip = area.adjusted(unit * 0.5, 0, -unit * 0.5, 0);
        painter_->setFont(textFont(unit * 1.1, QFont::Bold));
        const int taken = write(strip, Qt::AlignVCenter, plate.who.name, Qt::ElideRight);
        QStringList notes = plate.notes;
        painter_->setFont(textFont(unit));
        const QRectF rest = strip.adjusted(taken + (unit / 2), 0, 0, 0);
        while (notes.size() > 1 && painter_->fontMetrics().horizontalAdvance(notes.join(" · ")) > rest.width()) {
            notes.removeFirst();
        }
        write(rest, Qt::AlignVCenter | Qt::AlignRight, notes.join(" · "), Qt::ElideLeft);
        return;
    }
    // Where there are too many notes, the last ones matter most.
    const QStringList notes =
        plate.notes.mid(std::max<qsizetype>(0, plate.notes.size() + 1 - qFloor(area.height() / (unit * 1.15))));
    const double line = unit * 1.22;
    QRectF row(area.left() + 2, area.center().y() - (line * static_cast<double>(notes.size() + 1) / 2),
               area.width() - 4, line);
    painter_->setFont(textFont(unit * 1.2, QFont::Bold));
    write(row, Qt::AlignCenter, plate.who.name, Qt::ElideRight);
    painter_->setFont(textFont(unit));
    for (const QString& text : notes) {
        row.translate(0, line);
        write(row, Qt::AlignCenter, text, Qt::ElideRight);
    }
}

// In the corner of the field that cards reach last.
void TablePainter::season(hanafuda::Month month) const {
    if (theme().plain) {
        return;
    }
    const QRectF field = layout_->field().boundingRect();
    const double size = field.height() * 0.62;
    const QRectF area =
        centred({layout_->field()[2].x() - (size * 0.68), field.bottom() - (size * 0.55)}, {size, size});
    paintStamp(*painter_, area, "season " + CardWords::writtenMonth(month), [&](QPainter& stamp, const QRectF& square) {
        stamp.setFont(calligraphyFont(size * 0.3));
        stamp.setPen(withAlpha(onDark::ink, 0.3));
        stamp.drawText(square.adjusted(0, size * 0.55, 0, 0), Qt::AlignRight | Qt::AlignVCenter,
                       CardWords::writtenMonth(month));
        for (const auto& [x, y, radius] : {std::tuple(0.8, 0.36, 0.13), {0.52, 0.44, 0.08}, {0.66, 0.12, 0.06}}) {
            const QTransform place =
                QTransform::fromTranslate(x * size, y * size).rotate(x * 900).scale(radius * size, radius * size);
            stamp.fillPath(place.map(emblemOf(CardWords::seasonOf(month))), withAlpha(onDark::gold, 0.22));
        }
    });
}

void TablePainter::cards(std::span<const Sprite> sprites) const {
    const Pose* below = nullptr;
    for (const Sprite& sprite : sprites) {
        // In a tight stack the shadows would add up to black.
        const bool stacked =
            below != nullptr && QLineF(below->centre(), sprite.pose.centre()).length() < below->width() * 0.2;
        // The piles' captions say what badges would.
        const bool isPiled = sprite.pose.order >= layer::pile && sprite.pose.order < layer::hand;
        paintCard(*painter_, sprite, isPiled ? Badges::Without : badges_, !stacked || sprite.pose.lift > 0);
        below = &sprite.pose;
    }
}

void TablePainter::glimpse(hanafuda::Card face, const Pose& pose) const {
    Pose inset = pose.scaled(0.84, 0.84);
    inset.faceUp = 1;
    {
        const PainterGuard guard(*painter_);
        painter_->setOpacity(0.85);
        paintCard(*painter_, {face, inset, true}, badges_, false);
    }
    mark(inset, Mark::Reason);
}

void TablePainter::mark(const Pose& pose, Mark mark) const {
    const double width = pose.width();
    const double line = std::max(2.5, width * (mark == Mark::Target ? 0.075 : 0.045));
    const QPainterPath ring = roundedAround(pose.outline(), line * 0.4, width * 0.1);
    if (mark == Mark::CanCapture) {
        const double radius = std::max(4.0, width * 0.075);
        const PainterGuard guard(*painter_);
        painter_->setPen(QPen(onDark::night, 1.5));
        painter_->setBrush(onDark::gold);
        painter_->drawEllipse((pose.corners[0] + pose.corners[1]) / 2, radius, radius);
        return;
    }
    if (mark == Mark::Fault || mark == Mark::Reason) {
        painter_->strokePath(ring, QPen(onDark::night, line * 1.8));
        painter_->strokePath(ring,
                             mark == Mark::Fault ? QPen(onDark::red, line) : QPen(onDark::ink, line, Qt::DotLine));
        return;
    }
    const QColor colour = mark == Mark::Focus || mark == Mark::Target ? onDark::ink : onDark::gold;
    painter_->strokePath(ring, QPen(withAlpha(colour, 0.3), line * 2.6));
    painter_->strokePath(ring, QPen(colour, line));
    if (mark == Mark::Focus) {
        return;
    }
    const QPointF top = (pose.corners[0] + pose.corners[1]) / 2;
    const double size = std::max(6.0, width * 0.11);
    QPainterPath pointer;
    pointer.addPolygon(mark == Mark::Hint ? QPolygonF({{0, -1.3}, {1.1, 0}, {0, 1.3}, {-1.1, 0}})
                                          : QPolygonF({{-1.2, -0.6}, {1.2, -0.6}, {0, 1.1}}));
    pointer.closeSubpath();
    pointer = QTransform::fromTranslate(top.x(), top.y()).scale(size, size).map(pointer);
    painter_->fillPath(pointer, colour);
    painter_->strokePath(pointer, QPen(onDark::night, 1));
}

void TablePainter::vacancy(const Pose& pose, bool aimedAt) const {
    const QPainterPath outline = roundedAround(pose.outline(), -1, pose.width() * 0.08);
    painter_->fillPath(outline, withAlpha(onDark::ink, aimedAt ? 0.25 : 0.08));
    painter_->strokePath(outline, QPen(onDark::ink, 2, aimedAt ? Qt::SolidLine : Qt::DashLine));
}

void TablePainter::arrow(const Pose& from, const Pose& to) const {
    const QPointF start = ((from.corners[0] + from.corners[1]) / 2) - QPointF(0, from.width() * 0.2);
    const QPointF end = between(to.centre(), (to.corners[2] + to.corners[3]) / 2, 0.5);
    QPainterPath path(start);
    path.quadTo({start.x(), between(start.y(), end.y(), 0.6)}, end);
    const double width = std::max(3.0, from.width() * 0.055);
    paintArrow(*painter_, path.translated(0, width * 0.4), withAlpha(Qt::black, 0.55), width);
    paintArrow(*painter_, path, onDark::gold, width);
}

void TablePainter::sparks(const Choreography::Slap& slap) const {
    constexpr int rays = 12;
    const double width = slap.where.width();
    const double reach = eased(slap.progress, QEasingCurve::OutCubic);
    const PainterGuard guard(*painter_);
    painter_->setPen(QPen(withAlpha(onDark::gold, 1 - slap.progress), width * 0.06, Qt::SolidLine, Qt::RoundCap));
    for (int ray = 0; ray < rays; ++ray) {
        const QPointF direction = QLineF::fromPolar(width, (ray + 0.5) * 360 / rays).p2();
        const QPointF outwards(direction.x() * 0.8, direction.y() * 1.1);
        painter_->drawLine(slap.where.centre() + (outwards * (0.9 + (0.42 * reach))),
                           slap.where.centre() + (outwards * (1.1 + (0.3 * reach))));
    }
}

QRectF TablePainter::noticeArea(const TableLayout& layout) {
    const QRectF mat = layout.mat().boundingRect();
    const double foot = layout.footOfFarHands();
    const double height = std::min(layout.textSize() * 2,
                                   std::max(foot - mat.top() + (layout.textSize() * 0.5), layout.textSize() * 1.5));
    return {mat.left(), foot - height, mat.width(), height};
}

void TablePainter::notice(const QString& text) const {
    const PainterGuard guard(*painter_);
    painter_->setFont(textFont(layout_->textSize() * 1.25, QFont::DemiBold));
    const double room = (layout_->mat().boundingRect().width() * 0.9) / painter_->fontMetrics().horizontalAdvance(text);
    painter_->setFont(textFont(layout_->textSize() * 1.25 * std::min(1.0, room), QFont::DemiBold));
    const double height = noticeArea(*layout_).height();
    QRectF ribbon =
        centred(noticeArea(*layout_).center(), {painter_->fontMetrics().horizontalAdvance(text) + height, height});
    // Of two opponents, the second has its face in the middle.
    if (const QRectF face = layout_->portrait(Side::SecondFar);
        face.left() < ribbon.right() && face.right() + ribbon.width() < noticeArea(*layout_).right()) {
        ribbon.moveLeft(face.right());
    }
    paintShadow(*painter_, ribbon, height / 2, 3);
    painter_->setPen(Qt::NoPen);
    painter_->setBrush(onDark::gold);
    painter_->drawRoundedRect(ribbon, height / 2, height / 2);
    painter_->setPen(onDark::night);
    painter_->drawText(ribbon, Qt::AlignCenter, text);
}

} // namespace modori::ui
