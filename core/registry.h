#pragma once

#include "core/formats/saved_game.h"
#include "core/timeline/session.h"

namespace modori {

/// Every game, in the order of the home screen.
std::span<const Rules* const> allGames();

/// Null when no game has this id.
const Rules* findGame(std::string_view id);

/// These throw an Error that names the cause.
Session startGame(Setup setup);
Session resumeGame(SavedGame saved);

struct ImportedGame {
    Setup setup;
    std::optional<Message> notice;
};

/// The start of a game from a file that is not a saved game. Throws Error.
ImportedGame importGame(std::string_view bytes, Seed seed);
ImportedGame importGameWith(std::string_view bytes, Seed seed, const Companions& companions);

} // namespace modori
