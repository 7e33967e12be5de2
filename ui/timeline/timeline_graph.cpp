#include "ui/timeline/timeline_graph.h"

#include "ui/look/motion.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"

#include <QtMath>

namespace modori::ui {
namespace {

/// A point for each column of pixels that has readings on both sides.
QPolygonF outlineOf(const TimelineGraph& graph, const QRectF& plot, double peak) {
    const auto stretched = [&](double gauge) { return graph.scale.logarithmic ? std::log1p(gauge) : gauge; };
    const auto pointOf = [&](const Simulator::Reading& reading) {
        return QPointF(plot.left() + (graph.scale.shareOf(reading.step) * plot.width()),
                       plot.bottom() - (stretched(reading.gauge) / stretched(peak) * plot.height()));
    };
    QPolygonF outline;
    QPointF left = pointOf(graph.readings.front());
    for (const Simulator::Reading& reading : graph.readings) {
        const QPointF right = pointOf(reading);
        for (int x = qCeil(left.x()); x < right.x(); ++x) {
            outline.append({x + 0.5, between(left.y(), right.y(), during(x, left.x(), right.x()))});
        }
        left = right;
    }
    return outline;
}

} // namespace

void TimelineGraph::paint(QPainter& painter, const QRect& area, const QLocale& locale) const {
    constexpr int captionHeight = 15;
    constexpr double largestInFull = 1e12;
    const double peak = readings.size() < 2 ? 0 : std::ranges::max(readings, {}, &Simulator::Reading::gauge).gauge;
    const PainterGuard guard(painter);
    // With a clip and whole pixels Qt paints directly, instead of sharing each column out among threads.
    painter.setClipRect(area);
    painter.setFont(textFont(type::caption - 1));
    painter.setPen(theme().muted);
    const QString figure = peak < largestInFull ? locale.toString(peak, 'f', 0) : locale.toString(peak, 'e', 2);
    const QString caption = tr("%1, up to %2").arg(name, figure);
    const bool inFull = peak > 0 && painter.fontMetrics().horizontalAdvance(caption) <= area.width();
    painter.drawText(area, Qt::AlignTop | Qt::AlignLeft, inFull ? caption : name);
    if (peak <= 0) {
        return;
    }

    const QPolygonF outline = outlineOf(*this, area.adjusted(0, captionHeight, 0, -3), peak);
    const double cursorAt = area.left() + (scale.shareOf(cursor) * area.width());
    const QColor passed = mixed(theme().surface, theme().selection, 0.3);
    const QColor ahead = mixed(theme().surface, theme().selection, 0.14);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QPointF top : outline) {
        const int x = qFloor(top.x());
        painter.fillRect(QRect(QPoint(x, qRound(top.y())), QPoint(x, area.bottom())), x <= cursorAt ? passed : ahead);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().selection, 1));
    painter.drawPolyline(outline);
}

} // namespace modori::ui
