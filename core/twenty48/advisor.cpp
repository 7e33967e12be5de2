#include "core/twenty48/game.h"

#include <algorithm>
#include <cmath>

namespace modori::twenty48 {
namespace {

// Guesses, in points, of what a position is worth beyond the search.
constexpr double emptyCellWorth = 12;
constexpr double disorderCost = 2;
constexpr double gameOverCostPerLargestTile = 20;

/// How far a row or column is from rising or falling all the way, in tile values.
double disorderOf(const Grid& grid, Cell first, Cell stride) {
    double rises = 0;
    double falls = 0;
    auto previous = static_cast<double>(valueOf(grid.at(first)));
    for (int i = 1; i < grid.size(); ++i) {
        const auto value = static_cast<double>(valueOf(grid.at({first.x + (i * stride.x), first.y + (i * stride.y)})));
        (value > previous ? rises : falls) += std::abs(value - previous);
        previous = value;
    }
    return std::min(rises, falls);
}

double promiseOf(const Grid& grid) {
    double promise = 0;
    for (int lane = 0; lane < grid.size(); ++lane) {
        promise -= disorderCost * (disorderOf(grid, {0, lane}, {1, 0}) + disorderOf(grid, {lane, 0}, {0, 1}));
        for (int x = 0; x < grid.size(); ++x) {
            promise += grid.at({x, lane}) == Tile::None ? emptyCellWorth : 0;
        }
    }
    return promise;
}

/// Expectimax: the player takes the best slide, and chance the average over every new tile.
class Lookahead {
public:
    explicit Lookahead(int fourPercent) : fourOdds_(fourPercent / 100.0) {}

    [[nodiscard]] double worthOf(const Slide& slide, int furtherMoves) const {
        const auto points = static_cast<double>(slide.points);
        if (furtherMoves == 0) {
            return points + promiseOf(slide.grid);
        }
        const std::vector<Cell> cells = slide.grid.emptyCells();
        double sum = 0;
        for (const Cell cell : cells) {
            sum += (1 - fourOdds_) * bestWorth(slide.grid.with(cell, Tile::Two), furtherMoves);
            sum += fourOdds_ * bestWorth(slide.grid.with(cell, Tile::Four), furtherMoves);
        }
        return points + (sum / static_cast<double>(cells.size()));
    }

private:
    [[nodiscard]] double bestWorth(const Grid& grid, int moves) const {
        std::optional<double> best;
        for (const Direction direction : allDirections) {
            if (const Slide slide = grid.slide(direction); slide.grid != grid) {
                best = std::max(best, std::optional(worthOf(slide, moves - 1)));
            }
        }
        return best ? *best
                    : promiseOf(grid) - (gameOverCostPerLargestTile * static_cast<double>(valueOf(grid.largest())));
    }

    double fourOdds_;
};

} // namespace

Advice<Direction> Game::advise(const View& view, const Thinking& /*thinking*/) {
    // A crowded grid needs the deeper look, and has few enough branches to afford it.
    const int furtherMoves = view.grid.emptyCells().size() <= 5 ? 2 : 1;
    const Lookahead lookahead(view.fourPercent);
    Advice<Move> advice;
    for (const Move move : legalMoves(view)) {
        advice.ratings.push_back({move, lookahead.worthOf(view.grid.slide(move), furtherMoves)});
    }
    advice.best = std::ranges::max(advice.ratings, {}, &Advice<Move>::Rating::value).move;

    const Points points = view.grid.slide(advice.best).points;
    if (advice.ratings.size() == 1) {
        advice.reason = Message("No other slide is possible.");
    } else if (points > 0) {
        advice.reason = Message("This scores %1 and makes room.", points);
    } else {
        advice.reason = Message("This leaves the tiles in the best order for merging.");
    }
    return advice;
}

} // namespace modori::twenty48
