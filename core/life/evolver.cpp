#include "core/life/evolver.h"

#include "core/life/states/state_evolver.h"

namespace modori::life {

class Evolver::Engines : public StateEvolver {
public:
    using StateEvolver::StateEvolver;
};

Evolver::Evolver(const Rule& rule, EngineLimits limits)
    : engines_(std::make_unique<Engines>(AnyRule{rule, nullptr}, limits)) {}

Evolver::~Evolver() = default;

std::optional<Pattern> Evolver::advance(const Pattern& cells, const BigInt& from, const BigInt& generations,
                                        const std::stop_token& stop) {
    const auto next = engines_->advance(cells, from, generations, stop);
    return next ? std::optional(next->plane(0)) : std::nullopt;
}

} // namespace modori::life
