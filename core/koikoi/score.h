#pragma once

#include "core/koikoi/yaku.h"
#include "core/timeline/game.h"

namespace modori::koikoi {

/// One value for each seat.
template <class Value>
struct PerSeat {
    std::array<Value, 2> values{};

    constexpr Value& operator[](Seat seat) { return values[indexOf(seat)]; }
    constexpr const Value& operator[](Seat seat) const { return values[indexOf(seat)]; }
    bool operator==(const PerSeat&) const = default;
};

inline constexpr std::array bothSeats{Seat::First, Seat::Second};

enum class Ending : std::uint8_t {
    Stopped,
    StoppedByItself, ///< A yaku was made with no card, or no call, left to play on with.
    HandsRanOut,
    LuckyHand,
    CaughtCheating, ///< The winner called "Ikasama!", and was right.
};

/// What a right "Ikasama!" wins, with the round; and what a wrong one gives the accused, after which play goes on.
inline constexpr int rightAccusationWins = 6;
inline constexpr int wrongAccusationCosts = 3;

/// A line of a round's score below the yaku. The points so far become `points * factor + bonus`.
struct Adjustment {
    enum class Reason : std::uint8_t { OwnCalls, BigTotal, OpponentCalled, DealersPrivilege, LuckyHand, Ikasama };

    Reason reason{};
    int factor = 1;
    int bonus = 0;

    bool operator==(const Adjustment&) const = default;
};

Message nameOf(Adjustment::Reason reason, const RuleSet& rules);

/// What the winner of a round is paid for.
struct Claim {
    Ending ending = Ending::Stopped;
    CardSet pile;
    int ownCalls = 0;
    int opponentCalls = 0;
};

/// The points that a claim wins. It allocates nothing.
int payout(const Claim& claim, const RuleSet& rules);

/// One row of the score sheet.
struct RoundResult {
    Seat dealer = Seat::First;
    std::optional<Seat> winner;
    Ending ending = Ending::HandsRanOut;
    std::vector<Yaku> yaku;
    std::vector<Adjustment> adjustments; ///< In the order in which they apply.
    int points = 0;
    PerSeat<int> amends; ///< What each was given, besides, for being wrongly accused.

    [[nodiscard]] Seat nextDealer() const { return winner.value_or(opponentOf(dealer)); }
    bool operator==(const RoundResult&) const = default;
};

RoundResult itemised(const Claim& claim, const RuleSet& rules, Seat dealer, Seat winner);

} // namespace modori::koikoi
