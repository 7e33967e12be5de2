#pragma once

#include "core/life/evolver.h"
#include "core/life/states/cell_states.h"
#include "core/timeline/message.h"

namespace modori::life {

/// Takes cells with states through time. What it remembers changes how long an answer takes, and never the answer.
class StateEngine {
public:
    virtual ~StateEngine() = default;

    /// Nothing when it was stopped. Throws Error when the memory budget is not enough. One call is made at a time.
    virtual std::optional<CellStates> advance(const CellStates& cells, const BigInt& from, const BigInt& generations,
                                              const std::stop_token& stop) = 0;
};

/// What a rule of more than two states has beyond a Rule, which still gives its board.
class Family {
public:
    virtual ~Family() = default;

    /// From 3 to 256.
    [[nodiscard]] virtual unsigned stateCount() const = 0;
    [[nodiscard]] virtual Message nameOf(CellState state) const = 0;
    /// Without the board.
    [[nodiscard]] virtual std::string spelling(const Rule& rule) const = 0;
    [[nodiscard]] virtual std::unique_ptr<StateEngine> engine(const Rule& rule, EngineLimits limits) const = 0;
};

/// A rule of any number of states.
struct AnyRule {
    Rule rule = Rule::conway();
    std::shared_ptr<const Family> family; ///< Null for two states.

    /// As Rule::parse, and also "LifeHistory" or "B36/S23History:T30,20".
    static AnyRule parse(std::string_view spelling);
    [[nodiscard]] std::string spelling() const;
    [[nodiscard]] unsigned stateCount() const { return family ? family->stateCount() : 2; }

    bool operator==(const AnyRule&) const = default;
};

/// Of a View or a PatternFile.
template <class Holder>
AnyRule ruleOf(const Holder& holder) {
    return {holder.rule, holder.family};
}

} // namespace modori::life
