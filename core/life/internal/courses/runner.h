#pragma once

#include "core/life/internal/hashlife/hash_engine.h"
#include "core/life/internal/tiles/tile_engine.h"

namespace modori::life {

using Seconds = std::chrono::duration<double>;

/// An engine as a race sees it: it runs in laps, and sizes them itself to take about the time it is asked for.
class Runner {
public:
    struct Lap {
        BigInt most; ///< Generations.
        Parity start = Parity::Even;
        Seconds aim{};
        hashlife::Allowance allowance;
    };

    Runner(AnyRule rule, EngineLimits limits) : rule_(std::move(rule)), limits_(limits) {}
    virtual ~Runner() = default;
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    /// False when it was stopped, or the cells do not suit this engine.
    virtual bool load(const CellStates& cells, Parity parity, const std::stop_token& stop) = 0;
    /// How many generations it did, which may be none.
    virtual BigInt run(const Lap& lap) = 0;
    /// Whether it can go no further, though its pattern is right.
    [[nodiscard]] virtual bool exhausted() const { return false; }
    /// Nothing when it was stopped.
    virtual std::optional<CellStates> cells(const std::stop_token& stop) = 0;
    /// Frees what will be of no use after the next load.
    virtual void rest() {}

protected:
    [[nodiscard]] const AnyRule& rule() const { return rule_; }
    [[nodiscard]] EngineLimits limits() const { return limits_; }

private:
    AnyRule rule_;
    EngineLimits limits_;
};

class TileRunner final : public Runner {
public:
    using Runner::Runner;

    bool load(const CellStates& cells, Parity parity, const std::stop_token& stop) override;
    BigInt run(const Lap& lap) override;
    [[nodiscard]] bool exhausted() const override { return engine_->full(); }
    std::optional<CellStates> cells(const std::stop_token& /*stop*/) override { return engine_->cells(); }
    void rest() override { engine_.reset(); }

private:
    std::unique_ptr<BruteForce> engine_;
    std::uint64_t lapLength_ = 0;
};

class HashRunner final : public Runner {
public:
    /// `tree` is null for two states.
    HashRunner(const AnyRule& rule, std::shared_ptr<const RuleTree> tree, EngineLimits limits)
        : Runner(rule, limits), tree_(std::move(tree)) {}

    bool load(const CellStates& cells, Parity parity, const std::stop_token& stop) override;
    BigInt run(const Lap& lap) override;
    std::optional<CellStates> cells(const std::stop_token& stop) override;

private:
    std::shared_ptr<const RuleTree> tree_;
    std::optional<hashlife::HashEngine> engine_;
    std::size_t exponent_ = 3; ///< A lap is this power of two.
    BigInt sinceLoad_;
    Seconds lastLap_{};
};

} // namespace modori::life
