#include "core/twenty48/game.h"
#include "core/twenty48/internal/expectimax.h"
#include "core/twenty48/internal/judges.h"

#include <cmath>

namespace modori::twenty48 {
namespace {

using Rating = Advice<Direction>::Rating;

/// Boards judged before the search stops deepening. The last round may take several times as many.
constexpr std::size_t networkEffort = 2500;
constexpr std::size_t thumbEffort = 600;

/// The network has met larger tiles too seldom to know them.
constexpr Tile largestFamiliarTile{14};

std::vector<Rating> rateSlides(const View& view, const std::stop_token& stop) {
    const Grid familiar = downgraded(view.grid, largestFamiliarTile);
    // Two of a bitboard's largest tile would not merge, and so a legal slide could be missed.
    if (const auto board = Bitboard::from(familiar); board && familiar.largest() <= largestFamiliarTile) {
        return Expectimax(NetworkJudge{&Network::shipped()}, view.fourPercent).rate(*board, networkEffort, stop);
    }
    return Expectimax(ThumbJudge(), view.fourPercent).rate(view.grid, thumbEffort, stop);
}

/// Whether the very next tile could end the game.
bool risksTheGame(const Grid& grid, Direction direction) {
    const Grid slid = grid.slide(direction).grid;
    const std::vector<Cell> cells = slid.emptyCells();
    return cells.size() == 1 && (slid.with(cells[0], Tile::Two).stuck() || slid.with(cells[0], Tile::Four).stuck());
}

bool largestIsInCorner(const Grid& grid) {
    const int last = grid.size() - 1;
    return std::ranges::any_of(std::array<Cell, 4>{{{0, 0}, {last, 0}, {0, last}, {last, last}}},
                               [&grid](Cell corner) { return grid.at(corner) == grid.largest(); });
}

Tile largestMerged(const Grid& grid, Direction direction) {
    Tile largest = Tile::None;
    for (const TilePath& path : grid.paths(direction)) {
        largest = path.merges ? std::max(largest, path.tile) : largest;
    }
    return largest;
}

Message purposeOf(Direction best, const Grid& grid, const std::vector<Rating>& others) {
    constexpr Tile notable{5};
    const auto anyOther = [&others](auto holds) { return std::ranges::any_of(others, holds, &Rating::move); };
    const auto risky = [&grid](Direction direction) { return risksTheGame(grid, direction); };
    const auto leavesCorner = [&grid](Direction direction) { return !largestIsInCorner(grid.slide(direction).grid); };
    const Tile merged = largestMerged(grid, best);
    if (!risky(best) && anyOther(risky)) {
        return Message("This is safe, where another slide could end the game.");
    }
    if (risky(best) && std::ranges::all_of(others, risky, &Rating::move)) {
        return Message("Every slide could end the game.");
    }
    if (merged >= notable) {
        return Message("This makes a %1.", valueOf(doubled(merged)));
    }
    if (grid.largest() >= notable && !leavesCorner(best) && anyOther(leavesCorner)) {
        return largestIsInCorner(grid) ? Message("This keeps the %1 in its corner.", valueOf(grid.largest()))
                                       : Message("This brings the %1 into a corner.", valueOf(grid.largest()));
    }
    return merged == Tile::None ? Message("This lines the tiles up for merging.")
                                : Message("This merges small tiles and makes room.");
}

Message reasonFor(const Grid& grid, std::vector<Rating> ratings) {
    if (ratings.size() == 1) {
        return Message("No other slide is possible.");
    }
    std::ranges::stable_sort(ratings, std::greater(), &Rating::value);
    const Message purpose = purposeOf(ratings[0].move, grid, {ratings.begin() + 1, ratings.end()});
    const long long lead = std::llround(ratings[0].value - ratings[1].value);
    if (lead < 10) {
        return Message("%1 The next best slide is about as good.", purpose);
    }
    // Rules of thumb rank the slides, but do not forecast points.
    return grid.size() == Bitboard::size ? Message("%1 The next best slide is worth %2 points less.", purpose, lead)
                                         : purpose;
}

} // namespace

Advice<Direction> Game::advise(const View& view, const Thinking& thinking) {
    const std::vector<Rating> ratings = rateSlides(view, thinking.stop);
    return {std::ranges::max_element(ratings, {}, &Rating::value)->move, ratings, reasonFor(view.grid, ratings)};
}

} // namespace modori::twenty48
