#include "core/gostop/game.h"
#include "core/gostop/internal/witness.h"
#include "core/hanafuda/internal/options.h"

namespace modori::gostop {

namespace {

CardSet jokersOf(const OptionReader& options) {
    const std::string_view count = options.text("jokers").value_or("3");
    if (count != "0" && count != "2" && count != "3") {
        throw Error(Message("The option jokers must be 0, 2 or 3, not %1.", Message::quoted(count)));
    }
    if (count == "2") {
        return {*cards::jokers.begin(), cards::tripleJoker};
    }
    return count == "3" ? cards::jokers : CardSet();
}

std::vector<Card> nextDeck(const Match& match, CardSet jokers, Chance& chance) {
    if (match.scoreSheet.size() < match.terms->decks.size()) {
        return match.terms->decks[match.scoreSheet.size()];
    }
    const CardSet pack = CardSet::all() | jokers;
    std::vector<Card> deck(pack.begin(), pack.end());
    shuffleFront(std::span(deck), deck.size(), chance);
    return deck;
}

void noteEnding(Match& match) {
    if (match.round.table.ending) {
        match.scoreSheet.push_back(match.round.table);
    }
}

void deal(Match& match, const Table& empty, Chance& chance) {
    match.round = match.terms->witness
                      ? witnessedDeal(empty, *match.terms->witness, chance)
                      : Round::dealt(empty, Deal::asItFalls(nextDeck(match, empty.rules.jokers, chance), empty.seats,
                                                            empty.dealer));
    CardSet withSlots = match.round.table.field;
    for (const FieldPile& pile : match.round.table.piles()) {
        withSlots = (withSlots - pile.cards) | CardSet{*pile.cards.begin()};
    }
    match.fieldSlots = FieldSlots(withSlots);
    match.passedUp = {};
    noteEnding(match);
}

bool isOver(const Match& match) {
    return std::ssize(match.scoreSheet) == match.terms->rounds;
}

/// What a player who has just made this move would probably have played instead.
CardSet passedUpBy(Move move, const Table& before) {
    if (move.action != Action::Play && move.action != Action::Blank) {
        return {};
    }
    if (move.action == Action::Play && !before.field.matching(move.card).empty()) {
        return cards::jokers;
    }
    CardSet passed = cards::jokers;
    for (const Card card : before.field) {
        passed = passed | CardSet::all().matching(card);
    }
    return passed;
}

Message whyNot(Move move, CardSet hand) {
    switch (move.action) {
    case Action::Play:
    case Action::Shake:
        return hand.contains(move.card)
                   ? Message("To shake, you need three cards of a month that is not on the field.")
                   : Message("%1 (%2) is not in your hand.", idOf(move.card), nameIn(Calendar::Korean, move.card));
    case Action::Bomb: return Message("For a bomb, you need three cards of a month whose fourth is on the field.");
    case Action::Blank: return Message("You have no blank. A bomb gives you two.");
    case Action::Chongtong: return Message("Chongtong needs all four cards of a month, on your first turn.");
    default: return Message("Play a card from your hand.");
    }
}

} // namespace

Seat dealerAfter(const Table& table) {
    return table.winner().value_or(table.dealer);
}

int multiplierAfter(const Table& table) {
    constexpr int highest = 8;
    return table.winner() ? 1 : std::min(highest, table.multiplier * 2);
}

Match Game::start(const Options& options, Chance& chance) {
    const OptionReader reader(options, withCommonOptions({"jokers", "two_card_bombs", "spare_empty", guestOption}));
    const RuleSet rules{.jokers = jokersOf(reader),
                        .twoCardBombs = reader.flag("two_card_bombs").value_or(false),
                        .spareEmpty = reader.flag("spare_empty").value_or(false)};
    Terms terms = termsOf(reader, "human,adept", 2, 3, rules.jokers);
    terms.naming.calendar = Calendar::Korean;
    Match match{.terms = std::make_shared<const Terms>(terms)};
    deal(match, {.rules = rules, .seats = terms.seats(), .dealer = firstDealer(reader, terms.seats(), chance)}, chance);
    return match;
}

std::optional<Prompt> Game::prompt(const State& state) {
    const Table& table = state.round.table;
    if (table.asksGo) {
        return Prompt{table.turn, goPrompt};
    }
    if (!table.ending) {
        return Prompt{table.turn, table.pending ? prompts::chooseMatch : prompts::play};
    }
    return isOver(state) ? std::nullopt
                         : std::optional(Prompt{state.terms->askedBefore(dealerAfter(table)), prompts::nextRound});
}

std::vector<Move> Game::legalMoves(const State& state) {
    return isOver(state) ? std::vector<Move>() : state.round.table.movesWith(possibleHand(state));
}

std::optional<Message> Game::refusal(const State& state, Move move) {
    const Table& table = state.round.table;
    const std::vector<Move> legal = legalMoves(state);
    if (std::ranges::count(legal, move) > 0) {
        return std::nullopt;
    }
    if (table.ending) {
        return Message("This round is over. Go on to the next.");
    }
    if (table.pending) {
        return Message("Take one of the two matching cards: %1 or %2.", idOf(legal[0].card), idOf(legal[1].card));
    }
    return table.asksGo ? Message("First answer: go or stop?") : whyNot(move, state.round.hand());
}

Outcome<Match, Events> Game::apply(const State& state, Move move, Chance& chance) {
    Match next = state;
    const Table& before = state.round.table;
    const Seat mover = prompt(state).value().seat;
    if (move.action == Action::Next) {
        deal(next,
             {.rules = before.rules,
              .seats = before.seats,
              .dealer = dealerAfter(before),
              .multiplier = multiplierAfter(before)},
             chance);
        return {std::move(next), {.movement = {.mover = mover, .dealt = true}}};
    }

    TurnLog log;
    if (state.terms->witness) {
        next.round = witnessedMove(state, move, log, chance);
    } else {
        next.round.apply(move, &log);
    }
    const Player& was = before.players[mover];
    const Player& is = next.round.table.players[mover];
    Events events{move.action, Movement::ofAll(mover, log.landings, next.fieldSlots), log.feats, yakuOf(is.captured),
                  is.ppeokBonus + is.ttadakBonus - was.ppeokBonus - was.ttadakBonus};
    events.movement.stolen = log.stolen;
    events.movement.drew = move.action == Action::Play && cards::jokers.contains(move.card);
    events.movement.blank = move.action == Action::Blank;
    std::erase_if(events.yakuMade, [earlier = yakuOf(was.captured)](const Yaku& yaku) {
        return std::ranges::count(earlier, yaku.kind, &Yaku::kind) > 0;
    });
    // The card that a joker draws may be any.
    next.passedUp[mover] = events.movement.drew ? CardSet() : next.passedUp[mover] | passedUpBy(move, before);
    noteEnding(next);
    return {std::move(next), std::move(events)};
}

View Game::view(const State& state, Seat seat) {
    const Round& round = state.round;
    const Table& open = round.table;
    View view{.open = open, .passedUp = state.passedUp, .scoreSheet = state.scoreSheet};
    TableView& table = view.table = {.seat = seat,
                                     .players = state.terms->players,
                                     .hand = round.hands[seat],
                                     .field = open.field,
                                     .fieldSlots = state.fieldSlots,
                                     .stock = round.stock.size(),
                                     .pending = open.pending,
                                     .dealer = open.dealer,
                                     .turn = open.ending ? std::nullopt : std::optional(open.turn),
                                     .round = static_cast<int>(state.scoreSheet.size()) + (open.ending ? 0 : 1),
                                     .rounds = state.terms->rounds,
                                     .points = open.ending ? BySeat<int>() : changesAt(open),
                                     .over = isOver(state),
                                     .naming = state.terms->naming,
                                     .jokers = open.rules.jokers,
                                     .piles = open.piles()};
    for (const Seat holder : open.seats) {
        const Player& player = open.players[holder];
        table.handSizes[holder] = round.hands[holder].size();
        table.captured[holder] = player.captured;
        table.shown[holder] = player.shown & round.hands[holder];
        table.blanks[holder] = player.blanks;
        if (cupIn(player.captured) == Cup::Chaff) {
            table.asChaff = {cards::sakeCup};
        }
        for (const Table& finished : state.scoreSheet) {
            table.points[holder] += changesAt(finished)[holder];
        }
    }
    return view;
}

} // namespace modori::gostop
