#pragma once

#include "core/life/internal/node_table.h"
#include "core/life/states/cell_states.h"

#include <algorithm>

namespace modori::life {

/// The planes of some cells as trees of one level, so that they can be walked together.
class AlignedPlanes {
public:
    /// One square's node in each plane.
    using Nodes = std::array<NodeIndex, 8>;

    explicit AlignedPlanes(const CellStates& cells) {
        for (std::size_t bit = 0; bit < cells.planeCount(); ++bit) {
            level_ = std::max(level_, cells.plane(bit).level());
        }
        for (std::size_t bit = 0; bit < cells.planeCount(); ++bit) {
            root_[bit] = table_.widened(table_.take(cells.plane(bit)), level_).node;
        }
    }

    [[nodiscard]] int level() const { return level_; }
    [[nodiscard]] const Nodes& root() const { return root_; }
    [[nodiscard]] Leaf leafAt(NodeIndex node) const { return table_.leafAt(node); }
    [[nodiscard]] Nodes quadrantOf(Nodes branches, std::size_t quadrant) const {
        for (NodeIndex& node : branches) {
            node = table_.quadrantsOf(node)[quadrant];
        }
        return branches;
    }

private:
    NodeTable table_;
    Nodes root_{};
    int level_ = leafLevel + 1;
};

} // namespace modori::life
