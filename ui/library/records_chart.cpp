#include "ui/library/records_chart.h"

#include "ui/look/motion.h"
#include "ui/look/paint.h"
#include "ui/look/widgets.h"

#include <QDateTime>

namespace modori::ui {

RecordsChart::RecordsChart() {
    setAccessibleName(tr("Results over time"));
    setMinimumHeight(150);
}

void RecordsChart::plot(const Records& records) {
    records_ = &records;
    lowest_ = 0;
    highest_ = 1;
    for (const Records::Entry& entry : records.entries) {
        lowest_ = std::min(lowest_, entry.result.standing.score);
        highest_ = std::max(highest_, entry.result.standing.score);
    }
    update();
}

QRectF RecordsChart::area() const {
    return QRectF(rect()).adjusted(64, 30, -spacing::medium, -24);
}

double RecordsChart::heightOf(std::int64_t score) const {
    return between(area().bottom(), area().top(),
                   during(static_cast<double>(score), static_cast<double>(lowest_), static_cast<double>(highest_)));
}

// Games are spaced evenly, because they come in evenings, and by the clock each evening would be one blot.
QPointF RecordsChart::positionOf(std::size_t entry) const {
    const double along = (static_cast<double>(entry) + 0.5) / static_cast<double>(records_->entries.size());
    return {between(area().left(), area().right(), along), heightOf(records_->entries[entry].result.standing.score)};
}

void RecordsChart::paintAxes(QPainter& painter) const {
    painter.setFont(textFont(type::caption));
    double lastLabel = height() * 2;
    for (const std::int64_t score : std::set<std::int64_t>{lowest_, 0, highest_ / 2, highest_}) {
        const double y = heightOf(score);
        painter.setPen(theme().line);
        painter.drawLine(QLineF(area().left(), y, area().right(), y));
        painter.setPen(theme().muted);
        if (std::exchange(lastLabel, y) - y > 14) {
            painter.drawText(QRectF(0, y - 10, area().left() - spacing::small, 20), Qt::AlignRight | Qt::AlignVCenter,
                             locale().toString(qlonglong{score}));
        }
    }
    const auto dayOf = [](const Records::Entry& entry) {
        return QDateTime::fromSecsSinceEpoch(entry.result.time).date().toString(Qt::ISODate);
    };
    const QRectF foot(area().left(), area().bottom() + spacing::small, area().width(), 16);
    painter.drawText(foot, Qt::AlignLeft, dayOf(records_->entries.front()));
    painter.drawText(foot, Qt::AlignRight, dayOf(records_->entries.back()));
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignTop, tr("● clean    ○ with help    — best clean so far"));
    painter.setPen(theme().ink);
    painter.setFont(textFont(type::body, QFont::DemiBold));
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop, translated(records_->category.unit));
}

void RecordsChart::paintEvent(QPaintEvent* /*event*/) {
    if (records_ == nullptr) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxes(painter);
    const double radius = records_->entries.size() > 200 ? 2 : 4;
    QPolygonF best;
    for (std::size_t index = 0; index < records_->entries.size(); ++index) {
        const QPointF point = positionOf(index);
        const bool clean = records_->entries[index].isClean();
        if (clean && (best.isEmpty() || (point.y() > best.last().y()) == records_->category.lowerIsBetter)) {
            best << QPointF(point.x(), best.isEmpty() ? point.y() : best.last().y()) << point;
        }
        painter.setPen(QPen(clean ? theme().selection : theme().muted, 1.5));
        painter.setBrush(clean ? QBrush(theme().selection) : Qt::NoBrush);
        painter.drawEllipse(point, radius, radius);
    }
    if (!best.isEmpty()) {
        painter.setPen(QPen(theme().accent, 2));
        painter.drawPolyline(best << QPointF(area().right(), best.last().y()));
    }
}

} // namespace modori::ui
