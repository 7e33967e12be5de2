#pragma once

#include "core/timeline/ledger.h"

#include <QStringList>

#include <any>
#include <chrono>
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

    /// A move that is being shown backwards: the one after this frame.
    struct Undoing {
        std::any events;
        std::any view;                    ///< That it had led to.
        std::chrono::milliseconds time{}; ///< Until the next frame of a rewind.
    };

    std::any view;       ///< The game's View.
    std::any events;     ///< The game's Events, only if this frame is exactly one move on from the one before.
    std::any lastEvents; ///< The same, however the cursor has come here. A still picture has none.
    std::any secret;     ///< The game's Secret of the next move, once the line has gone on to give it away.
    std::optional<Undoing> undoing;
    std::any otherView; ///< Of the line that a picture is being compared with.
    Cause cause = Cause::Opened;
    Step step = 0;
    bool inPast = false;
    bool onTheWay = false;     ///< A long computation has got this far, and goes on to the cursor.
    bool atCursor = true;      ///< False on the way, and when the cursor has moved on while this was computed.
    bool demonstrated = false; ///< Demo has played in this game, so its results are not the player's own.
    bool advised = false;      ///< The player has asked for advice in this game.
    bool inPuzzle = false;
    std::vector<Foreseen> foreseen;
};

/// A kind of turn to go back to.
struct SoughtTurn {
    /// Asked on a worker, of a view and of the move that was made from it.
    std::function<bool(const std::any& view, std::string_view played)> test;
    QString remark; ///< For when it is found.
};

/// What a hint or a review points out on the board. Any part may be empty.
struct Markup {
    std::string best;
    std::string played; ///< Instead of the best.
    std::any marks;     ///< The game's Marks.
};

/// A prompt, as it is put to a seat.
struct Question {
    Prompt prompt;
    QStringList legalMoves;
};

} // namespace modori::ui
