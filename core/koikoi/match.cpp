#include "core/koikoi/match.h"

#include <algorithm>

namespace modori::koikoi {
namespace {

Deal dealFor(const Terms& terms, std::size_t roundsPlayed, Chance& chance) {
    const auto given =
        roundsPlayed < terms.decks.size() ? Deal::from(terms.decks[roundsPlayed], terms.rules) : std::nullopt;
    return given ? *given : Deal::shuffled(terms.rules, chance);
}

} // namespace

Match::Match(Terms terms, Seat dealer, Chance& chance)
    : Match(std::make_shared<const Terms>(std::move(terms)), {}, dealer, chance) {}

Match::Match(std::shared_ptr<const Terms> terms, std::vector<RoundResult> scoreSheet, Seat dealer, Chance& chance)
    : terms_(std::move(terms)), scoreSheet_(std::move(scoreSheet)),
      round_(rules(), dealFor(*terms_, scoreSheet_.size(), chance), dealer), slots_(round_.table().field) {
    recordIfFinished();
}

int Match::roundNumber() const {
    return static_cast<int>(scoreSheet_.size()) + (round_.finished() ? 0 : 1);
}

PerSeat<int> Match::points() const {
    PerSeat<int> points{{rules().startingPoints, rules().startingPoints}};
    for (const RoundResult& result : scoreSheet_) {
        if (result.winner) {
            points[*result.winner] += result.points;
            points[opponentOf(*result.winner)] -= rules().loserPays ? result.points : 0;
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
    const bool firstIsHuman = players()[Seat::First] == humanPlayer;
    if (firstIsHuman == (players()[Seat::Second] == humanPlayer)) {
        return scoreSheet_.back().nextDealer();
    }
    return firstIsHuman ? Seat::First : Seat::Second;
}

Outcome<Match, Events> Match::after(Move move, Chance& chance) const {
    if (move.action == Action::Next) {
        Match next(terms_, scoreSheet_, scoreSheet_.back().nextDealer(), chance);
        Events events{.mover = seatToMove(), .roundEnded = next.round_.finished(), .dealt = true};
        return {std::move(next), std::move(events)};
    }
    Match next = *this;
    Events events{.mover = seatToMove(), .calledKoiKoi = move.action == Action::KoiKoi};
    for (const std::optional<Landing>& landing : next.round_.apply(move)) {
        if (!landing) {
            break;
        }
        next.slots_.remove(landing->taken);
        if (landing->fate == Landing::Fate::Left) {
            next.slots_.lay(landing->card, slots_);
        }
        if (events.landings.empty()) {
            events.slotsAfterFirstLanding = next.slots_;
        }
        events.landings.push_back(*landing);
    }
    events.roundEnded = next.round_.finished();
    next.recordIfFinished();
    return {std::move(next), std::move(events)};
}

void Match::recordIfFinished() {
    if (round_.finished()) {
        scoreSheet_.push_back(round_.result());
    }
}

} // namespace modori::koikoi
