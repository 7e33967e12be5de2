#pragma once

#include "core/gostop/game.h"
#include "core/hanafuda/internal/reasons.h"

namespace modori::gostop {

/// For the advice's move: against the one that was played instead, or else for a hint.
Reason reasonFor(const View& view, const Advice<Move>& advice, const std::optional<Move>& played);

} // namespace modori::gostop
