#pragma once

#include "core/gostop/table.h"

namespace modori::gostop {

/// What one loser owes for a stop.
struct Debt {
    bool piBak = false;
    bool gwangBak = false;
    bool goBak = false; ///< As a doubling, which it is with two players.
    bool spared = false;
    int amount = 0;
};

/// What a stop comes to.
struct Settlement {
    static constexpr int animalsToDouble = 7;

    Cup cup = Cup::Animal; ///< The winner's.
    int score = 0;
    int callFactor = 1;
    int shakeFactor = 1;
    bool manyAnimals = false;
    BySeat<Debt> debts;
    std::optional<Seat> liable; ///< The loser who called go last, and who pays every debt.
    int total = 0;

    static Settlement of(const Table& table, Seat winner);
};

/// What each opponent pays for a chongtong or a third ppeok, before the multiplier.
int prizeFor(Ending ending, Seats seats);
/// What the round has done to each seat's points so far.
BySeat<int> changesAt(const Table& table);

} // namespace modori::gostop
