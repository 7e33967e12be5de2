#pragma once

#include "core/gostop/yaku.h"

namespace modori::gostop {

/// The jokers and the house rules.
struct RuleSet {
    CardSet jokers = cards::jokers;
    bool twoCardBombs = false;
    bool spareEmpty = false; ///< A loser with no captures owes nothing for a stop.

    bool operator==(const RuleSet&) const = default;
};

/// The figures that depend on how many play. Each opponent pays the amounts.
struct Tariff {
    int minimum = 0; ///< To stop. It is also what a third ppeok wins, and what a first turn's ttadak brings.
    int piBak = 0;   ///< The most chaff that is still too little.
    int chongtong = 0;
    std::array<int, 3> openingPpeoks{};

    static constexpr Tariff of(Seats seats) {
        return seats.size() == 2 ? Tariff{7, 7, 10, {7, 14, 21}} : Tariff{3, 5, 3, {3, 6, 12}};
    }
};

inline constexpr int ppeoksToWin = 3;

enum class Action : std::uint8_t { Play, Shake, Bomb, Blank, Chongtong, Take, Go, Stop, Next };

struct Move {
    Action action = Action::Play;
    Card card{}; ///< From the hand for Play and Shake, from the field for Take, and its month's first for Bomb.

    static constexpr Move bomb(Month month) { return {Action::Bomb, cardOf(month, 1)}; }
    bool operator==(const Move&) const = default;
};

/// What everyone knows of one player's round.
struct Player {
    CardSet captured;
    CardSet shown;    ///< Some may have been played since.
    CardSet ownPiles; ///< Some may have been taken since.
    int turns = 0;    ///< Begun so far.
    int blanks = 0;
    int shakes = 0; ///< Bombs of three cards included.
    int ppeoks = 0;
    int calls = 0;
    int scoreAtCall = 0;
    int ppeokBonus = 0; ///< These two are what each opponent has paid at once.
    int ttadakBonus = 0;
    int calledAt = 0; ///< Higher for whoever called go later.

    bool operator==(const Player&) const = default;
};

/// The steals that a turn has earned, in the order in which they are made.
struct Steals {
    int first = 0;              ///< Single ones, for a bomb and for jokers.
    std::array<int, 2> piles{}; ///< For the played card and the turned one: 1, or 2 for one's own pile.
    int last = 0;

    bool operator==(const Steals&) const = default;
};

/// FourOfAMonth is the nagari of a deal, and Nagari that of a round played out.
enum class Ending : std::uint8_t { Stop, Chongtong, ThirdPpeok, Nagari, FourOfAMonth };

/// All of a round that every seat can see.
struct Table {
    RuleSet rules;
    Seats seats;
    Seat dealer = Seat::First;
    Seat turn = Seat::First; ///< Once someone has won, the winner.
    int multiplier = 1;
    BySeat<Player> players;
    CardSet field;
    std::array<Month, 3> jokerPiles{}; ///< Where each joker lies, while it is on the field.
    std::optional<Pending> pending;
    Steals steals;
    bool asksGo = false;
    std::optional<Ending> ending;

    [[nodiscard]] Tariff tariff() const { return Tariff::of(seats); }
    [[nodiscard]] std::optional<Seat> winner() const;
    /// The field cards of that card's month, and the jokers that lie with them.
    [[nodiscard]] CardSet lyingWith(Card card) const;
    [[nodiscard]] std::vector<FieldPile> piles() const;
    /// A bomb or a shake, if that card of that hand allows one.
    [[nodiscard]] std::optional<Move> flourishWith(Card card, CardSet hand) const;
    [[nodiscard]] bool allowsChongtong(CardSet hand) const;
    /// For the player who is asked, and who holds that hand.
    [[nodiscard]] std::vector<Move> movesWith(CardSet hand) const;

    bool operator==(const Table&) const = default;
};

} // namespace modori::gostop
