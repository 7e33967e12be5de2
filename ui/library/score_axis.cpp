#include "ui/library/score_axis.h"

#include <cmath>

namespace modori::ui {
namespace {

/// The least of 1, 2, 5, 10, 20 and so on that is not below `least`.
double roundStep(double least) {
    for (double power = 1;; power *= 10) {
        for (const double factor : {1, 2, 5}) {
            if (factor * power >= least) {
                return factor * power;
            }
        }
    }
}

} // namespace

QList<double> scoreAxis(double lowest, double highest) {
    lowest = std::min(lowest, 0.0);
    highest = std::max(highest, lowest < 0 ? 0.0 : 1.0);
    const double step = roundStep((highest - lowest) / 4);
    QList<double> marks;
    for (int index = static_cast<int>(std::floor(lowest / step)); index <= std::ceil(highest / step); ++index) {
        marks << index * step;
    }
    return marks;
}

} // namespace modori::ui
