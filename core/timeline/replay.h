#pragma once

#include "core/timeline/history.h"
#include "core/timeline/rules.h"

#include <functional>
#include <map>

namespace modori {

struct Checkpoint {
    Place place;
    Moment moment;
};

/// The work of getting from a known state to another place. It is a value that refers to nothing,
/// so it can be run on another thread while the history changes.
class Replay {
public:
    [[nodiscard]] const Checkpoint& origin() const { return origin_; }

    /// Told of every state on the way, and what share of the steps is then done.
    using Watcher = std::function<void(const Checkpoint& passed, double progress)>;

    /// The states worth keeping that were passed, in order. The last is the goal, unless it was stopped.
    /// Throws Error when a simulation cannot go on.
    [[nodiscard]] std::vector<Checkpoint> run(const std::stop_token& stop = {}, const Watcher& watch = {}) const;

private:
    friend class Checkpoints;

    struct Leg {
        Place to;
        Step runLength = 0;
        std::string move;
        std::vector<Draw> draws;
    };

    Checkpoint origin_;
    std::vector<Leg> legs_;
    Step interval_ = 1;
    std::size_t memoryAllowed_ = 0;
};

/// A sparse cache of states, from which any place of the tree can be recomputed.
/// It keeps every 64th step, and doubles that interval whenever it outgrows its memory budget.
class Checkpoints {
public:
    static constexpr std::size_t defaultBudget = std::size_t{256} << 20U;

    explicit Checkpoints(PositionPtr start, std::size_t budget = defaultBudget);

    [[nodiscard]] const PositionPtr& start() const { return kept_.begin()->second.position; }
    [[nodiscard]] std::size_t memoryUsed() const { return memoryUsed_; }

    /// Keeps the state if its step is one of the sparse ones.
    void offer(const Checkpoint& checkpoint);

    /// The shortest way to `goal`, from a checkpoint or from `recent`.
    [[nodiscard]] Replay plan(const History& history, Place goal, const Checkpoint& recent) const;

private:
    [[nodiscard]] std::optional<Checkpoint> latestUpTo(Place place, const Checkpoint& recent) const;

    std::map<Place, Moment> kept_;
    Step interval_ = 64;
    std::size_t budget_;
    std::size_t memoryUsed_ = 0;
};

} // namespace modori
