#include "core/koikoi/cheat.h"
#include "core/koikoi/game.h"
#include "core/koikoi/internal/witness.h"

#include <algorithm>

namespace modori::koikoi {
namespace {

std::optional<Message> trickRefusal(const Match& match, Move move) {
    const Seat seat = match.round().table().turn;
    const Cheat* const cheat = findCheat(match.players()[seat]);
    if (cheat == nullptr || cheat->trick != move.trick.kind) {
        return Message("This player does not know that trick.");
    }
    Round round = match.round();
    if (match.hasCheated(seat) || round.table().phase != Phase::Play) {
        return Message("A trick is made at most once a round, as a card is played.");
    }
    const bool inStock = std::ranges::count(round.stock(), move.trick.fetched) > 0;
    if ((move.trick.kind != Trick::Kind::Peek && !inStock) ||
        (move.trick.kind == Trick::Kind::Swap && !round.hand(seat).contains(move.trick.given))) {
        return Message("The cards of the trick are not where it needs them.");
    }
    round.perform(move.trick);
    return round.hand(seat).contains(move.card) ? std::nullopt : std::optional(Message("Play a card from your hand."));
}

} // namespace

CardSet View::unseen() const {
    return CardSet::all() - hand - table.open();
}

hanafuda::TableView View::tableView() const {
    hanafuda::TableView common{.seat = seat,
                               .players = {players[Seat::First], players[Seat::Second]},
                               .hand = hand,
                               .field = table.field,
                               .fieldSlots = fieldSlots,
                               .stock = stock,
                               .pending = table.pending,
                               .dealer = table.dealer,
                               .turn = table.phase == Phase::Finished ? std::nullopt : std::optional(table.turn),
                               .round = round,
                               .rounds = rules.rounds,
                               .over = over,
                               .naming = naming};
    for (const Seat holder : bothSeats) {
        common.handSizes[holder] = holder == seat ? hand.size() : opponentHand;
        common.captured[holder] = table.captured[holder];
        common.points[holder] = points[holder];
    }
    return common;
}

std::optional<Prompt> Game::prompt(const State& state) {
    const Table& table = state.round().table();
    switch (table.phase) {
    case Phase::Play: return Prompt{table.turn, prompts::play};
    case Phase::ChooseMatch: return Prompt{table.turn, prompts::chooseMatch};
    case Phase::KoiKoi: return Prompt{table.turn, prompts::koiKoi};
    case Phase::Challenge: return Prompt{table.turn, prompts::challenge};
    case Phase::Finished: break;
    }
    return state.over() ? std::nullopt : std::optional(Prompt{state.seatToMove(), prompts::nextRound});
}

std::vector<Move> Game::legalMoves(const State& state) {
    const Table& table = state.round().table();
    if (state.over()) {
        return {};
    }
    // In a guest's game, the host may turn out to hold any card that has not been seen.
    const std::optional<Seat> witness = state.terms().witness;
    std::vector<Move> moves = table.legalMoves(witness == opponentOf(table.turn) ? unseenBy(state.round(), *witness)
                                                                                 : state.round().hand(table.turn));
    if (state.mayAccuse()) {
        moves.push_back({Action::Accuse});
    }
    return moves;
}

std::optional<Message> Game::refusal(const State& state, Move move) {
    if (move.trick) {
        return trickRefusal(state, move);
    }
    const std::vector<Move> legal = legalMoves(state);
    if (std::ranges::find(legal, move) != legal.end()) {
        return std::nullopt;
    }
    if (move.action == Action::Accuse) {
        return Message("Ikasama is called against a cheat, once, on the turn after theirs.");
    }
    switch (state.round().table().phase) {
    case Phase::Play:
        return move.action == Action::Play ? Message("%1 (%2) is not in your hand.", idOf(move.card), nameOf(move.card))
                                           : Message("Play a card from your hand.");
    case Phase::ChooseMatch:
        return Message("Take one of the two matching cards: %1 or %2.", idOf(legal[0].card), idOf(legal[1].card));
    case Phase::KoiKoi: return Message("Call koi-koi to play on, or stop to score.");
    case Phase::Challenge: return Message("Accept the end of the round, or call ikasama.");
    case Phase::Finished: break;
    }
    return Message("This round is over. Go on to the next.");
}

Outcome<Match, Events> Game::apply(const State& state, Move move, Chance& chance) {
    return state.after(move, chance);
}

View Game::view(const State& state, Seat seat) {
    const Round& round = state.round();
    View view{.seat = seat,
              .hand = round.hand(seat),
              .opponentHand = round.hand(opponentOf(seat)).size(),
              .stock = static_cast<int>(round.stock().size()),
              .table = round.table(),
              .fieldSlots = state.fieldSlots(),
              .rules = state.rules(),
              .players = state.players(),
              .round = state.roundNumber(),
              .points = state.points(),
              .scoreSheet = state.scoreSheet(),
              .over = state.over(),
              .plays = state.plays(),
              .demeanour = state.demeanour(),
              .mayAccuse = state.mayAccuse() && round.table().turn == seat,
              .amends = state.amends(),
              .naming = state.terms().naming};
    if (round.finished()) {
        view.tricks = state.tricks();
    } else if (view.table.phase == Phase::Challenge) {
        view.claimed = round.result();
    }
    for (const Seat holder : bothSeats) {
        const Claim claim = view.table.claimOf(holder, Ending::Stopped);
        view.yaku[holder] = yakuOf(claim.pile, view.rules, claim.ownCalls > 0);
        view.stoppingPays[holder] = view.yaku[holder].empty() ? 0 : payout(claim, view.rules);
    }
    return view;
}

std::vector<std::string> Game::players(const State& state) {
    return {state.players()[Seat::First], state.players()[Seat::Second]};
}

} // namespace modori::koikoi
