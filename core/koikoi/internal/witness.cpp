#include "core/koikoi/internal/witness.h"

#include "core/hanafuda/internal/unseen.h"
#include "core/koikoi/game.h"

#include <algorithm>

namespace modori::koikoi {
namespace {

using hanafuda::Unseen;

std::vector<Draw> sightingsOfDeal(const Round& round, Seat guest) {
    Unseen unseen(CardSet::all());
    unseen.tell(round.hand(guest));
    unseen.tell(round.table().field);
    if (round.rules().luckyHand > 0) {
        unseen.tellWhether(isLucky(round.hand(opponentOf(guest)), round.rules()));
    }
    return unseen.sightings();
}

} // namespace

CardSet unseenBy(const Round& round, Seat seat) {
    return CardSet::all() - round.hand(seat) - round.table().open();
}

Round witnessedDeal(const RuleSet& rules, Seat dealer, Seat witness, Chance& chance) {
    Unseen seeing(CardSet::all());
    PerSeat<CardSet> hands;
    hands[witness] = seeing.see(handSize, chance);
    const Table table{.field = seeing.see(handSize, chance), .dealer = dealer, .turn = dealer};
    const CardSet unseen = CardSet::all() - hands[witness] - table.field;
    if (std::ranges::any_of(table.field,
                            [&](Card card) { return table.field.matching(card).size() == cardsInMonth; })) {
        throw Error(Message("A deal never has a whole month on the field."));
    }
    const std::vector<Card> hidden(unseen.begin(), unseen.end());
    for (const Card card : std::span(hidden).first(handSize)) {
        hands[opponentOf(witness)].insert(card);
    }
    Round round(rules, table, hands, std::span(hidden).last(stockSize));
    if (rules.luckyHand > 0 && chance.below(2) == 1) {
        round.finish(Ending::LuckyHand, opponentOf(witness));
    } else if (isLucky(hands[witness], rules)) {
        round.finish(Ending::LuckyHand, witness);
    }
    return round;
}

void makeTrue(Round& round, Move move, Seat witness, Chance& chance) {
    const CardSet hand = round.hand(round.table().turn);
    if (move.action == Action::Play && !hand.contains(move.card)) {
        round.exchange(*hand.begin(), move.card);
    }
    if (round.table().turnsStock(move)) {
        round.exchange(round.stock().front(), Unseen(unseenBy(round, witness) - CardSet{move.card}).see(chance));
    }
}

Options Game::guestOptions(const State& state, Options options, Seat guest) {
    return hanafuda::optionsForGuest(std::move(options), state.round().table().dealer, guest);
}

std::vector<Draw> Game::sightingsOfStart(const State& state, Seat guest) {
    return sightingsOfDeal(state.round(), guest);
}

std::vector<Draw> Game::sightings(const State& before, Move move, const State& after, Seat guest) {
    if (move.action == Action::Next) {
        return sightingsOfDeal(after.round(), guest);
    }
    const Round& round = before.round();
    Unseen unseen(unseenBy(round, guest) - CardSet{move.card});
    unseen.tell(round.table().turnsStock(move) ? CardSet{round.stock().front()} : CardSet());
    return unseen.sightings();
}

} // namespace modori::koikoi
