#include "core/koikoi/internal/witness.h"

#include "core/hanafuda/internal/options.h"
#include "core/koikoi/game.h"

#include <algorithm>

namespace modori::koikoi {
namespace {

Card drawFrom(CardSet& unseen, Chance& chance) {
    const Card card = *std::next(unseen.begin(), chance.below(unseen.size()));
    unseen.erase(card);
    return card;
}

Draw drawThatGives(Card card, CardSet& unseen) {
    const auto draw = static_cast<Draw>(std::ranges::count_if(unseen, [card](Card other) { return other < card; }));
    unseen.erase(card);
    return draw;
}

std::vector<Draw> sightingsOfDeal(const Round& round, Seat guest) {
    std::vector<Draw> draws;
    CardSet unseen = CardSet::all();
    for (const CardSet part : {round.hand(guest), round.table().field}) {
        for (const Card card : part) {
            draws.push_back(drawThatGives(card, unseen));
        }
    }
    if (round.rules().luckyHand > 0) {
        draws.push_back(isLucky(round.hand(opponentOf(guest)), round.rules()) ? 1 : 0);
    }
    return draws;
}

} // namespace

CardSet unseenBy(const Round& round, Seat seat) {
    return CardSet::all() - round.hand(seat) - round.table().open();
}

Round witnessedDeal(const RuleSet& rules, Seat dealer, Seat witness, Chance& chance) {
    CardSet unseen = CardSet::all();
    Table table{.dealer = dealer, .turn = dealer};
    PerSeat<CardSet> hands;
    for (CardSet* part : {&hands[witness], &table.field}) {
        while (part->size() < handSize) {
            part->insert(drawFrom(unseen, chance));
        }
    }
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
        CardSet unseen = unseenBy(round, witness) - CardSet{move.card};
        round.exchange(round.stock().front(), drawFrom(unseen, chance));
    }
}

Options Game::guestOptions(const State& state, Options options, Seat guest) {
    options.erase("decks");
    options["players"] = guest == Seat::First ? "human,remote" : "remote,human";
    options["dealer"] = std::to_string(indexOf(state.round().table().dealer) + 1);
    options[std::string(guestOption)] = "on";
    return hanafuda::withoutNames(std::move(options));
}

std::vector<Draw> Game::sightingsOfStart(const State& state, Seat guest) {
    return sightingsOfDeal(state.round(), guest);
}

std::vector<Draw> Game::sightings(const State& before, Move move, const State& after, Seat guest) {
    if (move.action == Action::Next) {
        return sightingsOfDeal(after.round(), guest);
    }
    const Round& round = before.round();
    CardSet unseen = unseenBy(round, guest) - CardSet{move.card};
    return round.table().turnsStock(move) ? std::vector{drawThatGives(round.stock().front(), unseen)}
                                          : std::vector<Draw>();
}

} // namespace modori::koikoi
