#pragma once

#include "core/gostop/round.h"

namespace modori::gostop {

/// Takes the dearest cards that it can, never shakes, and always stops.
Move greedyMove(const Table& table, CardSet hand);
/// A quick choice with an eye on chaff, steals and everyone's yaku. `master` plays rounds out by it.
Move shrewdMove(const Table& table, CardSet hand);

} // namespace modori::gostop
