#pragma once

#include "core/robots/move.h"

class QKeyEvent;

namespace modori::ui {

/// The move that a key stands for, with or without Shift.
std::optional<robots::Move> robotsMoveOf(const QKeyEvent& event);

} // namespace modori::ui
