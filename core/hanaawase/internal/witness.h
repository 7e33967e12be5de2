#pragma once

#include "core/hanaawase/game.h"

namespace modori::hanaawase {

/// In a guest's copy of a network match, the host's hand and the stock are stand-ins. See `Terms::witness`.

/// All that the player to move may turn out to hold.
CardSet possibleHand(const Match& match);
/// Puts the cards that the move brings into sight where it will find them.
void makeTrue(Match& match, Move move, Chance& chance);

} // namespace modori::hanaawase
