#include "core/life/states/rule_tree.h"

#include "core/timeline/message.h"

#include <algorithm>

namespace modori::life {

RuleTree::Node RuleTree::Builder::add(const Entries& entries) {
    const std::size_t hash = std::hash<Entries>()(entries);
    for (auto [known, end] = byHash_.equal_range(hash); known != end; ++known) {
        if (entries_.compare(known->second, entries.size(), entries) == 0) {
            return known->second;
        }
    }
    if (entries_.size() + entries.size() > mostEntries) {
        throw Error(Message("The rule is too large: its tree would have more than %1 entries.", mostEntries));
    }
    const auto node = static_cast<Node>(entries_.size());
    entries_ += entries;
    byHash_.emplace(hash, node);
    return node;
}

std::shared_ptr<const RuleTree> RuleTree::Builder::finish(Node root, std::span<const Cell> order) && {
    auto tree = std::make_shared<RuleTree>();
    tree->stateCount_ = stateCount_;
    tree->order_.assign(order.begin(), order.end());
    tree->entries_ = std::move(entries_);
    tree->root_ = root;
    return tree;
}

std::shared_ptr<const RuleTree> RuleTree::ofKinds(std::span<const std::size_t> kindOfState, const Outcome& outcome) {
    Builder builder(static_cast<unsigned>(kindOfState.size()));
    std::vector<unsigned> neighbours(std::ranges::max(kindOfState) + 1);
    const std::function<Node(std::size_t)> nodeAt = [&](std::size_t depth) {
        const Cell cell = mooreOrder[depth];
        const bool isLast = cell == Cell{};
        const unsigned bit = 1U << (4 - (3 * cell.y) - cell.x);
        Entries byKind;
        for (std::size_t kind = 0; !isLast && kind < neighbours.size(); ++kind) {
            neighbours[kind] ^= bit;
            byKind += nodeAt(depth + 1);
            neighbours[kind] ^= bit;
        }
        Entries entries;
        for (std::size_t state = 0; state < kindOfState.size(); ++state) {
            entries += isLast ? Node{outcome(static_cast<CellState>(state), neighbours)} : byKind[kindOfState[state]];
        }
        return builder.add(entries);
    };
    const Node root = nodeAt(0);
    return std::move(builder).finish(root, mooreOrder);
}

template <std::size_t Depth>
void RuleTree::stepAt(const CellState* cells, std::ptrdiff_t stride, std::span<const std::uint16_t> places,
                      CellState* next) const {
    std::array<const CellState*, Depth> shifted{};
    std::ranges::transform(order_, shifted.begin(),
                           [&](Cell cell) { return cells + (cell.y * stride) + cell.x + stride + 1; });
    const Node* const entries = entries_.data();
    const std::size_t root = root_;
    for (const std::uint16_t place : places) {
        std::size_t node = root;
        for (const CellState* neighbours : shifted) {
            node = entries[node + neighbours[place - stride - 1]];
        }
        next[place] = static_cast<CellState>(node);
    }
}

void RuleTree::step(const CellState* cells, std::ptrdiff_t stride, std::span<const std::uint16_t> places,
                    CellState* next) const {
    constexpr std::array steps{&RuleTree::stepAt<3>, &RuleTree::stepAt<5>, &RuleTree::stepAt<7>, &RuleTree::stepAt<9>};
    (this->*steps[(order_.size() - 3) / 2])(cells, stride, places, next);
}

} // namespace modori::life
