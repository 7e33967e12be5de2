#pragma once

#include "core/life/states/family.h"

namespace modori::life::history {

/// HashLife with three planes in each leaf. Only for the unbounded plane, and a rule that does not alternate.
std::unique_ptr<StateEngine> hashedEngine(const Rule& rule, EngineLimits limits);

} // namespace modori::life::history
