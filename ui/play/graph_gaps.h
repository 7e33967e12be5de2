#pragma once

#include "core/timeline/session.h"

namespace modori::ui {

/// The steps of a simulation's active line that its graph lacks, with the work of reading the gauge there. Like a
/// Replay, it refers to nothing.
class GraphGaps {
public:
    /// A line of up to so many steps is read at each of them, and a longer one about as often.
    static constexpr Step resolution = 2000;

    /// `known` are the steps that have been read, in order. Nothing beyond the last of them is asked for.
    GraphGaps(const Session& game, const std::vector<Step>& known);

    [[nodiscard]] bool empty() const { return stretches_.empty(); }
    /// From the start of the line, for as long as it is let.
    [[nodiscard]] std::vector<std::pair<Place, double>> read(const std::stop_token& stop) const;

private:
    /// Places of one node, so that only running lies between them.
    struct Stretch {
        Replay toFirst;
        std::vector<Place> places;
    };

    std::vector<Stretch> stretches_;
};

} // namespace modori::ui
