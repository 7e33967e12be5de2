#include "core/koikoi/match.h"

#include "core/koikoi/cheat.h"
#include "core/koikoi/internal/witness.h"

#include <algorithm>

namespace modori::koikoi {
namespace {

Round roundFor(const Terms& terms, std::size_t roundsPlayed, Seat dealer, Chance& chance) {
    RuleSet rules = terms.rules;
    rules.month = terms.naming.monthOfRound(static_cast<int>(roundsPlayed) + 1);
    if (terms.witness) {
        return witnessedDeal(rules, dealer, *terms.witness, chance);
    }
    const auto given = roundsPlayed < terms.decks.size() ? Deal::from(terms.decks[roundsPlayed], rules) : std::nullopt;
    return {rules, given ? *given : Deal::shuffled(rules, chance), dealer};
}

} // namespace

Match::Match(Terms terms, Seat dealer, Chance& chance)
    : Match(std::make_shared<const Terms>(std::move(terms)), {}, dealer, chance) {}

Match::Match(std::shared_ptr<const Terms> terms, std::vector<RoundResult> scoreSheet, Seat dealer, Chance& chance)
    : terms_(std::move(terms)), scoreSheet_(std::move(scoreSheet)),
      round_(roundFor(*terms_, scoreSheet_.size(), dealer, chance)), slots_(round_.table().field) {
    demeanour_.occasion = scoreSheet_.empty() ? Occasion::Greeting : Occasion::None;
    recordIfFinished();
}

int Match::roundNumber() const {
    return static_cast<int>(scoreSheet_.size()) + (round_.finished() ? 0 : 1);
}

PerSeat<int> Match::points() const {
    PerSeat<int> points{{rules().startingPoints, rules().startingPoints}};
    const auto award = [&](Seat seat, int amount) {
        points[seat] += amount;
        points[opponentOf(seat)] -= rules().loserPays ? amount : 0;
    };
    for (const Seat seat : bothSeats) {
        award(seat, amends_[seat]);
        for (const RoundResult& result : scoreSheet_) {
            award(seat, result.amends[seat] + (result.winner == seat ? result.points : 0));
        }
    }
    return points;
}

bool Match::over() const {
    return round_.finished() &&
           (roundNumber() >= rules().rounds || (rules().loserPays && std::ranges::min(points().values) <= 0));
}

Seat Match::seatToMove() const {
    if (!round_.finished()) {
        return round_.table().turn;
    }
    const bool firstIsPerson = isPerson(players()[Seat::First]);
    if (firstIsPerson == isPerson(players()[Seat::Second])) {
        return scoreSheet_.back().nextDealer();
    }
    return firstIsPerson ? Seat::First : Seat::Second;
}

bool Match::hasCheated(Seat seat) const {
    return std::ranges::count(tricks_, seat, &Sleight::seat) > 0;
}

bool Match::mayAccuse() const {
    const Table& table = round_.table();
    return suspicion_ != Suspicion::None && players()[table.turn] == humanPlayer &&
           (table.phase == Phase::Play || table.phase == Phase::Challenge);
}

Outcome<Match, Events> Match::after(Move move, Chance& chance) const {
    if (move.action == Action::Next) {
        Match next(terms_, scoreSheet_, scoreSheet_.back().nextDealer(), chance);
        Events events{.mover = seatToMove(), .roundEnded = next.round_.finished(), .dealt = true};
        return {std::move(next), std::move(events)};
    }
    Match next = *this;
    Events events{.mover = seatToMove(), .calledKoiKoi = move.action == Action::KoiKoi};
    if (terms_->witness) {
        makeTrue(next.round_, move, *terms_->witness, chance);
    }
    if (move.action == Action::Accuse) {
        next.judgeAccusation(events);
    } else {
        next.play(move, events);
    }
    events.roundEnded = next.round_.finished();
    next.recordIfFinished();
    return {std::move(next), std::move(events)};
}

void Match::play(Move move, Events& events) {
    if (move.action == Action::Play) {
        plays_.push_back({round_.table(), move.card});
    }
    if (move.trick) {
        tricks_.push_back(Sleight::of(round_, move.trick));
    }
    hanafuda::Movement movement = hanafuda::Movement::of(events.mover, round_.apply(move), slots_);
    events.landings = std::move(movement.landings);
    events.slotsAfterFirstLanding = movement.slotsAfterFirstLanding;

    if (findCheat(players()[events.mover]) != nullptr) {
        watchCheat(move, events.mover);
    } else {
        suspicion_ = Suspicion::None;
        demeanour_ = {};
    }
}

// Whatever ends on a cheat's turn waits for a challenge, trick or no trick, or the question would give it away.
void Match::watchCheat(Move move, Seat mover) {
    if (move.action == Action::Play) {
        suspicion_ = move.trick ? Suspicion::Founded : Suspicion::Unfounded;
        demeanour_ = {move.trick ? Gesture::Tell : innocentGesture(round_.table())};
    } else if (move.action == Action::KoiKoi) {
        demeanour_.occasion = Occasion::Calling;
    }
    if (round_.finished() && players()[opponentOf(mover)] == humanPlayer) {
        round_.holdFor(opponentOf(mover));
    }
}

void Match::judgeAccusation(Events& events) {
    events.wronglyAccused = std::exchange(suspicion_, Suspicion::None) != Suspicion::Founded;
    demeanour_ = {.occasion = events.wronglyAccused ? Occasion::WronglyAccused : Occasion::Caught};
    if (!events.wronglyAccused) {
        round_.finish(Ending::CaughtCheating, events.mover);
        return;
    }
    amends_[opponentOf(events.mover)] += wrongAccusationCosts;
    if (round_.table().phase == Phase::Challenge) {
        round_.apply({Action::Accept});
    }
}

void Match::recordIfFinished() {
    if (!round_.finished()) {
        return;
    }
    RoundResult& result = scoreSheet_.emplace_back(round_.result());
    result.amends = std::exchange(amends_, {});
    if (result.winner && demeanour_.occasion != Occasion::Caught && demeanour_.occasion != Occasion::WronglyAccused) {
        demeanour_.occasion = findCheat(players()[*result.winner]) != nullptr ? Occasion::Winning : Occasion::Losing;
    }
}

} // namespace modori::koikoi
