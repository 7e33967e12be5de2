#pragma once

#include "core/timeline/game.h"

#include <QStringList>

#include <any>
#include <functional>

namespace modori::ui {

/// All that a board is told about one moment of a game.
struct Frame {
    enum class Cause : std::uint8_t {
        Opened,
        Move,     ///< A player has just made it.
        Playback, ///< The timeline is playing, or a simulation is running.
        Seek,     ///< The player moved the cursor.
    };

    std::any view;   ///< The game's View.
    std::any events; ///< The game's Events, only if this frame is exactly one move on from the one before.
    std::any secret; ///< The game's Secret of the next move, once the line has gone on to give it away.
    Cause cause = Cause::Opened;
    Step step = 0;
    bool inPast = false;
    bool onTheWay = false;     ///< A long computation has got this far, and goes on to the cursor.
    bool demonstrated = false; ///< Demo has played in this game, so its results are not the player's own.
};

/// Asked of a view, and of the move that was made from it.
using TurnTest = std::function<bool(const std::any& view, std::string_view played)>;

/// A prompt, as it is put to a seat.
struct Question {
    Prompt prompt;
    QStringList legalMoves;
};

} // namespace modori::ui
