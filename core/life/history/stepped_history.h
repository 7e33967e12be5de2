#pragma once

#include "core/life/states/family.h"

namespace modori::life::history {

/// Runs the live cells a generation at a time on the two-state engines, so it knows every board and B0. It skips whole
/// periods once they repeat.
std::unique_ptr<StateEngine> steppedEngine(const Rule& rule, EngineLimits limits);

} // namespace modori::life::history
