#include "ui/library/records_chart.h"

#include "ui/library/score_axis.h"
#include "ui/look/motion.h"
#include "ui/look/paint.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"

#include <QDateTime>

#include <numeric>

namespace modori::ui {
namespace {

constexpr qsizetype recentGames = 5;

double scoreOf(const Records::Entry& entry) {
    return static_cast<double>(entry.result.standing.score);
}

void paintResult(QPainter& painter, QPointF centre, double radius, bool clean) {
    painter.setPen(QPen(clean ? theme().selection : theme().muted, 1.5));
    painter.setBrush(clean ? theme().selection : theme().surface);
    painter.drawEllipse(centre, radius, radius);
}

QPen bestLinePen() {
    return {theme().accent, 2};
}

} // namespace

RecordsChart::RecordsChart() {
    setAccessibleName(tr("Results over time"));
    setMinimumHeight(140);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void RecordsChart::plot(const Records& records, Measure measure) {
    records_ = &records;
    measure_ = measure;
    const auto [lowest, highest] = std::ranges::minmax_element(records.entries, {}, scoreOf);
    axis_ = measure == Measure::Score ? scoreAxis(scoreOf(*lowest), scoreOf(*highest)) : scoreAxis(0, 100);
    update();
}

std::optional<double> RecordsChart::figureOf(std::size_t entry) const {
    if (measure_ == Measure::Score) {
        return scoreOf(records_->entries[entry]);
    }
    const auto accuracy = records_->entries[entry].result.accuracy;
    return accuracy ? std::optional(100 * *accuracy) : std::nullopt;
}

QRectF RecordsChart::area() const {
    return QRectF(QPointF(), size() / zoom().factor()).adjusted(64, 30, -spacing::medium, -24);
}

double RecordsChart::heightOf(double score) const {
    return between(area().bottom(), area().top(), during(score, axis_.front(), axis_.back()));
}

// Games are spaced evenly, because they come in evenings, and by the clock each evening would be one blot.
QPointF RecordsChart::positionOf(std::size_t entry) const {
    const double along = (static_cast<double>(entry) + 0.5) / static_cast<double>(records_->entries.size());
    return {between(area().left(), area().right(), along), heightOf(figureOf(entry).value())};
}

void RecordsChart::paintAxes(QPainter& painter) const {
    painter.setFont(textFont(type::caption));
    for (const double score : axis_) {
        const double y = heightOf(score);
        painter.setPen(score == 0 ? theme().faint : theme().line);
        painter.drawLine(QLineF(area().left(), y, area().right(), y));
        painter.setPen(theme().muted);
        painter.drawText(QRectF(0, y - 10, area().left() - spacing::small, 20), Qt::AlignRight | Qt::AlignVCenter,
                         locale().toString(qRound64(score)).replace(u'-', u'−'));
    }
    const auto dayOf = [](const Records::Entry& entry) {
        return QDateTime::fromSecsSinceEpoch(entry.result.time).date().toString(Qt::ISODate);
    };
    const QRectF foot(area().left(), area().bottom() + spacing::small, area().width(), 16);
    painter.drawText(foot, Qt::AlignLeft, dayOf(records_->entries.front()));
    painter.drawText(foot, Qt::AlignRight, dayOf(records_->entries.back()));
    painter.setPen(theme().ink);
    painter.setFont(textFont(type::body, QFont::DemiBold));
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop,
                     measure_ == Measure::Score ? translated(records_->category.unit) : tr("Accuracy, %"));
}

// It is laid out from the right.
void RecordsChart::paintKey(QPainter& painter) const {
    constexpr double middle = 9;
    constexpr double markWidth = 16;
    painter.setFont(textFont(type::caption));
    double right = area().right();
    const auto placeLabel = [&](const QString& label) {
        painter.setPen(theme().muted);
        painter.drawText(QRectF(0, 0, right, 2 * middle), Qt::AlignRight | Qt::AlignVCenter, label);
        right -= painter.fontMetrics().horizontalAdvance(label) + markWidth + spacing::medium;
        return QPointF(right + spacing::medium + (markWidth / 2) - 2, middle);
    };
    const QPointF line = placeLabel(measure_ == Measure::Score ? tr("best clean so far")
                                                               : tr("average of the last %1").arg(recentGames));
    painter.setPen(bestLinePen());
    painter.drawLine(line - QPointF(7, 0), line + QPointF(4, 0));
    paintResult(painter, placeLabel(tr("with help")), 4, false);
    paintResult(painter, placeLabel(tr("clean")), 4, true);
}

void RecordsChart::paintBestSoFar(QPainter& painter) const {
    QPolygonF best;
    for (std::size_t index = 0; index < records_->entries.size(); ++index) {
        const QPointF point = positionOf(index);
        if (records_->entries[index].isClean() &&
            (best.isEmpty() || (point.y() > best.last().y()) == records_->category.lowerIsBetter)) {
            best << QPointF(point.x(), best.isEmpty() ? point.y() : best.last().y()) << point;
        }
    }
    if (best.isEmpty()) {
        return;
    }
    best << QPointF(area().right(), best.last().y());
    QLinearGradient wash(area().topLeft(), area().bottomLeft());
    wash.setStops({{0, withAlpha(theme().accent, 0.2)}, {1, withAlpha(theme().accent, 0.02)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(QPolygonF(best) << area().bottomRight() << QPointF(best.first().x(), area().bottom()));
    painter.setPen(bestLinePen());
    painter.drawPolyline(best);
}

void RecordsChart::paintRecentMean(QPainter& painter) const {
    QList<double> heights;
    QPolygonF means;
    for (std::size_t index = 0; index < records_->entries.size(); ++index) {
        if (figureOf(index)) {
            heights << positionOf(index).y();
            const QList<double> recent = heights.last(std::min(heights.size(), recentGames));
            means << QPointF(positionOf(index).x(),
                             std::reduce(recent.begin(), recent.end()) / static_cast<double>(recent.size()));
        }
    }
    painter.setPen(bestLinePen());
    painter.drawPolyline(means);
    if (const auto latest = figureOf(records_->entries.size() - 1)) {
        painter.setPen(theme().ink);
        painter.setFont(textFont(type::caption, QFont::DemiBold));
        painter.drawText(centred(positionOf(records_->entries.size() - 1) + QPointF(-22, 0), {30, 16}),
                         Qt::AlignRight | Qt::AlignVCenter, locale().toString(*latest, 'f', 0));
    }
}

void RecordsChart::paintEvent(QPaintEvent* /*event*/) {
    if (records_ == nullptr) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    zoomInto(painter, rect());
    paintAxes(painter);
    paintKey(painter);
    measure_ == Measure::Score ? paintBestSoFar(painter) : paintRecentMean(painter);
    const double radius = records_->entries.size() > 200 ? 2 : 4;
    for (std::size_t index = 0; index < records_->entries.size(); ++index) {
        if (figureOf(index)) {
            paintResult(painter, positionOf(index), radius, records_->entries[index].isClean());
        }
    }
}

} // namespace modori::ui
