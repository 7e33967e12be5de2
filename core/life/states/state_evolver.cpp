#include "core/life/states/state_evolver.h"

#include "core/life/internal/courses/brute_course.h"
#include "core/life/internal/courses/race.h"

#include <utility>

namespace modori::life {

std::optional<CellStates> StateEvolver::advance(const CellStates& cells, const BigInt& from, const BigInt& generations,
                                                const std::stop_token& stop) {
    if (generations < 0 || generations > BigInt(1) << mostGenerationBits) {
        throw Error(Message("Life can run from 0 to 2^%1 generations at a time.", mostGenerationBits));
    }
    if (generations == 0 || cells.planes().back().empty()) {
        return cells;
    }
    if (stop.stop_requested() || !turnstile_.enter(stop)) {
        return std::nullopt;
    }
    const std::lock_guard turn(turnstile_, std::adopt_lock);

    // Until there is a new answer, a stop or an exception may leave the course anywhere.
    const std::optional<CellStates> held = std::exchange(answer_, std::nullopt);
    const Parity parity = parityAfter(Parity::Even, from);
    try {
        if (!held || !held->sharesStorageWith(cells) || (rule_.rule.alternates() && parity != answerParity_)) {
            course().start(cells, parity);
        }
        answer_ = course().advance(generations, stop);
    } catch (const std::bad_alloc&) {
        course_.reset();
        throw Error(Message("The computer has no more memory for this pattern."));
    }
    answerParity_ = parityAfter(parity, generations);
    return answer_;
}

Course& StateEvolver::course() {
    if (!course_) {
        const bool endless = rule_.rule.grid() == Grid();
        auto tree = endless && rule_.family ? rule_.family->tree(rule_.rule) : nullptr;
        if (tree || (endless && !rule_.family)) {
            course_ = std::make_unique<Race>(rule_, std::move(tree), limits_);
        } else {
            course_ = std::make_unique<BruteCourse>(rule_, limits_);
        }
    }
    return *course_;
}

} // namespace modori::life
