#pragma once

#include "core/life/analysis/ash.h"

namespace modori::life {

/// What becomes of a specimen. Ages are counted from its own generation.
struct Fate {
    enum class Kind : std::uint8_t {
        Unknown, ///< Nothing was found by the age `start`.
        Dies,
        Repeats,
        Scatters, ///< Into objects that never meet again, some of which fly away from the others.
        Grows,    ///< Seen from `start` to twice that age, not proved.
    };

    Kind kind = Kind::Unknown;
    std::uint64_t start = 0;      ///< The first age at which it is so.
    std::uint64_t population = 0; ///< At that age.
    std::uint64_t period = 0;     ///< When it repeats or grows.
    std::uint64_t gain = 0;       ///< In cells a period, when it grows.
    Cell travel;
    std::string apgcode;       ///< Of all that repeats.
    std::vector<Tally> census; ///< Empty if there is too much to count.
};

/// Runs the specimen until its fate is known, it is that old, or it is stopped. Throws Error if it grows too large.
Fate fateOf(const Specimen& specimen, std::uint64_t oldest, const std::stop_token& stop = {}, EngineLimits limits = {});

} // namespace modori::life
