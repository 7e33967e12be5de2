#include "core/life/internal/rule_circuit.h"

#include <algorithm>

namespace modori::life {

RuleCircuit::RuleCircuit(const Rule::Table& table) {
    constexpr std::uint64_t yes = ~std::uint64_t{0};
    const auto outcomeOf = [this](std::size_t index) -> std::uint64_t& {
        const auto block = static_cast<Neighbourhood>(index);
        return (centreLives(block) ? survivals_ : births_)[liveNeighbours(block)];
    };
    for (std::size_t index = 0; index < neighbourhoodCount; ++index) {
        outcomeOf(index) = table[index] ? yes : 0;
    }
    bool totalistic = true;
    for (std::size_t index = 0; index < neighbourhoodCount; ++index) {
        totalistic = totalistic && table[index] == (outcomeOf(index) == yes);
    }
    if (totalistic) {
        const bool conway = births_ == Outcomes{0, 0, 0, yes} && survivals_ == Outcomes{0, 0, yes, yes};
        kind_ = conway ? Kind::Conway : Kind::Totalistic;
    }
    output_ = decide(table, 0, 0);
}

/// The wire that gives the outcome once the first cells of the block are `known`. A decision that changes nothing is
/// left out, and one that was made before is used again.
RuleCircuit::Wire RuleCircuit::decide(const Rule::Table& table, std::size_t known, int cellsKnown) {
    if (cellsKnown == 9) {
        return table[known] ? alive : dead;
    }
    const Decision decision{.cell = static_cast<Wire>(firstCell + cellsKnown),
                            .ifAlive = decide(table, (2 * known) + 1, cellsKnown + 1),
                            .ifDead = decide(table, 2 * known, cellsKnown + 1)};
    if (decision.ifAlive == decision.ifDead) {
        return decision.ifAlive;
    }
    if (decision.ifAlive == alive && decision.ifDead == dead) {
        return decision.cell;
    }
    const auto position = std::ranges::find(decisions_, decision) - decisions_.begin();
    if (position == std::ssize(decisions_)) {
        decisions_.push_back(decision);
    }
    return static_cast<Wire>(firstDecision + position);
}

} // namespace modori::life
