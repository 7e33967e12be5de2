#include "core/life/evolver.h"

#include "core/life/internal/courses/bounded_course.h"
#include "core/life/internal/courses/race.h"
#include "core/life/internal/turnstile.h"
#include "core/timeline/message.h"

#include <mutex>
#include <utility>

namespace modori::life {

class Evolver::Engines {
public:
    Engines(const Rule& rule, EngineLimits limits) : rule_(rule), limits_(limits) {}

    std::optional<Pattern> advance(const Pattern& cells, Parity parity, const BigInt& generations,
                                   const std::stop_token& stop) {
        if (!turnstile_.enter(stop)) {
            return std::nullopt;
        }
        const std::lock_guard turn(turnstile_, std::adopt_lock);

        // Until there is a new answer, a stop or an exception may leave the course anywhere.
        const std::optional<Pattern> held = std::exchange(answer_, std::nullopt);
        try {
            if (!held || !held->sharesStorageWith(cells) || (rule_.alternates() && parity != answerParity_)) {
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

private:
    Course& course() {
        if (!course_ && rule_.grid() == Grid()) {
            course_ = std::make_unique<Race>(rule_, limits_);
        } else if (!course_) {
            course_ = std::make_unique<BoundedCourse>(rule_, limits_);
        }
        return *course_;
    }

    Rule rule_;
    EngineLimits limits_;
    Turnstile turnstile_;
    std::unique_ptr<Course> course_;
    std::optional<Pattern> answer_; ///< The last one, while the course still holds it.
    Parity answerParity_ = Parity::Even;
};

Evolver::Evolver(const Rule& rule, EngineLimits limits) : engines_(std::make_unique<Engines>(rule, limits)) {}

Evolver::~Evolver() = default;

std::optional<Pattern> Evolver::advance(const Pattern& cells, const BigInt& from, const BigInt& generations,
                                        const std::stop_token& stop) {
    if (generations < 0 || generations > BigInt(1) << mostGenerationBits) {
        throw Error(Message("Life can run from 0 to 2^%1 generations at a time.", mostGenerationBits));
    }
    if (generations == 0 || cells.empty()) {
        return cells;
    }
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    return engines_->advance(cells, parityAfter(Parity::Even, from), generations, stop);
}

} // namespace modori::life
