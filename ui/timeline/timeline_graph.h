#pragma once

#include "ui/play/simulator.h"
#include "ui/timeline/timeline_scale.h"

#include <QCoreApplication>

class QPainter;

namespace modori::ui {

/// A simulation's gauge along its line. On the logarithmic scale its height is logarithmic too.
struct TimelineGraph {
    QString name;
    std::vector<Simulator::Reading> readings;
    TimelineScale scale;
    Step cursor = 0; ///< What lies after it is paler.

    void paint(QPainter& painter, const QRect& area, const QLocale& locale) const;

    Q_DECLARE_TR_FUNCTIONS(TimelineGraph)
};

} // namespace modori::ui
