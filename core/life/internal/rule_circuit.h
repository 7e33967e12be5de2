#pragma once

#include "core/life/rule.h"

#include <vector>

namespace modori::life {

/// A rule's table as logic gates, which rule_kernel-inl.h applies to every bit of a vector at once.
class RuleCircuit {
public:
    /// From the quickest to the most general.
    enum class Kind : std::uint8_t { Conway, Totalistic, Diagram };

    /// By the number of live neighbours: all ones where the cell lives next, and otherwise 0.
    using Outcomes = std::array<std::uint64_t, 9>;

    /// A value in the decision diagram: `dead`, `alive`, one of the nine cells, or the result of a decision.
    using Wire = std::uint8_t;
    static constexpr Wire dead = 0;
    static constexpr Wire alive = 1;
    static constexpr Wire firstCell = 2; ///< The nine follow in reading order.
    static constexpr Wire firstDecision = firstCell + 9;
    /// The nine levels of a reduced diagram hold at most 1, 2, 4, 8, 16, 32, 64, 12 and 2 decisions.
    static constexpr std::size_t mostWires = firstDecision + 141;

    struct Decision {
        Wire cell = firstCell;
        Wire ifAlive = dead;
        Wire ifDead = dead;

        bool operator==(const Decision&) const = default;
    };

    explicit RuleCircuit(const Rule::Table& table);

    /// The quickest kind that can express the table. Every later kind can too.
    [[nodiscard]] Kind kind() const { return kind_; }

    [[nodiscard]] const Outcomes& births() const { return births_; }
    [[nodiscard]] const Outcomes& survivals() const { return survivals_; }

    /// Decision i drives the wire `firstDecision + i`, and reads only earlier wires.
    [[nodiscard]] std::span<const Decision> decisions() const { return decisions_; }
    [[nodiscard]] Wire output() const { return output_; }

private:
    Wire decide(const Rule::Table& table, std::size_t known, int cellsKnown);

    Kind kind_ = Kind::Diagram;
    Outcomes births_{};
    Outcomes survivals_{};
    std::vector<Decision> decisions_;
    Wire output_ = dead;
};

} // namespace modori::life
