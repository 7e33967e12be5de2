#pragma once

#include "core/life/pattern.h"
#include "core/life/rule.h"

#include <stop_token>

namespace modori::life {

/// One advance lasts at most 2 to this power generations, because HashLife recurses once for each bit.
inline constexpr std::size_t mostGenerationBits = 4096;

struct EngineLimits {
    std::size_t memory = std::size_t{1} << 30U;
    int threads = 0; ///< 0 for one a core.
};

/// Runs patterns under one rule, choosing the engine by itself. It keeps what the engines have learnt from one call to
/// the next, which changes how long an answer takes and never the answer. Calls from several threads take turns.
class Evolver {
public:
    explicit Evolver(const Rule& rule, EngineLimits limits = {});
    ~Evolver();
    Evolver(const Evolver&) = delete;
    Evolver& operator=(const Evolver&) = delete;

    /// The cells `generations` after generation `from`, whose parity matters under a B0 rule.
    /// Nothing when it was stopped. Throws Error when the pattern cannot be held within the memory budget.
    std::optional<Pattern> advance(const Pattern& cells, const BigInt& from, const BigInt& generations,
                                   const std::stop_token& stop = {});

private:
    class Engines;
    std::unique_ptr<Engines> engines_;
};

} // namespace modori::life
