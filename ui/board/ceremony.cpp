#include "ui/board/ceremony.h"

#include "core/timeline/chance.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/preferences/language.h"

#include <QApplication>
#include <QPainterPath>
#include <QWidget>

namespace modori::ui {

namespace {

/// The text's outline, as large as fits into the room, and centred on the origin.
QPainterPath brushedOutline(const QString& text, QSizeF room) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    // The font leaves a full square for each sign, in which the small ones would be lost.
    for (double right = 0; const QChar sign : text) {
        QPainterPath one;
        one.addText(QPointF(), calligraphyFont(200), sign);
        path.addPath(one.translated(right - one.boundingRect().left(), 0));
        right += one.boundingRect().width() + 24;
    }
    const QRectF ink = path.boundingRect();
    const double scale = std::min(room.width() / ink.width(), room.height() / std::max(ink.height(), 100.0));
    return QTransform::fromScale(scale, scale).map(path.translated(-ink.center()));
}

/// A vermilion seal around the origin, with the flecks where its paste has not taken.
void paintSeal(QPainter& painter, const QRectF& ink, double unit) {
    const QRectF seal = centred({}, {ink.width() + (unit * 0.55), unit * 1.35});
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 70));
    painter.drawRoundedRect(seal.translated(0, unit * 0.05), unit * 0.14, unit * 0.14);
    painter.setBrush(QColor(0xC2, 0x37, 0x1B));
    painter.drawRoundedRect(seal, unit * 0.14, unit * 0.14);
    painter.setPen(QPen(onDark::ink, unit * 0.028));
    painter.drawRoundedRect(seal - (QMarginsF() + (unit * 0.08)), unit * 0.08, unit * 0.08);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(onDark::ink, 0.25));
    Random random(3);
    const auto share = [&random] { return random.below(1000) / 1000.0; };
    for (int fleck = 0; fleck < 120; ++fleck) {
        const double radius = unit * 0.012 * share();
        const QPointF place{between(seal.left(), seal.right(), share()), between(seal.top(), seal.bottom(), share())};
        painter.drawEllipse(place * 0.96, radius * 1.6, radius);
    }
}

} // namespace

CeremonyStage::CeremonyStage(QWidget* canvas) : canvas_(canvas), clock_(canvas) {
    next_.setSingleShot(true);
    next_.setTimerType(Qt::PreciseTimer);
    connect(&next_, &QTimer::timeout, this, &CeremonyStage::goOn);
}

void CeremonyStage::add(Ceremony ceremony, Milliseconds delay) {
    programme_.append(std::move(ceremony));
    if (programme_.size() == 1) {
        qApp->installEventFilter(this);
        delay > Milliseconds(0) ? next_.start(delay) : goOn();
    }
}

void CeremonyStage::clear() {
    if (!programme_.isEmpty()) {
        programme_.clear();
        showing_ = false;
        goOn();
    }
}

void CeremonyStage::goOn() {
    if (showing_) {
        programme_.removeFirst();
    }
    showing_ = !programme_.isEmpty();
    name_ = {};
    clock_.run(showing_ ? shown()->length : Milliseconds(0));
    if (showing_) {
        next_.start(atChosenSpeed(shown()->length));
    } else {
        next_.stop();
        qApp->removeEventFilter(this);
    }
}

Milliseconds CeremonyStage::timeLeft() const {
    Milliseconds left = std::max(Milliseconds(0), next_.remainingTimeAsDuration());
    for (const Ceremony& waiting : programme_.mid(showing_ ? 1 : 0)) {
        left += atChosenSpeed(waiting.length);
    }
    return left;
}

// A shortcut comes as no key press, but is announced by an override.
bool CeremonyStage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (const QEvent::Type type = event->type();
        type == QEvent::MouseButtonPress || type == QEvent::KeyPress || type == QEvent::ShortcutOverride) {
        clear();
    }
    return false;
}

const QPixmap& CeremonyStage::nameFor(QSizeF room) {
    if (std::exchange(nameRoom_, room) == room && !name_.isNull()) {
        return name_;
    }
    const bool isSeal = shown()->style == Ceremony::Style::Stamp;
    const double unit = room.height() * (isSeal ? 0.56 : 0.88);
    const QPainterPath outline = brushedOutline(shown()->brushed, {room.width() * (isSeal ? 0.66 : 0.92), unit});
    const QSizeF size(std::min(room.width(), outline.boundingRect().width() + unit), room.height());
    name_ = QPixmap((size * canvas_->devicePixelRatioF()).toSize());
    name_.setDevicePixelRatio(canvas_->devicePixelRatioF());
    name_.fill(Qt::transparent);
    QPainter painter(&name_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(size.width() / 2, size.height() / 2);
    if (isSeal) {
        painter.rotate(-5);
        paintSeal(painter, outline.boundingRect(), unit);
    } else {
        painter.fillPath(outline.translated(0, unit * 0.03), onDark::night);
    }
    const QColor ink = isSeal ? onDark::ink : onDark::gold;
    painter.setPen(QPen(ink, unit * (isSeal ? 0.055 : 0.018), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(ink);
    painter.drawPath(outline);
    return name_;
}

void CeremonyStage::paintWords(QPainter& painter, const QRectF& area) const {
    const bool isKorean =
        std::ranges::any_of(shown()->brushed, [](QChar sign) { return sign.script() == QChar::Script_Hangul; });
    const QString reading = currentLanguage() == "ja" && !isKorean ? QString() : shown()->reading;
    const auto write = [&](const QString& text, double size, double down, const QColor& colour) {
        painter.setFont(textFont(size, QFont::DemiBold));
        const double room = area.width() * 0.94 / std::max(1, painter.fontMetrics().horizontalAdvance(text));
        painter.setFont(textFont(size * std::min(1.0, room), QFont::DemiBold));
        painter.setPen(colour);
        painter.drawText(area.translated(0, area.height() * down), Qt::AlignCenter, text);
    };
    write(reading, area.height() * 0.36, -0.24, onDark::gold);
    write(shown()->caption, area.height() * 0.3, reading.isEmpty() ? 0 : 0.22, onDark::ink);
}

void CeremonyStage::paint(QPainter& painter, const QRectF& board) {
    if (!showing_) {
        return;
    }
    const Ceremony& ceremony = *shown();
    const double progress = clock_.progress();
    const auto length = static_cast<double>(ceremony.length.count());
    const double now = progress * length;
    const double presence =
        motionStyle() == MotionStyle::None ? 1 : during(now, 0, 140) - during(now, length - 180, length);
    const bool isSeal = ceremony.style == Ceremony::Style::Stamp;
    const double unit = std::min(board.height(), board.width() * 0.8);
    const QSizeF nameRoom(board.width(), unit * (isSeal ? 0.36 : 0.22));
    const double pieceHeight = ceremony.centrepiece ? unit * 0.42 : 0;
    const QRectF band = centred(board.center(), {board.width(), nameRoom.height() + pieceHeight + (unit * 0.22)});
    const QRectF piece(0, band.top() + (unit * 0.03) + nameRoom.height(), board.width(), pieceHeight);

    const PainterGuard guard(painter);
    painter.fillRect(band.toRect(), withAlpha(onDark::night, 0.9 * presence));
    for (const double edge : {band.top(), band.bottom()}) {
        painter.fillRect(centred({band.center().x(), edge}, {band.width(), unit * 0.004}).toAlignedRect(),
                         withAlpha(onDark::gold, presence));
    }
    painter.setOpacity(presence);
    if (ceremony.centrepiece) {
        const PainterGuard pieceGuard(painter);
        ceremony.centrepiece(painter, piece, progress);
    }
    const QPixmap& name = nameFor(nameRoom);
    const QPointF centre(board.center().x(), piece.top() - (nameRoom.height() / 2));
    const double swell = isSeal ? 1.6 - (0.6 * eased(during(now, 0, 210), QEasingCurve::InCubic)) : 1;
    const double written = isSeal ? 1 : eased(during(now, 60, 520), QEasingCurve::OutSine);
    QRectF place = centred(centre, name.deviceIndependentSize() * swell);
    place = {place.topLeft().toPoint(), QSizeF(place.width() * written, place.height())};
    if (written > 0) {
        painter.drawPixmap(place, name, QRectF(0, 0, name.width() * written, name.height()));
    }
    painter.setOpacity(presence * during(now, 200, 400));
    paintWords(painter, {0, piece.bottom(), board.width(), unit * 0.17});
    if (ceremony.shower && motionStyle() == MotionStyle::Lively) {
        painter.setOpacity(presence);
        paintShower(painter, board, *ceremony.shower, 0.15 + (0.6 * progress));
    }
}

} // namespace modori::ui
