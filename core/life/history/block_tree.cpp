#include "core/life/history/block_tree.h"

#include "core/life/pattern_builder.h"
#include "core/life/states/aligned_planes.h"

namespace modori::life::history {
namespace {

/// Joins planes into blocks, each square once.
class PlaneJoiner {
public:
    PlaneJoiner(const AlignedPlanes& planes, BlockTree& tree) : planes_(planes), tree_(tree) {}

    Branch branchOf(const AlignedPlanes::Nodes& nodes, int level) {
        Branch joined{{}, level};
        for (std::size_t quadrant = 0; quadrant < 4; ++quadrant) {
            joined.quadrants[quadrant] = nodeOf(planes_.quadrantOf(nodes, quadrant), level - 1);
        }
        return joined;
    }

private:
    NodeIndex nodeOf(const AlignedPlanes::Nodes& nodes, int level) {
        if (nodes == AlignedPlanes::Nodes{}) {
            return 0;
        }
        if (level == leafLevel) {
            return tree_.leaf({planes_.leafAt(nodes[0]), planes_.leafAt(nodes[1]), planes_.leafAt(nodes[2])});
        }
        NodeIndex& known = joined_[nodes];
        known = known != 0 ? known : tree_.branch(branchOf(nodes, level));
        return known;
    }

    const AlignedPlanes& planes_;
    BlockTree& tree_;
    std::map<AlignedPlanes::Nodes, NodeIndex> joined_;
};

/// Copies one plane out of the blocks, each square once.
class PlaneCopier {
public:
    PlaneCopier(const BlockTree& tree, std::size_t bit) : tree_(tree), bit_(bit) {}

    Pattern patternOf(const Branch& root) && {
        const NodeIndex copy = copyOf(root);
        return std::move(builder_).finish(copy, root.level);
    }

private:
    NodeIndex copyOf(Branch square) {
        const bool ofLeaves = square.level == leafLevel + 1;
        for (NodeIndex& child : square.quadrants) {
            const auto [entry, isNew] = (ofLeaves ? leaves_ : branches_).try_emplace(child, 0);
            NodeIndex& copy = entry->second;
            if (isNew && child != 0) {
                copy = ofLeaves ? builder_.addLeaf(tree_.blockAt(child)[bit_])
                                : copyOf({tree_.quadrantsOf(child), square.level - 1});
            }
            child = copy;
        }
        return builder_.addBranch(square.level, square.quadrants);
    }

    const BlockTree& tree_;
    std::size_t bit_;
    PatternBuilder builder_;
    std::unordered_map<NodeIndex, NodeIndex> leaves_;
    std::unordered_map<NodeIndex, NodeIndex> branches_;
};

} // namespace

BlockTree::BlockTree() {
    blocks_.enter({});
    branches_.enter({});
}

Branch BlockTree::rootOf(const CellStates& cells) {
    const AlignedPlanes planes(cells);
    return PlaneJoiner(planes, *this).branchOf(planes.root(), planes.level());
}

CellStates BlockTree::cellsOf(const Branch& root) const {
    const auto plane = [&](std::size_t bit) { return PlaneCopier(*this, bit).patternOf(root); };
    return {plane(0), {plane(1), plane(2)}};
}

Branch BlockTree::widened(Branch root, int level) {
    for (; root.level < level; ++root.level) {
        for (std::size_t quadrant = 0; quadrant < 4; ++quadrant) {
            Branch corner{{}, root.level};
            corner.quadrants[3 - quadrant] = root.quadrants[quadrant];
            root.quadrants[quadrant] = branch(corner);
        }
    }
    return root;
}

} // namespace modori::life::history
