#include "core/life/states/state_evolver.h"

namespace modori::life {

std::optional<CellStates> StateEvolver::advance(const CellStates& cells, const BigInt& from, const BigInt& generations,
                                                const std::stop_token& stop) {
    // The Evolver also words the refusal of a run that is too long.
    if (!engine_ || generations < 0 || generations > BigInt(1) << mostGenerationBits) {
        return twoStates_.advance(cells.plane(0), from, generations, stop);
    }
    if (generations == 0) {
        return cells;
    }
    if (!turnstile_.enter(stop)) {
        return std::nullopt;
    }
    const std::lock_guard turn(turnstile_, std::adopt_lock);
    return engine_->advance(cells, from, generations, stop);
}

} // namespace modori::life
