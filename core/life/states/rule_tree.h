#pragma once

#include "core/life/states/cell_states.h"

#include <functional>
#include <string>
#include <unordered_map>

namespace modori::life {

/// A rule of the nearest cells, as a decision diagram: the state of each cell in turn picks the next node, and the last
/// picks the new state.
class RuleTree {
public:
    /// A node is the place of its first entry. It has one for each state.
    using Node = char32_t;
    using Entries = std::u32string;

    /// 64 MiB.
    static constexpr std::size_t mostEntries = std::size_t{1} << 24U;
    /// As in a rule file's @TREE.
    static constexpr std::array<Cell, 9> mooreOrder{
        {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {0, 0}}};

    /// Makes one from the last decision up. Equal nodes are shared.
    class Builder {
    public:
        explicit Builder(unsigned stateCount) : stateCount_(stateCount) {}

        /// Throws Error past `mostEntries`.
        Node add(const Entries& entries);
        /// `order` is of 3, 5, 7 or 9 cells.
        std::shared_ptr<const RuleTree> finish(Node root, std::span<const Cell> order) &&;

    private:
        unsigned stateCount_;
        Entries entries_;
        std::unordered_multimap<std::size_t, Node> byHash_;
    };

    /// For a rule that sorts neighbours into a few kinds. `outcome` is given, for each kind, the Neighbourhood of the
    /// cells that are of it.
    using Outcome = std::function<CellState(CellState centre, std::span<const unsigned> neighboursOfKind)>;
    static std::shared_ptr<const RuleTree> ofKinds(std::span<const std::size_t> kindOfState, const Outcome& outcome);

    [[nodiscard]] unsigned stateCount() const { return stateCount_; }

    /// The cells that it looks at.
    [[nodiscard]] std::span<const Cell> order() const { return order_; }

    /// Sets `next` at each of the places, which are not on the rim of `cells`. In both, rows are `stride` apart.
    void step(const CellState* cells, std::ptrdiff_t stride, std::span<const std::uint16_t> places,
              CellState* next) const;

private:
    template <std::size_t Depth>
    void stepAt(const CellState* cells, std::ptrdiff_t stride, std::span<const std::uint16_t> places,
                CellState* next) const;

    unsigned stateCount_ = 2;
    std::vector<Cell> order_;
    Entries entries_;
    Node root_ = 0;
};

} // namespace modori::life
