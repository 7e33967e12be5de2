#include "core/life/internal/node_table.h"

#include "core/life/internal/pattern_tree.h"

#include <algorithm>

namespace modori::life {

NodeIndex NodeTable::leaf(const Leaf& cells) {
    const auto [entry, isNew] = leafIndex_.try_emplace(cells, static_cast<NodeIndex>(leaves_.size()));
    if (isNew) {
        leaves_.push_back(cells);
    }
    return entry->second;
}

NodeIndex NodeTable::branch(int level, const Quadrants& quadrants) {
    if (quadrants == Quadrants{}) {
        return 0;
    }
    const std::array key{quadrants[0], quadrants[1], quadrants[2], quadrants[3], static_cast<NodeIndex>(level)};
    const auto [entry, isNew] = branchIndex_.try_emplace(key, static_cast<NodeIndex>(branches_.size()));
    if (isNew) {
        branches_.push_back({quadrants, level});
    }
    return entry->second;
}

NodeTable::Square NodeTable::take(const Pattern& pattern) {
    std::vector<NodeIndex> leafHere(pattern.leaves().size());
    std::ranges::transform(pattern.leaves(), leafHere.begin(), [this](const Leaf& cells) { return leaf(cells); });
    std::vector<NodeIndex> branchHere;
    branchHere.reserve(pattern.branches().size());
    for (auto [quadrants, level] : pattern.branches()) {
        for (NodeIndex& child : quadrants) {
            child = level <= leafLevel + 1 ? leafHere[child] : branchHere[child];
        }
        branchHere.push_back(branch(level, quadrants));
    }
    return {branchHere[pattern.root()], pattern.level()};
}

NodeTable::Square NodeTable::resized(Square square, int level) {
    for (; square.level < level; ++square.level) {
        const Quadrants inner = quadrantsOf(square.node);
        Quadrants outer{};
        for (std::size_t quadrant = 0; quadrant < 4; ++quadrant) {
            Quadrants corner{};
            corner[3 - quadrant] = inner[quadrant];
            outer[quadrant] = branch(square.level, corner);
        }
        square.node = branch(square.level + 1, outer);
    }
    for (; square.level > level; --square.level) {
        square.node = branch(square.level - 1, middleOf(quadrantsOf(square.node), branches_));
    }
    return square;
}

// Children come before their parents, so one pass down finds the nodes in use and one pass up copies them.
Pattern NodeTable::patternOf(Square square) const {
    constexpr NodeIndex inUse = 1;
    std::vector<NodeIndex> leafThere(leaves_.size());
    std::vector<NodeIndex> branchThere(branches_.size());
    const auto childrenOf = [&](const Branch& parent) -> auto& {
        return parent.level == leafLevel + 1 ? leafThere : branchThere;
    };
    branchThere[square.node] = inUse;
    for (NodeIndex node = square.node; node > 0; --node) {
        for (const NodeIndex child : branches_[node].quadrants) {
            childrenOf(branches_[node])[child] |= branchThere[node];
        }
    }

    PatternBuilder builder;
    for (std::size_t node = 0; node < leaves_.size(); ++node) {
        leafThere[node] = leafThere[node] == inUse ? builder.addLeaf(leaves_[node]) : 0;
    }
    branchThere[0] = 0;
    for (NodeIndex node = 1; node <= square.node; ++node) {
        if (Branch copy = branches_[node]; branchThere[node] == inUse) {
            for (NodeIndex& child : copy.quadrants) {
                child = childrenOf(copy)[child];
            }
            branchThere[node] = builder.addBranch(copy.level, copy.quadrants);
        }
    }
    return std::move(builder).finish(branchThere[square.node], square.level);
}

} // namespace modori::life
