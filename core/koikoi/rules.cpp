#include "core/koikoi/game.h"

#include <algorithm>

namespace modori::koikoi {

CardSet View::unseen() const {
    const CardSet waiting = table.pending ? CardSet{table.pending->card} : CardSet();
    return CardSet::all() - hand - table.field - table.captured[Seat::First] - table.captured[Seat::Second] - waiting;
}

std::optional<Prompt> Game::prompt(const State& state) {
    const Table& table = state.round().table();
    switch (table.phase) {
    case Phase::Play: return Prompt{table.turn, prompts::play};
    case Phase::ChooseMatch: return Prompt{table.turn, prompts::chooseMatch};
    case Phase::KoiKoi: return Prompt{table.turn, prompts::koiKoi};
    case Phase::Finished: break;
    }
    return state.over() ? std::nullopt : std::optional(Prompt{state.seatToMove(), prompts::nextRound});
}

std::vector<Move> Game::legalMoves(const State& state) {
    const Table& table = state.round().table();
    return state.over() ? std::vector<Move>() : table.legalMoves(state.round().hand(table.turn));
}

std::optional<Message> Game::refusal(const State& state, Move move) {
    const std::vector<Move> legal = legalMoves(state);
    if (std::ranges::find(legal, move) != legal.end()) {
        return std::nullopt;
    }
    switch (state.round().table().phase) {
    case Phase::Play:
        return move.action == Action::Play ? Message("%1 (%2) is not in your hand.", idOf(move.card), nameOf(move.card))
                                           : Message("Play a card from your hand.");
    case Phase::ChooseMatch:
        return Message("Take one of the two matching cards: %1 or %2.", idOf(legal[0].card), idOf(legal[1].card));
    case Phase::KoiKoi: return Message("Call koi-koi to play on, or stop to score.");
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
              .over = state.over()};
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
