#pragma once

#include "core/koikoi/round.h"

/// A guest's copy of a network match. Its hidden cards lie in a made-up order, and each is moved into place as it is
/// seen. A draw names a card by its position among those that the guest has not seen, in the order of the ids.
namespace modori::koikoi {

CardSet unseenBy(const Round& round, Seat seat);

/// Draws the witness's hand, the field, and where lucky hands are played whether the other seat has one.
Round witnessedDeal(const RuleSet& rules, Seat dealer, Seat witness, Chance& chance);

/// Puts the card that the move plays into its player's hand, and draws the one that it turns from the stock.
void makeTrue(Round& round, Move move, Seat witness, Chance& chance);

} // namespace modori::koikoi
