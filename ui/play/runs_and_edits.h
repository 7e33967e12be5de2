#pragma once

#include "core/timeline/history.h"

/// The active line of a simulation, as its player thinks of it: runs, and the edits between them.
namespace modori::ui {

/// The step that the line's last edit has led to, or 0.
[[nodiscard]] Step lastEditOf(const History& history);

/// Where the experiment that `step` belongs to is ready to run: after the edits that follow the latest `clearingMove`,
/// or else the start.
[[nodiscard]] Step experimentStartAt(const History& history, Step step, std::string_view clearingMove);

/// How many steps it takes to run for `time` from step `from`. Past the end of the line there are no edits.
[[nodiscard]] Step stepsToRun(const History& history, Step from, Step time);

} // namespace modori::ui
