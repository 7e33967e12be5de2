#pragma once

#include "core/timeline/history.h"

#include <map>
#include <set>

namespace modori {

/// Help that a player has had, on any line. It tells an honest result from an assisted one.
enum class Aid : std::uint8_t { Rewind, Hint, Demo };

/// What it takes to resume a network match. It is secret, and so is left out of every copy of the game.
struct Rendezvous {
    std::string address; ///< The host's, in a guest's game.
    std::uint16_t port = 0;
    std::string code;
    std::string token; ///< Made up by the guest, to be known by when it returns.

    bool operator==(const Rendezvous&) const = default;
};

/// What the player has written about a game. All of it is plain text.
struct Annotations {
    static constexpr std::size_t longestName = 400; ///< In bytes, as is the next.
    static constexpr std::size_t longestNote = 8000;
    static constexpr std::size_t longestBoardNote = 64'000;

    std::string title;
    /// A line is named, or made the main one, by any node of its own. It keeps that however it grows.
    std::map<NodeId, std::string> lineNames;
    NodeId mainLine = rootNode;
    std::map<Place, std::string> bookmarks;
    std::set<NodeId> reviewed; ///< The moves on the way to each of these have been reviewed.
    /// What the game's board keeps for itself, by name, such as where the player was looking. The rules never read it.
    std::map<std::string, std::string> boardNotes{};

    bool operator==(const Annotations&) const = default;
};

/// The end of the active line, for a list of games that reads only their first lines. It is never relied on in play.
struct Summary {
    Step steps = 0;
    std::optional<Standing> standing;

    bool operator==(const Summary&) const = default;
};

/// Another run of the same setup.
struct Ghost {
    /// All but the last are raced. `Watched` means that the game's own first line is a friend's.
    enum class Kind : std::uint8_t { Friend, Own, Advisor, Watched };

    Kind kind = Kind::Friend;
    std::string code; ///< A share code with its moves. The advisor needs none.

    bool operator==(const Ghost&) const = default;
};

/// All that is stored of a game. core/formats turns it into a file.
struct SavedGame {
    Setup setup;
    History history;
    Step cursor = 0;
    std::set<Aid> aids;
    std::optional<Rendezvous> rendezvous;
    Annotations annotations;
    std::optional<Summary> summary;
    std::optional<PuzzleTerms> puzzle = std::nullopt;
    std::optional<Ghost> ghost = std::nullopt;
};

} // namespace modori
