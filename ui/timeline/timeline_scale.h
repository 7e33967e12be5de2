#pragma once

#include "core/timeline/game.h"

#include <cmath>

namespace modori::ui {

/// How the steps of a line are spread along the slider.
struct TimelineScale {
    Step steps = 0;
    bool logarithmic = false;

    /// From 0 to 1.
    [[nodiscard]] double shareOf(Step step) const { return steps == 0 ? 0 : stretched(step) / stretched(steps); }

    [[nodiscard]] Step stepAt(double share) const {
        const double along = std::max(0.0, share) * stretched(steps);
        return share >= 1 ? steps
                          : std::min(steps, static_cast<Step>(std::round(logarithmic ? std::expm1(along) : along)));
    }

private:
    [[nodiscard]] double stretched(Step step) const {
        return logarithmic ? std::log1p(static_cast<double>(step)) : static_cast<double>(step);
    }
};

} // namespace modori::ui
