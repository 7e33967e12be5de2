#pragma once

#include "core/koikoi/game.h"

namespace modori::koikoi {

/// A computer player with one trick. Each is a file in cheats/, a line in cheat.cpp, and a portrait.
struct Cheat {
    /// What it is given on each of its turns for as long as its trick is unspent.
    struct Opportunity {
        const Round& round;
        Move honest; ///< What `master` would do in its place.

        [[nodiscard]] Seat seat() const { return round.table().turn; }
        /// The points that the move adds to its yaku this turn, if any `take` that follows is chosen to that end.
        [[nodiscard]] int rise(Move move) const;
    };

    std::string_view name;
    Message title;
    Message reputation; ///< What it does, said plainly before the match.
    Trick::Kind trick = Trick::Kind::None;
    /// The honest move, or a better one of its own.
    Move (*scheme)(const Opportunity& opportunity) = nullptr;
    Message tell;
    std::array<Message, 6> talk; ///< In the order of Occasion, from Greeting.

    [[nodiscard]] std::optional<Message> describe(Gesture gesture) const;
    [[nodiscard]] std::optional<Message> say(Occasion occasion) const;
};

std::span<const Cheat> allCheats();

/// Null for an honest player.
const Cheat* findCheat(std::string_view name);

} // namespace modori::koikoi
