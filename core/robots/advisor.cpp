#include "core/robots/internal/planner.h"
#include "core/robots/outlook.h"

#include <cmath>
#include <map>

namespace modori::robots {
namespace {

/// Narrow beams find most ways through. A wider one is tried only while no step is known to clear the level.
constexpr std::array<std::size_t, 5> beamWidths{4, 24, 150, 900, 5000};
constexpr std::size_t widthForEveryStep = 24;
constexpr std::int64_t piecesPerHint = 30'000'000;

using Plans = std::map<Move, Plan>;

double pointsLeft(const Field& field, int level) {
    return field.cleared() ? 0
                           : static_cast<double>((pointsPerRobot * field.robots().size()) + bonusForClearing(level));
}

/// A guess at the chance of clearing a level once a teleport has been survived.
double chanceAfterLanding(const Field& field) {
    const double crowding = static_cast<double>(field.robots().size()) / field.size().cellCount();
    return 0.97 * std::pow(1 - crowding, 6);
}

/// A safe teleport that is spent now is missed later.
constexpr double safeTeleportShare = 0.97;

double chanceByTeleport(const Field& field, const SafeTeleports& store) {
    return std::max(teleportSurvival(field), store.held > 0 ? safeTeleportShare : 0) * chanceAfterLanding(field);
}

Plans plansFor(const Field& field, const std::stop_token& stop) {
    Plans plans;
    for (const Move step : allSteps) {
        if (isSafeStep(field, step)) {
            const Field next = afterStep(field, step);
            Vigil vigil = waitOut(next);
            plans.emplace(step, vigil.end.cleared() ? Plan{std::move(vigil.end), vigil.turns} : Plan{next, 0, false});
        }
    }
    Effort effort{piecesPerHint, stop};
    for (const std::size_t width : beamWidths) {
        for (auto& [step, plan] : plans) {
            const bool wayKnown =
                std::ranges::any_of(plans, [](const auto& other) { return other.second.end.cleared(); });
            if (plan.end.cleared() || plan.exhaustive || (wayKnown && width > widthForEveryStep)) {
                continue;
            }
            Plan found = planFrom(afterStep(field, step), width, effort);
            plan.exhaustive = found.exhaustive;
            if (found.end.robots().size() <= plan.end.robots().size()) {
                plan = std::move(found);
            }
        }
    }
    return plans;
}

/// The points of this level that a move can be expected to bring.
double worthOf(Move move, const View& view, const Plans& plans) {
    const double atStake = pointsLeft(view.field, view.level);
    if (move >= Move::Teleport) {
        const double survival = move == Move::SafeTeleport ? safeTeleportShare : teleportSurvival(view.field);
        return atStake * survival * chanceAfterLanding(view.field);
    }
    const auto plan = plans.find(move);
    if (plan == plans.end()) {
        return 0;
    }
    const Field& end = plan->second.end;
    return end.cleared() ? atStake
                         : atStake - (pointsLeft(end, view.level) * (1 - chanceByTeleport(end, view.safeTeleports)));
}

int inHundred(double share) {
    return static_cast<int>(std::floor(100 * share));
}

bool besideScrap(const Field& field) {
    return std::ranges::any_of(
        allSteps, [&field](Move step) { return field.hasScrap(destinationOf(step, field.player()).value()); });
}

Message reasonForStep(Move step, const Field& field, const Plan& plan) {
    if (!plan.end.cleared()) {
        const std::size_t crashes = field.robots().size() - plan.end.robots().size();
        return crashes < 2 ? Message("There is no sure way through. This keeps you out of reach for now.")
                           : Message("There is no sure way through. This way %1 robots crash before you must teleport.",
                                     crashes);
    }
    if (plan.turns == 0) {
        return Message("This clears the level.");
    }
    const Field next = afterStep(field, step);
    if (!waitOut(next).end.cleared()) {
        return Message("This begins a sure way to clear the level in %1 turns.", plan.turns + 1);
    }
    return besideScrap(next) ? Message("Shelter behind the scrap: from there, waiting clears the level.")
                             : Message("From there, waiting clears the level.");
}

Message reasonFor(Move move, const Field& field, const Plans& plans) {
    if (move == Move::SafeTeleport) {
        return Message("Spend a safe teleport: an ordinary one survives only %1 times in 100.",
                       inHundred(teleportSurvival(field)));
    }
    if (move == Move::Teleport) {
        const int odds = inHundred(teleportSurvival(field));
        return plans.empty() ? Message("No step is safe. A teleport survives %1 times in 100.", odds)
                             : Message("No step leads anywhere better. A teleport survives %1 times in 100.", odds);
    }
    return reasonForStep(move, field, plans.at(move));
}

} // namespace

Advice<Move> Game::advise(const View& view, const Thinking& thinking) {
    const Plans plans = plansFor(view.field, thinking.stop);
    Advice<Move> advice;
    for (const Move move : legalMoves(view)) {
        advice.ratings.push_back({move, worthOf(move, view, plans)});
    }
    // Among equals: no certain death, then standing still, which is the easiest to follow, and then the sooner end.
    const auto preference = [&](const Advice<Move>::Rating& rating) {
        const auto plan = plans.find(rating.move);
        const bool survivable = plan != plans.end() || rating.move >= Move::Teleport;
        const bool staysPut =
            plan != plans.end() && rating.move == Move::Wait && plan->second.end.player() == view.field.player();
        return std::tuple(rating.value, survivable, staysPut, plan == plans.end() ? 0 : -plan->second.turns);
    };
    advice.best = std::ranges::max(advice.ratings, {}, preference).move;
    advice.reason = reasonFor(advice.best, view.field, plans);
    return advice;
}

} // namespace modori::robots
