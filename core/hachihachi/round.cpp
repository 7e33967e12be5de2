#include "core/hachihachi/round.h"

#include "core/hanafuda/internal/plain_turns.h"

namespace modori::hachihachi {

std::vector<Move> Round::moves() const {
    if (finished()) {
        return {{Action::Next}};
    }
    if (calls.asking) {
        return {{Action::Sage}, {Action::Shoubu}};
    }
    std::vector<Move> all = cardMovesWith<Move>(cards.hands[turn], cards.field, pending);
    if (!pending && calls.sage[turn] > 0) {
        all.push_back({Action::Cancel});
    }
    return all;
}

Landings Round::apply(Move move) {
    calls.asking = false;
    if (move.action == Action::Sage) {
        ++calls.sage[turn];
        calls.first = calls.first.value_or(turn);
        turn = seats.after(turn);
        return {};
    }
    if (!move.hasCard()) {
        calls.stop = move.action;
        return {};
    }
    if (move.action == Action::Play) {
        calls.kanBeforeTurn = dekiyakuKan(captured[turn], rules);
        cards.hands[turn].erase(move.card);
    }
    Capturing capturing(cards.field, captured[turn], pending);
    const auto draw = [this] { return cards.stock.draw(); };
    const Landings landings = pending ? capturing.take(move.card, draw) : capturing.play(move.card, draw);
    if (!pending) {
        endTurn();
    }
    return landings;
}

void Round::endTurn() {
    if (dekiyakuKan(captured[turn], rules) == calls.kanBeforeTurn) {
        turn = seats.after(turn);
    } else if (cards.hands[turn].empty()) {
        calls.stop = Action::Shoubu;
    } else {
        calls.asking = true;
    }
}

} // namespace modori::hachihachi
