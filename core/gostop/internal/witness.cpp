#include "core/gostop/internal/witness.h"

#include "core/hanafuda/internal/unseen.h"

namespace modori::gostop {

namespace {

CardSet hiddenFrom(const Match& match, Seat seat) {
    return Game::view(match, seat).table.unseen();
}

CardSet shownIn(const Round& round, Seat seat) {
    return round.table.players[seat].shown & round.hands[seat];
}

} // namespace

CardSet possibleHand(const Match& match) {
    const Round& round = match.round;
    const std::optional<Seat> guest = match.terms->witness;
    const bool isHidden = guest && guest != round.table.turn && round.hand() != shownIn(round, round.table.turn);
    return isHidden ? hiddenFrom(match, *guest) | shownIn(round, round.table.turn) : round.hand();
}

// The field is told as it lies once the dealer has taken its jokers.
Round witnessedDeal(const Table& empty, Seat guest, Chance& chance) {
    Unseen unseen(CardSet::all() | empty.rules.jokers);
    const CardSet taken = unseen.seeSome(empty.rules.jokers.size(), chance);
    const Deal deal = unseen.seeDeal(guest, chance);
    if (!cards::jokers.containsAll(taken) || !(deal.field & cards::jokers).empty()) {
        throw Error(Message("The recorded chance does not fit the move."));
    }
    Round round = Round::dealt(empty, deal);
    round.table.players[empty.dealer].captured = taken;
    if (hasWholeMonth(deal.hands[guest]) && chance.below(2) == 1) {
        round.table.ending = Ending::FourOfAMonth;
    }
    return round;
}

std::vector<Draw> Game::sightingsOfStart(const State& state, Seat guest) {
    const Table& table = state.round.table;
    Unseen unseen(CardSet::all() | table.rules.jokers);
    unseen.tellSome(table.players[table.dealer].captured);
    unseen.tell(state.round.hands[guest]);
    unseen.tell(table.field);
    if (hasWholeMonth(state.round.hands[guest])) {
        unseen.tellWhether(table.ending.has_value());
    }
    return unseen.sightings();
}

Round witnessedMove(const Match& match, Move move, TurnLog& log, Chance& chance) {
    const Seat guest = match.terms->witness.value();
    const Seat host = opponentOf(guest);
    Round round = match.round;
    Unseen unseen(hiddenFrom(match, guest));
    const auto makeUp = [&](CardSet known) {
        std::tie(round.hands[host], round.stock) = unseen.makeUp(round.hands[host].size(), known);
    };
    const CardSet revealed = round.table.turn == host ? unseen.seeSome(round.hands[host].size(), chance) : CardSet();
    makeUp(revealed | shownIn(round, host));
    const CardSet standIns = round.hands[host] - revealed - shownIn(round, host);
    if (std::ranges::count(round.table.movesWith(round.hand() - standIns), move) == 0) {
        throw Error(Message("The recorded chance does not fit the move."));
    }
    round.apply(move, &log,
                [&](Card top, std::optional<Seat> intoHand) { return intoHand == host ? top : unseen.see(chance); });
    // Whatever was revealed must have left the hand, or lie open in it.
    if (!shownIn(round, host).containsAll(revealed & round.hands[host])) {
        throw Error(Message("The recorded chance does not fit the move."));
    }
    makeUp(shownIn(round, host));
    return round;
}

std::vector<Draw> Game::sightings(const State& before, Move move, const State& after, Seat guest) {
    if (move.action == Action::Next) {
        return sightingsOfStart(after, guest);
    }
    const Seat host = opponentOf(guest);
    const CardSet hidden = hiddenFrom(before, guest);
    Unseen unseen(hidden);
    if (before.round.table.turn == host) {
        unseen.tellSome((before.round.hands[host] & hidden) - hiddenFrom(after, guest));
    }
    Round(before.round).apply(move, nullptr, [&](Card top, std::optional<Seat> intoHand) {
        unseen.tell(intoHand == host ? CardSet() : CardSet{top});
        return top;
    });
    return unseen.sightings();
}

Options Game::guestOptions(const State& state, Options options, Seat guest) {
    return optionsForGuest(std::move(options), state.round.table.dealer, guest);
}

} // namespace modori::gostop
