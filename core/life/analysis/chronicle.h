#pragma once

#include "core/life/states/state_evolver.h"

#include <unordered_map>

namespace modori::life {

/// Every generation of a specimen is gone through cell by cell, so it may not grow beyond this.
inline constexpr std::uint64_t mostCellsIdentified = std::uint64_t{1} << 22U;
/// Each generation leaves about 70 bytes behind.
inline constexpr std::uint64_t mostGenerationsIdentified = 10'000'000;

/// A pattern to be studied. Its age is counted from here, and `generation` matters only under a B0 rule.
struct Specimen {
    Rule rule = Rule::conway();
    Pattern cells;
    BigInt generation;
    std::shared_ptr<const Family> family{}; ///< As in a PatternFile, like the planes.
    std::vector<Pattern> planes{};

    /// History's marks and trail change nothing, so without walls it is studied as its live cells.
    static Specimen of(const AnyRule& rule, const CellStates& cells, const BigInt& generation);
    /// False when it was stopped. `evolver` has its rule.
    bool advance(StateEvolver& evolver, std::uint64_t generations, const std::stop_token& stop);
};

/// From the age `start`, a pattern comes back after every `period`, moved by `travel`.
struct Recurrence {
    std::uint64_t start = 0;
    std::uint64_t period = 1;
    Cell travel;

    bool operator==(const Recurrence&) const = default;
};

/// Tells one set of cells from another without keeping them.
struct Fingerprint {
    std::uint64_t shape = 0; ///< The same wherever the cells are moved.
    std::uint64_t population = 0;
    Cell corner;

    bool operator==(const Fingerprint&) const = default;
};

/// Throws Error for a pattern that is too large or too far out.
Fingerprint fingerprintOf(const Pattern& cells);

/// Runs a specimen a generation at a time, and notices the first that is an earlier one again.
/// Where the board's edges tell one place from another, it must come back unmoved.
class Chronicle {
public:
    /// `evolver` has the specimen's rule, and must outlive this.
    Chronicle(StateEvolver& evolver, const Specimen& specimen);

    /// False when it was stopped.
    bool advance(const std::stop_token& stop);
    /// Until it recurs, is that old, or is stopped.
    void advanceTo(std::uint64_t oldest, const std::stop_token& stop);

    [[nodiscard]] std::uint64_t age() const { return past_.size() - 1; }
    [[nodiscard]] const Specimen& present() const { return present_; }
    /// By age, the present included.
    [[nodiscard]] std::span<const Fingerprint> past() const { return past_; }
    [[nodiscard]] const std::optional<Recurrence>& recurrence() const { return recurrence_; }

private:
    void record(const std::stop_token& stop);

    StateEvolver* evolver_;
    Specimen first_;
    Specimen present_;
    std::vector<Fingerprint> past_;
    std::unordered_multimap<std::uint64_t, std::uint64_t> agesByKey_;
    std::optional<Recurrence> recurrence_;
};

} // namespace modori::life
