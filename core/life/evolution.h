#pragma once

#include "core/life/rule.h"

#include <stop_token>

namespace modori::life {

using Generation = std::uint64_t;

/// The cells that many generations on. Nothing when it was stopped.
/// Once the pattern is seen to repeat in place, whole periods are skipped, so ash can be run for any time at all.
std::optional<Cells> evolve(Cells cells, const Rule& rule, Generation generations, const std::stop_token& stop = {});

} // namespace modori::life
