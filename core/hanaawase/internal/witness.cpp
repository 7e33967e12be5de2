#include "core/hanaawase/internal/witness.h"

#include "core/hanafuda/internal/unseen.h"

namespace modori::hanaawase {

namespace {

CardSet unseenBy(const Match& match, Seat seat) {
    return Game::view(match, seat).table.unseen();
}

bool turnsStock(Round round, Move move) {
    const int before = round.cards.stock.size();
    round.apply(move);
    return round.cards.stock.size() < before;
}

} // namespace

CardSet possibleHand(const Match& match) {
    const CardSet hand = match.round.cards.hands[match.round.turn];
    const std::optional<Seat> guest = match.terms->witness;
    return guest && guest != match.round.turn && !hand.empty() ? unseenBy(match, *guest) : hand;
}

void makeTrue(Match& match, Move move, Chance& chance) {
    const Seat guest = match.terms->witness.value();
    Deal& cards = match.round.cards;
    const CardSet played = unseenBy(match, guest) & CardSet{move.card};
    Unseen unseen(unseenBy(match, guest) - played);
    const auto top = turnsStock(match.round, move) ? std::optional(unseen.see(chance)) : std::nullopt;
    CardSet& hosts = cards.hands[opponentOf(guest)];
    std::tie(hosts, cards.stock) = unseen.makeUp(hosts.size(), played, top);
}

Options Game::guestOptions(const State& state, Options options, Seat guest) {
    return optionsForGuest(std::move(options), state.round.dealer, guest);
}

std::vector<Draw> Game::sightingsOfStart(const State& state, Seat guest) {
    Unseen unseen(CardSet::all());
    unseen.tell(state.round.cards.hands[guest]);
    unseen.tell(state.round.cards.field);
    return unseen.sightings();
}

std::vector<Draw> Game::sightings(const State& before, Move move, const State& after, Seat guest) {
    if (move.action == Action::Next) {
        return sightingsOfStart(after, guest);
    }
    const CardSet hidden = unseenBy(before, guest) - CardSet{move.card};
    Unseen unseen(hidden);
    unseen.tell(hidden - unseenBy(after, guest));
    return unseen.sightings();
}

} // namespace modori::hanaawase
