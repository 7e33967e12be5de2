#include "core/robots/game.h"

#include <cmath>

namespace modori::robots {
namespace {

// Guesses at the share of a level's remaining points that a player goes on to win.
constexpr double shareWhenFree = 0.9;
constexpr double shareWhenCornered = 0.8;

double pointsLeft(const Field& field, int level) {
    return field.cleared() ? 0
                           : static_cast<double>((pointsPerRobot * field.robots().size()) + bonusForClearing(level));
}

bool hasSafeStep(const Field& field) {
    return std::ranges::any_of(allMoves, [&field](Move move) {
        const auto cell = destinationOf(move, field.player());
        return cell && field.isOpen(*cell) && !field.isDeadly(*cell);
    });
}

double teleportSurvival(const Field& field) {
    const std::vector<Cell> cells = field.openCells();
    const auto deadly = std::ranges::count_if(cells, [&field](Cell cell) { return field.isDeadly(cell); });
    return 1 - (static_cast<double>(deadly) / static_cast<double>(cells.size()));
}

/// The field after standing still for as long as that is safe.
Field afterStandingStill(Field field) {
    while (!field.cleared() && !field.isDeadly(field.player())) {
        field = field.after(field.player());
    }
    return field;
}

/// The points of this level that a move can be expected to bring. No teleport rates as high as a safe step.
double worthOf(Move move, const View& view) {
    const double atStake = pointsLeft(view.field, view.level);
    const auto cell = destinationOf(move, view.field.player());
    if (!cell) {
        return teleportSurvival(view.field) * shareWhenCornered * atStake;
    }
    if (view.field.isDeadly(*cell)) {
        return 0;
    }
    const Field settled = afterStandingStill(view.field.after(*cell));
    const double share = hasSafeStep(settled) ? shareWhenFree : shareWhenCornered;
    return atStake - ((1 - share) * pointsLeft(settled, view.level));
}

Message reasonFor(Move move, const Field& field) {
    const auto cell = destinationOf(move, field.player());
    if (!cell) {
        return Message("No step is safe. A teleport survives %1 times in 100.",
                       static_cast<int>(std::floor(100 * teleportSurvival(field))));
    }
    const Field next = field.after(*cell);
    if (next.cleared()) {
        return Message("This clears the level.");
    }
    const Field settled = afterStandingStill(next);
    if (settled.cleared()) {
        return Message("From there, waiting clears the level.");
    }
    const std::size_t crashes = field.robots().size() - settled.robots().size();
    if (crashes == 0) {
        return Message("This keeps you out of reach.");
    }
    return crashes == 1 ? Message("This is safe, and lures a robot into scrap.")
                        : Message("This is safe, and lures %1 robots into crashing.", crashes);
}

} // namespace

Advice<Move> Game::advise(const View& view, const Thinking& /*thinking*/) {
    Advice<Move> advice;
    for (const Move move : legalMoves(view)) {
        advice.ratings.push_back({move, worthOf(move, view)});
    }
    // Among equals, waiting is the easiest to follow, and a hopeless teleport no worse than a fatal step.
    const auto preference = [](const Advice<Move>::Rating& rating) {
        return std::pair(rating.value, rating.move == (rating.value > 0 ? Move::Wait : Move::Teleport));
    };
    advice.best = std::ranges::max(advice.ratings, {}, preference).move;
    advice.reason = reasonFor(advice.best, view.field);
    return advice;
}

} // namespace modori::robots
