#pragma once

#include "core/gostop/game.h"

namespace modori::gostop {

using Policy = Move (*)(const Table& table, CardSet hand);

/// A round that the view could be of. Each other hand is dealt, as far as it can be, from outside `unlikely`.
Round imagineRound(const View& view, const BySeat<CardSet>& unlikely, Random& random);
/// The table as the round ends, after that move.
Table playOut(Round round, Move first, Policy policy);

} // namespace modori::gostop
