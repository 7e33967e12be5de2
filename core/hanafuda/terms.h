#pragma once

#include "core/hanafuda/deal.h"
#include "core/hanafuda/table_view.h"

#include <vector>

namespace modori::hanafuda {

/// What is settled before the first deal of a game for two to four, whatever its rules.
struct Terms {
    std::vector<std::string> players;
    int rounds = 12;
    std::vector<std::vector<Card>> decks; ///< For the first rounds. Chance deals the rest, and any that is a misdeal.
    Naming naming;
    /// The guest's seat, in a guest's own copy of a network match. There a card is decided only as it is seen.
    std::optional<Seat> witness;

    [[nodiscard]] Seats seats() const { return Seats(players.size()); }
    [[nodiscard]] Deal deal(std::size_t roundsPlayed, Seat dealer, Chance& chance) const;
    /// Who is asked for the next round: its dealer, or else the first person after them, who can then read the score.
    [[nodiscard]] Seat askedBefore(Seat nextDealer) const;
    /// "Against Adept, Master, rounds: 12". Where each sits makes no difference.
    [[nodiscard]] Message name() const;
};

/// The viewer's points. The highest total wins, and equal totals share the win.
Standing standingAt(const TableView& table);

} // namespace modori::hanafuda
