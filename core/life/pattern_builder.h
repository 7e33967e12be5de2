#pragma once

#include "core/life/pattern.h"

#include <unordered_map>

namespace modori::life {

/// Makes a Pattern from the leaves up. Adding an empty node gives 0. It does not look for equal nodes.
class PatternBuilder {
public:
    NodeIndex addLeaf(const Leaf& leaf);
    /// The quadrants are leaves when `level` is 5, and otherwise branches of the level below.
    NodeIndex addBranch(int level, const Quadrants& quadrants);

    /// `root` is a branch of `level`, or 0. Empty margins are cut away. Throws Error above `highestLevel`.
    Pattern finish(NodeIndex root, int level) &&;

private:
    std::vector<Leaf> leaves_{Leaf{}};
    std::vector<Branch> branches_{Branch{}};
};

/// Makes a Pattern from cells that come in any order, inside Pattern::everywhere.
class PatternCanvas {
public:
    /// Brings `length` cells to life, from `first` to the right.
    void addRun(Cell first, Coordinate length);
    /// `corner` is a multiple of 16 on both axes.
    void addLeaf(Cell corner, const Leaf& leaf);

    /// For callers that must bound their memory: a leaf takes about 100 bytes here.
    [[nodiscard]] std::size_t leafCount() const { return leaves_.size(); }
    [[nodiscard]] Pattern finish() const;

private:
    struct Hash {
        std::size_t operator()(Cell cell) const noexcept;
    };

    std::unordered_map<Cell, Leaf, Hash> leaves_; ///< By their place counted in leaves.
};

} // namespace modori::life
