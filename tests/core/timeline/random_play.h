#pragma once

#include "core/registry.h"

namespace modori::test {

/// A way to start a game, for the tests that every game must pass.
struct Trial {
    Setup setup;
    std::vector<std::string> edits; ///< For a simulation, which lists no legal moves: some that are not runs.
};

/// Every registered game with its default options, and with any others that random_play.cpp lists for it.
std::vector<Trial> allTrials();

/// Makes one Qt Test data row for each trial, and gives the running row's trial.
void addTrialRows();
Trial currentTrial();

/// The moves to choose from at the cursor. None once the game is over.
std::vector<std::string> candidateMoves(const Session& session, const Trial& trial);
std::string randomMove(const Session& session, const Trial& trial, Random& random);

/// A session after some random moves, rewinds and changes of branch.
Session randomTree(const Trial& trial, int moves, Random& random);

/// The prompt, the legal moves and every seat's view, as text that can be compared.
std::string snapshotOf(const Rules& rules, const Position& position);
std::string snapshotOf(const Session& session);

} // namespace modori::test
