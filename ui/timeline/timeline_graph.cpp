#include "ui/timeline/timeline_graph.h"

#include "ui/look/motion.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/look/zoom.h"

#include <QLocale>
#include <QPainterPath>
#include <QPixmapCache>
#include <QtMath>

namespace modori::ui {
namespace {

/// A point for each column of pixels that has readings on both sides. Of several in one column it takes the highest.
QPolygonF outlineOf(const std::vector<Simulator::Reading>& readings, const TimelineScale& scale, const QRectF& plot,
                    const std::function<double(double)>& heightOf) {
    const auto pointOf = [&](const Simulator::Reading& reading) {
        return QPointF(plot.left() + (scale.shareOf(reading.step) * plot.width()), heightOf(reading.gauge));
    };
    QPolygonF outline;
    QPointF left = pointOf(readings.front());
    double crest = plot.bottom();
    for (const Simulator::Reading& reading : readings) {
        const QPointF right = pointOf(reading);
        for (int x = qCeil(std::clamp(left.x(), plot.left(), plot.right())); x < std::min(right.x(), plot.right());
             ++x) {
            const double height = between(left.y(), right.y(), during(x, left.x(), right.x()));
            outline.append({x + 0.5, std::min(height, std::exchange(crest, plot.bottom()))});
        }
        crest = right.x() >= plot.left() ? std::min(crest, right.y()) : crest;
        left = right;
    }
    return outline;
}

void drawTimelineMark(QPainter& painter, TimelineMark::Kind kind) {
    using enum TimelineMark::Kind;
    const auto fill = [&](const QPolygonF& shape, const QColor& colour) {
        painter.setPen(QPen(theme().surface, 1));
        painter.setBrush(colour);
        painter.drawPolygon(shape);
    };
    const auto pen = [](const QColor& colour) { return QPen(colour, 2, Qt::SolidLine, Qt::RoundCap); };
    QPainterPath path;
    switch (kind) {
    case Gain: fill({{{0, -14}, {4.5, -9}, {0, -4}, {-4.5, -9}}}, theme().gold); break;
    case Edit: fill({{{-3.5, -12}, {3.5, -12}, {3.5, -5}, {-3.5, -5}}}, theme().ink); break;
    case Stage: fill({{{-1.5, -2}, {-1.5, -18}, {9, -13.5}, {1.5, -9.5}, {1.5, -2}}}, theme().ink); break;
    case Bookmark: fill({{{-4.5, -19}, {4.5, -19}, {4.5, -4}, {0, -8}, {-4.5, -4}}}, theme().selection); break;
    case Mistake: fill({{{-6, -15}, {6, -15}, {0, -4}}}, theme().accent); break;
    case Loss:
        painter.setPen(pen(theme().ink));
        painter.drawLines({QLineF(-3, -13, 3, -7), QLineF(3, -13, -3, -7)});
        break;
    case Fork:
        path.cubicTo({7, 0}, {4, -13}, {12, -13});
        painter.strokePath(path, pen(theme().selection));
        break;
    case Secret:
        path.moveTo(-6, -11);
        path.quadTo({0, -18}, {6, -11});
        path.quadTo({0, -4}, {-6, -11});
        path.addEllipse(QPointF(0, -11), 1, 1);
        painter.strokePath(path, QPen(theme().accent, 1.6));
        break;
    }
}

/// The lowest and the highest, with 0 between them.
std::pair<double, double> extremesOf(const TimelineGraph& graph) {
    std::pair<double, double> extremes(0, graph.inPercent ? 100 : 0);
    for (const auto* line : {&graph.readings, &graph.rival}) {
        for (const Simulator::Reading& reading : *line) {
            extremes = {std::min(extremes.first, reading.gauge), std::max(extremes.second, reading.gauge)};
        }
    }
    return extremes;
}

bool readsEveryStep(const TimelineGraph& graph) {
    const auto shown = std::ranges::count_if(
        graph.readings, [&graph](const Simulator::Reading& reading) { return graph.scale.shows(reading.step); });
    return static_cast<Step>(shown) > graph.scale.span();
}

/// The number in it, or else its first letters.
QString shortChapterName(const QString& name) {
    QString digits = name;
    digits.removeIf([](QChar letter) { return !letter.isDigit(); });
    return digits.isEmpty() ? name.left(3) : digits;
}

} // namespace

void paintChapters(QPainter& painter, const std::vector<Chapter>& chapters, const TimelineScale& scale, Step cursor,
                   const QRectF& band, double top) {
    const auto leftOf = [&](std::size_t index) {
        const double share = index < chapters.size() ? scale.shareOf(chapters[index].first) : 1;
        return band.left() + (std::clamp(share, 0.0, 1.0) * band.width());
    };
    const auto widthOf = [&](const QString& name) {
        return painter.fontMetrics().horizontalAdvance(name) + zoomed(spacing::tight + 2);
    };
    painter.setFont(textFont(zoomed(type::caption - 1)));
    // All are written alike. The last is left out of this, since it is still growing.
    bool inFull = true;
    for (std::size_t index = 0; index + 1 < chapters.size(); ++index) {
        const bool whole = scale.shows(chapters[index].first) && scale.shows(chapters[index + 1].first);
        inFull = inFull && (!whole || widthOf(chapters[index].name) <= leftOf(index + 1) - leftOf(index));
    }
    double taken = band.left();
    for (std::size_t index = 0; index < chapters.size(); ++index) {
        const Chapter& chapter = chapters[index];
        const Step next = index + 1 < chapters.size() ? chapters[index + 1].first : std::numeric_limits<Step>::max();
        const QString name = inFull ? chapter.name : shortChapterName(chapter.name);
        const double left = std::floor(leftOf(index));
        if (next <= scale.first || chapter.first > scale.last || left < std::floor(taken)) {
            continue;
        }
        if (chapter.first > scale.first) {
            painter.fillRect(QRectF(left, top, zoomed(0.7), band.bottom() - top - 2), withAlpha(theme().faint, 0.7));
        }
        if (left + widthOf(name) <= band.right() + zoomed(spacing::medium)) {
            painter.setPen(chapter.first <= cursor && cursor < next ? theme().accent : theme().muted);
            painter.drawText(QRectF(left + zoomed(3), band.top(), widthOf(name), band.height()), Qt::AlignVCenter,
                             name);
            taken = left + widthOf(name);
        }
    }
}

void paintTimelineMark(QPainter& painter, TimelineMark::Kind kind, QPointF foot) {
    constexpr QPoint origin(8, 21);
    const double ratio = painter.device()->devicePixelRatioF();
    const double scale = zoom().factor();
    const QString key =
        QStringLiteral("mark %1 %2 %3 %4").arg(static_cast<int>(kind)).arg(theme().surface.rgb()).arg(ratio).arg(scale);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(QSize(22, 24) * scale * ratio);
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter stamp(&picture);
        stamp.setRenderHint(QPainter::Antialiasing);
        stamp.scale(scale, scale);
        stamp.translate(origin);
        drawTimelineMark(stamp, kind);
        stamp.end();
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(foot.toPoint() - (origin * scale), picture);
}

QString TimelineGraph::caption(const QFontMetrics& metrics, int width, const QLocale& locale) const {
    constexpr double largestInFull = 1e12;
    const auto figure = [&locale](double gauge) {
        return gauge < largestInFull ? locale.toString(qRound64(gauge)).replace(u'-', u'−')
                                     : locale.toString(gauge, 'e', 2);
    };
    const auto [trough, peak] = extremesOf(*this);
    QString full = trough < 0 ? tr("%1 (lowest %2, highest %3)").arg(name, figure(trough), figure(peak))
                              : tr("%1 (highest %2)").arg(name, figure(peak));
    if (mayMissPeaks && !readsEveryStep(*this)) {
        full = tr("%1 (peak at least %2)").arg(name, figure(peak));
    }
    const bool hasExtremes = readings.size() > 1 && peak > trough && !inPercent && rival.empty();
    return hasExtremes && metrics.horizontalAdvance(full) <= width ? full
                                                                   : metrics.elidedText(name, Qt::ElideRight, width);
}

void TimelineGraph::paint(QPainter& painter, const QRect& area) const {
    const auto [trough, peak] = extremesOf(*this);
    if (readings.size() < 2 || peak <= trough) {
        return;
    }
    const PainterGuard guard(painter);
    // With a clip and whole pixels Qt paints directly, instead of sharing each column out among threads.
    painter.setClipRect(area);
    const QRectF plot = area.adjusted(0, 1, 0, -zoomed(3));
    const auto stretched = [&, trough = trough](double gauge) {
        return scale.logarithmic ? std::log1p(gauge) : gauge - trough;
    };
    const auto heightOf = [&, peak = peak](double gauge) {
        return plot.bottom() - (stretched(gauge) / stretched(peak) * plot.height());
    };
    const QPolygonF outline = outlineOf(readings, scale, plot, heightOf);
    const int zero = trough < 0 ? qRound(heightOf(0)) : area.bottom();
    const double cursorAt = area.left() + (scale.shareOf(cursor) * area.width());
    const QColor passed = mixed(theme().surface, theme().selection, 0.3);
    const QColor ahead = mixed(theme().surface, theme().selection, 0.14);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QPointF point : outline) {
        const int x = qFloor(point.x());
        const auto [top, bottom] = std::minmax({qRound(point.y()), zero});
        painter.fillRect(QRect(QPoint(x, top), QPoint(x, bottom)), x <= cursorAt ? passed : ahead);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().selection, 1));
    painter.drawPolyline(outline);
    if (!rival.empty()) {
        painter.setPen(QPen(theme().accent, zoomed(2), Qt::DotLine));
        painter.drawPolyline(outlineOf(rival, scale, plot, heightOf));
    }
}

} // namespace modori::ui
