#include "core/hanoi/game.h"

#include <algorithm>

namespace modori::hanoi {
namespace {

Message reasonFor(Move move, const View& view) {
    if (view.remaining == 1) {
        return Message("This move finishes the tower.");
    }
    const Towers& towers = view.towers;
    int wanted = towers.discCount() - 1;
    while (towers.pegOf(static_cast<Disc>(wanted)) == towers.goal()) {
        --wanted;
    }
    const auto largestAstray = static_cast<Disc>(wanted);
    return towers.after(move).pegOf(largestAstray) == towers.goal()
               ? Message("Disc %1 can go home now: %2 moves to go.", numberOf(largestAstray), view.remaining)
               : Message("This clears the way for disc %1: %2 moves to go.", numberOf(largestAstray), view.remaining);
}

} // namespace

Advice<Move> Game::advise(const View& view, const Thinking& /*thinking*/) {
    Advice<Move> advice;
    for (const Move move : view.towers.legalMoves()) {
        advice.ratings.push_back({move, -1.0 - fewestMoves(view.towers.after(move))});
    }
    advice.best = std::ranges::max(advice.ratings, {}, &Advice<Move>::Rating::value).move;
    advice.reason = reasonFor(advice.best, view);
    return advice;
}

} // namespace modori::hanoi
