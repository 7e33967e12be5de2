#pragma once

#include "core/timeline/game.h"

#include <cmath>

namespace modori::ui {

/// How steps are spread along the slider. It reckons from `first` in whole numbers, so that single steps can be told
/// apart however far along a line they are.
struct TimelineScale {
    Step first = 0;
    Step last = 0;
    bool logarithmic = false;

    [[nodiscard]] Step span() const { return last - first; }
    [[nodiscard]] bool shows(Step step) const { return step >= first && step <= last; }

    /// From 0 to 1 for the steps that it shows.
    [[nodiscard]] double shareOf(Step step) const {
        const double along = step >= first ? stretched(step - first) : -stretched(first - step);
        return span() == 0 ? 0 : along / stretched(span());
    }

    [[nodiscard]] Step stepAt(double share) const {
        const double along = std::max(0.0, share) * stretched(span());
        return share >= 1
                   ? last
                   : std::min(last, first + static_cast<Step>(std::round(logarithmic ? std::expm1(along) : along)));
    }

private:
    [[nodiscard]] double stretched(Step steps) const {
        return logarithmic ? std::log1p(static_cast<double>(steps)) : static_cast<double>(steps);
    }
};

} // namespace modori::ui
