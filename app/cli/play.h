#pragma once

#include "core/timeline/session.h"

#include <iosfwd>

namespace modori::app {

/// Speaks the line protocol of `modori-cli play` (docs/command-line.md) until the input ends.
void playByLines(Session session, std::istream& input, std::ostream& output);

} // namespace modori::app
