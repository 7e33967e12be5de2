#include "ui/library/record_seal.h"

#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/look/zoom.h"

#include <QLocale>

namespace modori::ui {
namespace {

constexpr int sealSide = 132;

} // namespace

RecordSeal::RecordSeal() {
    setAccessibleName(tr("Best clean"));
    setFixedSize(sealSide, sealSide);
}

void RecordSeal::stamp(std::optional<std::int64_t> best) {
    figure_ = best ? locale().toString(qlonglong{*best}).replace(u'-', u'−') : QString();
    setAccessibleDescription(figure_);
    update();
}

void RecordSeal::paintEvent(QPaintEvent* /*event*/) {
    constexpr double radius = (sealSide / 2.0) - 2;
    constexpr double widestFigure = 1.45 * radius;
    const bool earned = !figure_.isEmpty();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(zoomInto(painter, rect())).center());
    if (earned) {
        painter.rotate(-7);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        painter.drawEllipse(QPointF(), radius, radius);
    }
    painter.setPen(earned ? QPen(theme().onAccent, 1.5) : QPen(theme().faint, 1.5, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(), radius - 6, radius - 6);

    painter.setPen(earned ? theme().onAccent : theme().muted);
    painter.setFont(textFont(type::caption, QFont::DemiBold));
    painter.drawText(centred({0, -22}, size()), Qt::AlignCenter, accessibleName());
    const QString figure = earned ? figure_ : QStringLiteral("–");
    const double natural = QFontMetricsF(textFont(type::display, QFont::Bold)).horizontalAdvance(figure);
    painter.setFont(textFont(type::display * std::min(1.0, widestFigure / natural), QFont::Bold));
    painter.drawText(centred({0, 9}, size()), Qt::AlignCenter, figure);
}

} // namespace modori::ui
