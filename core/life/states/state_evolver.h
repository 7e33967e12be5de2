#pragma once

#include "core/life/internal/turnstile.h"
#include "core/life/states/family.h"

namespace modori::life {

/// An Evolver for a rule of any number of states. Two states go straight to the two-state engines.
class StateEvolver {
public:
    explicit StateEvolver(const AnyRule& rule, EngineLimits limits = {})
        : twoStates_(rule.rule, limits), engine_(rule.family ? rule.family->engine(rule.rule, limits) : nullptr) {}

    /// As Evolver::advance.
    std::optional<CellStates> advance(const CellStates& cells, const BigInt& from, const BigInt& generations,
                                      const std::stop_token& stop = {});

private:
    Evolver twoStates_;
    std::unique_ptr<StateEngine> engine_;
    Turnstile turnstile_;
};

} // namespace modori::life
