#pragma once

#include "core/gostop/game.h"

namespace modori::gostop {

/// In a guest's copy of a network match, the host's hand and the stock are stand-ins. See `Terms::witness`.

/// All that the player to move may turn out to hold.
CardSet possibleHand(const Match& match);
Round witnessedDeal(const Table& empty, Seat guest, Chance& chance);
/// The round after the move, with the cards that it brings into sight taken from `chance`.
Round witnessedMove(const Match& match, Move move, TurnLog& log, Chance& chance);

} // namespace modori::gostop
