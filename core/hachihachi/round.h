#pragma once

#include "core/hachihachi/teyaku.h"
#include "core/hanafuda/deal.h"

namespace modori::hachihachi {

/// From Sage on they have no card.
enum class Action : std::uint8_t { Play, Take, Sage, Shoubu, Cancel, Next };

struct Move {
    Action action = Action::Play;
    Card card{}; ///< From the hand for Play, and from the field for Take.

    [[nodiscard]] bool hasCard() const { return action < Action::Sage; }
    bool operator==(const Move&) const = default;
};

/// Who has played on or stopped. Every seat knows it.
struct Calls {
    BySeat<int> sage;
    std::optional<Seat> first;  ///< To call sage.
    bool asking = false;        ///< Whether the mover must say sage or shoubu.
    int kanBeforeTurn = 0;      ///< The mover's dekiyaku.
    std::optional<Action> stop; ///< Shoubu or Cancel, by the mover.

    bool operator==(const Calls&) const = default;
};

/// One round, from the deal to its last card or call. Copying one and playing it out allocates nothing.
struct Round {
    static constexpr Seats seats{3};

    RuleSet rules;
    Seat dealer = Seat::First;
    Seat turn = Seat::First;
    Deal cards; ///< As they lie now.
    BySeat<CardSet> captured;
    std::optional<Pending> pending;
    BySeat<Claim> claims;
    Calls calls;

    [[nodiscard]] bool finished() const { return calls.stop || (!pending && cards.hands[turn].empty()); }
    /// Those of the mover, or Next.
    [[nodiscard]] std::vector<Move> moves() const;
    /// The move must be one of those, and not Next.
    Landings apply(Move move);

private:
    void endTurn();
};

} // namespace modori::hachihachi
