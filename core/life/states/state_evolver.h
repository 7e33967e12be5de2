#pragma once

#include "core/life/internal/courses/course.h"
#include "core/life/internal/turnstile.h"
#include "core/life/states/family.h"

namespace modori::life {

/// An Evolver for any rule, and what that is made of. Calls from several threads take turns.
class StateEvolver {
public:
    explicit StateEvolver(AnyRule rule, EngineLimits limits = {}) : rule_(std::move(rule)), limits_(limits) {}

    /// As Evolver::advance.
    std::optional<CellStates> advance(const CellStates& cells, const BigInt& from, const BigInt& generations,
                                      const std::stop_token& stop = {});

private:
    Course& course();

    AnyRule rule_;
    EngineLimits limits_;
    Turnstile turnstile_;
    std::unique_ptr<Course> course_;
    std::optional<CellStates> answer_; ///< The last one, while the course still holds it.
    Parity answerParity_ = Parity::Even;
};

} // namespace modori::life
