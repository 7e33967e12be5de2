#include "core/hanoi/game.h"

#include <algorithm>

namespace modori::hanoi {

Advice<Move> Game::advise(const View& view, const Thinking& /*thinking*/) {
    Advice<Move> advice;
    for (const Move move : view.towers.legalMoves()) {
        advice.ratings.push_back({move, -1.0 - fewestMoves(view.towers.after(move))});
    }
    advice.best = std::ranges::max(advice.ratings, {}, &Advice<Move>::Rating::value).move;
    advice.reason = view.remaining == 1 ? Message("This move finishes the tower.")
                                        : Message("This is the shortest way: %1 moves to go.", view.remaining);
    return advice;
}

} // namespace modori::hanoi
