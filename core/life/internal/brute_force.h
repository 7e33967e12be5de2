#pragma once

#include "core/life/evolver.h"
#include "core/life/states/family.h"
#include "core/timeline/message.h"

#include <stop_token>

namespace modori::life {

/// An engine that computes every generation, of the tiles near a change. One thread at a time may use it.
class BruteForce {
public:
    virtual ~BruteForce() = default;

    /// Returns how many generations were done: fewer when it was stopped or is `full()`. Once the whole pattern repeats
    /// with a short period, any number of generations takes no time.
    virtual std::uint64_t run(std::uint64_t generations, const std::stop_token& stop = {}) = 0;
    /// Whether the last run ended because going on would pass the memory budget. `cells()` is still right.
    [[nodiscard]] virtual bool full() const = 0;
    [[nodiscard]] virtual CellStates cells() = 0;
};

/// `parity` is that of the generation that `cells` are. Throws Error when they do not fit the budget.
std::unique_ptr<BruteForce> bruteForceFor(const CellStates& cells, const AnyRule& rule, Parity parity,
                                          EngineLimits limits);

inline Error outOfBudget() {
    return Error(Message("The pattern has grown too large for the memory that Life may use."));
}

} // namespace modori::life
