#pragma once

#include "core/life/internal/rule_circuit.h"
#include "core/life/pattern.h"

namespace modori::life::history {

/// 16x16 cells, as a leaf for each bit of their states.
using Block = std::array<Leaf, 3>;

/// Runs a square of 32x32 cells, a row of a plane to a word.
class SquareStepper {
public:
    explicit SquareStepper(const Rule& rule);

    /// The middle of four quadrants after up to 8 generations.
    [[nodiscard]] Block middleAfter(const std::array<Block, 4>& quadrants, int generations) const;

private:
    static constexpr std::size_t side = std::size_t{2} * leafSide;
    using Rows = std::array<std::uint32_t, side>;

    /// For each cell, the one at this place of its 3x3 block, in reading order.
    static Rows neighbourAt(const Rows& cells, std::size_t place);
    [[nodiscard]] Rows besideAny(const Rows& cells) const;
    [[nodiscard]] Rows livingNext(const Rows& live) const;

    RuleCircuit circuit_;
    unsigned neighbours_;
};

} // namespace modori::life::history
