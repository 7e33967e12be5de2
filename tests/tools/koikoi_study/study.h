#pragma once

#include "core/koikoi/game.h"

#include <ostream>

namespace modori::koikoi::study {

/// Learns the policy of each preset by self-play, and writes policy_weights.h.
void tune(int batches, std::ostream& out);

/// Plays each deal of a match twice, with the seats changed. "flat" is flat sampling of 600 deals.
void duel(const std::string& rules, const PerSeat<std::string>& players, int pairs, std::ostream& out);

/// How often a player chooses as people did, in a file with a recorded `stakes` match on each line.
void agree(const std::string& player, const std::string& file, std::ostream& out);

/// In how many rounds a cheat makes its trick.
void countTricks(const std::string& cheat, int rounds, std::ostream& out);

} // namespace modori::koikoi::study
