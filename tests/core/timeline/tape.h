#pragma once

#include "core/timeline/rules.h"

namespace modori::test {

/// The smallest simulation. Its moves are "a", "b", "c" and "run N", and its view is a std::string of every step
/// so far, with '.' for a step of a run. So a state shows at once by which line it was reached.
const Rules& tapeRules();

} // namespace modori::test
