#pragma once

#include "core/life/history/square_stepper.h"
#include "core/life/internal/numbering.h"
#include "core/life/states/cell_states.h"

namespace modori::life::history {

/// Quadtrees of Blocks, in which equal squares are the same node. As in a Pattern, 0 is the empty square.
class BlockTree {
public:
    BlockTree();

    NodeIndex leaf(const Block& block) { return blocks_.enter(block).number; }
    NodeIndex branch(const Branch& square) {
        return square.quadrants == Quadrants{} ? 0 : branches_.enter(square).number;
    }
    [[nodiscard]] Block blockAt(NodeIndex node) const { return blocks_.keys()[node]; }
    [[nodiscard]] Quadrants quadrantsOf(NodeIndex node) const { return branches_.keys()[node].quadrants; }
    [[nodiscard]] std::size_t blockCount() const { return blocks_.keys().size(); }
    [[nodiscard]] std::size_t branchCount() const { return branches_.keys().size(); }

    /// A root is centred on the origin.
    Branch rootOf(const CellStates& cells);
    [[nodiscard]] CellStates cellsOf(const Branch& root) const;
    /// With an empty margin, up to `level`.
    Branch widened(Branch root, int level);

private:
    Numbering<Block> blocks_;
    Numbering<Branch> branches_;
};

} // namespace modori::life::history
