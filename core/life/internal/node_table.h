#pragma once

#include "core/life/pattern_builder.h"

#include <bit>

namespace modori::life {

/// Scratch space for work on patterns, in which equal nodes have the same index. So a result can be remembered by the
/// indices that it came from, and a pattern that repeats itself a billion times costs no more than one copy.
class NodeTable {
public:
    /// A node that is centred on the origin.
    struct Square {
        NodeIndex node = 0;
        int level = leafLevel + 1;
    };

    struct Hash {
        template <class Words>
        std::size_t operator()(const Words& words) const noexcept {
            std::uint64_t hash = 0;
            for (const std::uint64_t word : words) {
                hash = std::rotl((hash ^ word) * 0x9E3779B97F4A7C15U, 29);
            }
            return hash;
        }
    };

    NodeIndex leaf(const Leaf& cells);
    NodeIndex branch(int level, const Quadrants& quadrants);

    [[nodiscard]] Leaf leafAt(NodeIndex node) const { return leaves_[node]; }
    [[nodiscard]] Quadrants quadrantsOf(NodeIndex node) const { return branches_[node].quadrants; }

    Square take(const Pattern& pattern);
    /// With an empty margin, or cut down to its middle.
    Square resized(Square square, int level);
    /// Only the nodes that it uses.
    [[nodiscard]] Pattern patternOf(Square square) const;

private:
    std::vector<Leaf> leaves_{Leaf{}};
    std::vector<Branch> branches_{Branch{}};
    std::unordered_map<Leaf, NodeIndex, Hash> leafIndex_{{Leaf{}, 0}};
    std::unordered_map<std::array<NodeIndex, 5>, NodeIndex, Hash> branchIndex_;
};

} // namespace modori::life
