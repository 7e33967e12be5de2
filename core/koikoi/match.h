#pragma once

#include "core/koikoi/field_slots.h"
#include "core/koikoi/round.h"

#include <memory>

namespace modori::koikoi {

/// What is settled before the first deal.
struct Terms {
    RuleSet rules;
    PerSeat<std::string> players;
    std::vector<Deck> decks; ///< For the first rounds. Chance deals the rest, and any that needs a fresh shuffle.
};

/// What a move did. Both players see all of it.
struct Events {
    Seat mover = Seat::First;
    std::vector<Landing> landings; ///< At most two, in order.
    /// The field's slots between the two, where a card that was laid down and taken at once can still be found.
    FieldSlots slotsAfterFirstLanding;
    bool calledKoiKoi = false;
    bool roundEnded = false;
    bool dealt = false;
};

/// A match at one step: the round on the table, and the results so far.
class Match {
public:
    Match(Terms terms, Seat dealer, Chance& chance);

    [[nodiscard]] const RuleSet& rules() const { return terms_->rules; }
    [[nodiscard]] const PerSeat<std::string>& players() const { return terms_->players; }
    [[nodiscard]] const Round& round() const { return round_; }
    [[nodiscard]] const FieldSlots& fieldSlots() const { return slots_; }
    /// It includes the round on the table once that is finished.
    [[nodiscard]] const std::vector<RoundResult>& scoreSheet() const { return scoreSheet_; }

    /// From 1.
    [[nodiscard]] int roundNumber() const;
    [[nodiscard]] PerSeat<int> points() const;
    [[nodiscard]] bool over() const;
    /// Between rounds a lone human is asked, so that they can read the score; otherwise the next dealer is.
    [[nodiscard]] Seat seatToMove() const;

    /// The move must be legal.
    [[nodiscard]] Outcome<Match, Events> after(Move move, Chance& chance) const;

private:
    Match(std::shared_ptr<const Terms> terms, std::vector<RoundResult> scoreSheet, Seat dealer, Chance& chance);

    void recordIfFinished();

    std::shared_ptr<const Terms> terms_;
    std::vector<RoundResult> scoreSheet_;
    Round round_;
    FieldSlots slots_;
};

} // namespace modori::koikoi
