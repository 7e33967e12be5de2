#pragma once

#include "core/hanafuda/table_view.h"
#include "core/koikoi/sleight.h"

#include <memory>

namespace modori::koikoi {

/// What is settled before the first deal.
struct Terms {
    RuleSet rules;
    PerSeat<std::string> players;
    std::vector<Deck> decks; ///< For the first rounds. Chance deals the rest, and any that needs a fresh shuffle.
    /// The guest's seat, in a guest's own copy of a network match. There a card is decided only as it is seen.
    std::optional<Seat> witness;
    hanafuda::Naming naming;
};

/// A card played from a hand, and the table as its player saw it.
struct Play {
    Table table;
    Card card{};

    bool operator==(const Play&) const = default;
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
    bool wronglyAccused = false;

    [[nodiscard]] hanafuda::Movement movement() const { return {mover, landings, slotsAfterFirstLanding, dealt}; }
};

/// A match at one step: the round on the table, and the results so far.
class Match {
public:
    Match(Terms terms, Seat dealer, Chance& chance);

    [[nodiscard]] const Terms& terms() const { return *terms_; }
    [[nodiscard]] const RuleSet& rules() const { return round_.rules(); }
    [[nodiscard]] const PerSeat<std::string>& players() const { return terms_->players; }
    [[nodiscard]] const Round& round() const { return round_; }
    [[nodiscard]] const FieldSlots& fieldSlots() const { return slots_; }
    /// It includes the round on the table once that is finished.
    [[nodiscard]] const std::vector<RoundResult>& scoreSheet() const { return scoreSheet_; }

    /// These are of the round on the table.
    [[nodiscard]] const std::vector<Play>& plays() const { return plays_; }
    [[nodiscard]] const std::vector<Sleight>& tricks() const { return tricks_; }
    [[nodiscard]] bool hasCheated(Seat seat) const;
    [[nodiscard]] Demeanour demeanour() const { return demeanour_; }
    [[nodiscard]] PerSeat<int> amends() const { return amends_; }
    /// Whether the player to move may call "Ikasama!".
    [[nodiscard]] bool mayAccuse() const;

    /// From 1.
    [[nodiscard]] int roundNumber() const;
    [[nodiscard]] PerSeat<int> points() const;
    [[nodiscard]] bool over() const;
    /// Between rounds a lone person is asked, so that they can read the score; otherwise the next dealer is.
    [[nodiscard]] Seat seatToMove() const;

    /// The move must be legal.
    [[nodiscard]] Outcome<Match, Events> after(Move move, Chance& chance) const;

private:
    Match(std::shared_ptr<const Terms> terms, std::vector<RoundResult> scoreSheet, Seat dealer, Chance& chance);

    /// What became of the turn that a human may object to.
    enum class Suspicion : std::uint8_t { None, Unfounded, Founded };

    void play(Move move, Events& events);
    void watchCheat(Move move, Seat mover);
    void judgeAccusation(Events& events);
    void recordIfFinished();

    std::shared_ptr<const Terms> terms_;
    std::vector<RoundResult> scoreSheet_;
    Round round_;
    FieldSlots slots_;
    std::vector<Play> plays_;
    std::vector<Sleight> tricks_;
    Suspicion suspicion_ = Suspicion::None;
    Demeanour demeanour_;
    PerSeat<int> amends_;
};

} // namespace modori::koikoi
