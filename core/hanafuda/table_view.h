#pragma once

#include "core/hanafuda/capture.h"
#include "core/hanafuda/seats.h"

#include <string>

namespace modori::hanafuda {

/// What a match and its people are called.
struct Naming {
    static constexpr std::size_t longestName = 64; ///< In bytes.

    Month firstMonth = Month::January; ///< Each round is named for a month, from this one on.
    BySeat<std::string> people;        ///< Empty for those who have given no name.
    Calendar calendar = Calendar::Japanese;

    [[nodiscard]] Month monthOfRound(int round) const {
        return static_cast<Month>((static_cast<int>(firstMonth) + round - 1) % monthCount);
    }
    bool operator==(const Naming&) const = default;
};

/// Three of a month that lie on one another, with any jokers. One of them has a slot of the field.
struct FieldPile {
    CardSet cards;
    std::optional<Seat> owner;

    bool operator==(const FieldPile&) const = default;
};

/// What one seat sees of any game's table.
struct TableView {
    Seat seat = Seat::First;
    std::vector<std::string> players;
    CardSet hand;
    BySeat<int> handSizes;
    BySeat<CardSet> captured;
    CardSet field;
    FieldSlots fieldSlots;
    int stock = 0;
    std::optional<Pending> pending;
    Seat dealer = Seat::First;
    std::optional<Seat> turn; ///< Nothing once the round is finished.
    int round = 1;
    int rounds = 1;
    BySeat<int> points;
    bool over = false;
    Naming naming;
    BySeat<CardSet> shown;        ///< Cards that every seat has seen, and that are still in that hand.
    CardSet jokers;               ///< Those that the game is played with.
    CardSet asChaff;              ///< Captures of another kind that count as chaff just now.
    std::vector<FieldPile> piles; ///< Their cards are in `field` too.
    BySeat<int> blanks;           ///< Turns to come that need no card.

    [[nodiscard]] Seats seats() const { return Seats(players.size()); }
    [[nodiscard]] Month month() const { return naming.monthOfRound(round); }
    [[nodiscard]] Message nameOf(Card card) const { return nameIn(naming.calendar, card); }
    [[nodiscard]] CardSet capturedByOthersThan(Seat holder) const;
    [[nodiscard]] CardSet capturedAs(Kind kind, Seat holder) const;
    /// The hand, with one of `cards::blanks` for each blank.
    [[nodiscard]] CardSet handWithBlanks() const;
    /// The other hands and the stock, together.
    [[nodiscard]] CardSet unseen() const;
    /// The turn that is under way included.
    [[nodiscard]] int turnsLeft(Seat player) const {
        return handSizes[player] + blanks[player] + (pending && turn == player ? 1 : 0);
    }
    /// Over the best of the others.
    [[nodiscard]] int leadOf(Seat player) const;

    bool operator==(const TableView&) const = default;
};

/// The cards that a reason speaks of.
struct Marks {
    CardSet cards;
};

} // namespace modori::hanafuda
