#pragma once

#include "ui/timeline/story.h"

#include <QCoreApplication>

class QFontMetrics;
class QPainter;

namespace modori::ui {

/// A game's gauge along its line. On the logarithmic scale its height is logarithmic too.
struct TimelineGraph {
    QString name;
    std::vector<Simulator::Reading> readings;
    TimelineScale scale;
    Step cursor = 0;                       ///< What lies after it is paler.
    bool inPercent = false;                ///< Then its height is 100, and its name is all its caption.
    std::vector<Simulator::Reading> rival; ///< Another line's, which is dotted. The name is then all the caption too.
    bool mayMissPeaks = false;             ///< Then the caption names a highest only if every step has been read.

    /// Its name, with its extremes if they fit in `width`.
    [[nodiscard]] QString caption(const QFontMetrics& metrics, int width, const QLocale& locale) const;
    void paint(QPainter& painter, const QRect& area) const;

    Q_DECLARE_TR_FUNCTIONS(TimelineGraph)
};

/// The graphs of two lines, to be drawn over each other.
struct ComparedGraphs {
    std::array<QString, 2> names;
    std::array<std::vector<Simulator::Reading>, 2> readings;
};

/// Each name is written in `band` from where its chapter begins, and a line rises there to `top`. Crowded names are
/// shortened, and then thinned out.
void paintChapters(QPainter& painter, const std::vector<Chapter>& chapters, const TimelineScale& scale, Step cursor,
                   const QRectF& band, double top);

/// Each kind has a shape of its own as well as a colour. `foot` is on the track.
void paintTimelineMark(QPainter& painter, TimelineMark::Kind kind, QPointF foot);

} // namespace modori::ui
