#pragma once

#include "core/life/internal/courses/course.h"
#include "core/life/internal/courses/runner.h"

namespace modori::life {

/// Runs the unbounded plane with whichever engine is faster. Nothing in a pattern says which that will be, and it
/// changes as chaos settles, so it is measured: one engine leads, and now and then the other is given a trial from
/// the same cells. Trials are paid for out of a small share of the leader's time, and grow longer and rarer.
class Race final : public Course {
public:
    /// `tree` is null for two states.
    Race(const AnyRule& rule, std::shared_ptr<const RuleTree> tree, EngineLimits limits);

    void start(const CellStates& cells, Parity parity) override;
    std::optional<CellStates> advance(const BigInt& generations, const std::stop_token& stop) override;

private:
    /// Generations against time.
    struct Progress {
        double generations = 0;
        Seconds time{};

        [[nodiscard]] double speed() const { return generations / std::max(time.count(), 1e-9); }
    };

    void loadLeader(const CellStates& cells, const std::stop_token& stop);
    void lead(const std::stop_token& stop);
    [[nodiscard]] Seconds trialDue() const;
    void holdTrial(Seconds length, const std::stop_token& stop);
    bool challengerWins(const CellStates& cells, Seconds length, const std::stop_token& stop);
    void changeLeader();
    void count(const BigInt& generations);

    TileRunner tiles_;
    HashRunner hashLife_;
    Runner* leader_ = &tiles_;
    Runner* challenger_ = &hashLife_;

    std::optional<CellStates> unloaded_;
    Parity parity_ = Parity::Even;
    BigInt remaining_;

    Progress recent_; ///< The leader's, with the older laps fading.
    Seconds led_{};   ///< By this leader.
    Seconds tried_{}; ///< Against this leader.
    Seconds shortestTrial_{};
};

} // namespace modori::life
