#pragma once

#include "core/timeline/history.h"

namespace modori::ui {

/// The steps of the active line that have more than one continuation, in order.
std::vector<Step> forksOnLine(const History& history);

/// Whether the line's `index`-th node was one of several ways on.
bool beginsAtFork(const History& history, std::size_t index);

} // namespace modori::ui
