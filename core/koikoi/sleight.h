#pragma once

#include "core/koikoi/round.h"

namespace modori::koikoi {

/// A trick that was made, with what it takes to show it afterwards.
struct Sleight {
    Seat seat = Seat::First;
    Trick trick;
    PerSeat<CardSet> hands; ///< Just before it.
    int depth = 0;          ///< How many cards of the stock lay above the fetched one.
    Card top{};             ///< The card that was to be turned next.

    /// Of the player whose turn it is.
    static Sleight of(const Round& round, Trick trick);

    bool operator==(const Sleight&) const = default;
};

/// "Kitsune pulls the deer from under 9 cards of the stock."
Message describe(const Sleight& sleight, const Message& cheat);

/// What a cheat's face did on its last turn. A trick always brings the tell, but the tell sometimes comes without one.
enum class Gesture : std::uint8_t { None, Blink, Nod, Tell };

/// It follows from the open cards, so it uses no chance and gives nothing away.
Gesture innocentGesture(const Table& table);

/// What a cheat has something to say about. None of them depends on a trick that is still a secret.
enum class Occasion : std::uint8_t { None, Greeting, Calling, Winning, Losing, Caught, WronglyAccused };

struct Demeanour {
    Gesture gesture = Gesture::None;
    Occasion occasion = Occasion::None;

    bool operator==(const Demeanour&) const = default;
};

} // namespace modori::koikoi
