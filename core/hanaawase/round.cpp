#include "core/hanaawase/round.h"

#include "core/hanafuda/internal/plain_turns.h"

#include <algorithm>

namespace modori::hanaawase {

Landings Round::apply(Move move) {
    cards.hands[turn].erase(move.card);
    Capturing capturing(cards.field, captured[turn], pending);
    const auto draw = [this] { return cards.stock.draw(); };
    const Landings landings =
        move.action == Action::Play ? capturing.play(move.card, draw) : capturing.take(move.card, draw);
    turn = pending ? turn : seats.after(turn);
    return landings;
}

RoundResult Round::result(const RuleSet& rules) const {
    RoundResult result{.captured = captured};
    for (const Seat seat : seats) {
        result.reckonings[seat].cardPoints = cardPointsOf(captured[seat]);
    }
    if (rules.fuke && std::ranges::any_of(seats, [&](Seat seat) {
            return result.reckonings[seat].cardPoints <= RuleSet::fukePoints;
        })) {
        return result;
    }

    for (const Seat seat : seats) {
        Reckoning& own = result.reckonings[seat];
        const int yaku = yakuTotal(captured[seat], rules);
        own.overPar = own.cardPoints - parOf(seats);
        own.ownYaku = yaku * (seats.size() - 1);
        for (const Seat other : seats) {
            result.reckonings[other].otherYaku -= other == seat ? 0 : yaku;
        }
    }
    result.winner = std::ranges::min(seats, {}, [&](Seat seat) {
        return std::pair(-result.reckonings[seat].score(), seats.turnsFrom(dealer, seat));
    });
    return result;
}

std::vector<Move> movesWith(CardSet hand, CardSet field, std::optional<Pending> pending) {
    const auto moves = cardMovesWith<Move>(hand, field, pending);
    return moves.empty() ? std::vector<Move>{{Action::Next}} : moves;
}

} // namespace modori::hanaawase
