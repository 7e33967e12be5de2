#include "ui/robots/robots_scene.h"

#include "ui/robots/robots_layout.h"

namespace modori::ui {
namespace {

/// When each part of a turn ends, in milliseconds.
struct TurnSchedule {
    explicit TurnSchedule(const robots::Events& turn) {
        const bool anyCrash = turn.caught || std::ranges::any_of(turn.robots, &robots::RobotPath::crashes);
        const double stepTime = turn.playerFrom == turn.playerTo ? 0 : 70;
        playerEnd = turn.teleported ? 420 : stepTime;
        robotsEnd = playerEnd + (std::ranges::any_of(turn.robots, &robots::RobotPath::fast) ? 160 : 110);
        crashesEnd = robotsEnd + (anyCrash ? 320 : 0);
        fadeEnd = crashesEnd + (turn.clearedLevel ? 300 : 0);
        end = fadeEnd + (turn.clearedLevel ? 500 : 0);
    }

    double playerEnd;
    double robotsEnd;
    double crashesEnd;
    double fadeEnd;
    double end;
};

QList<QPointF> pointsOf(const std::vector<robots::Cell>& cells) {
    QList<QPointF> points;
    std::ranges::transform(cells, std::back_inserter(points), pointOf);
    return points;
}

void placePlayer(RobotsScene& scene, const robots::Events& turn, double progress) {
    const QPointF from = pointOf(turn.playerFrom);
    const QPointF to = pointOf(turn.playerTo);
    if (!turn.teleported) {
        scene.player = between(from, to, eased(progress, QEasingCurve::OutQuad));
        scene.focus = scene.player;
        return;
    }
    constexpr double vanished = 0.25;
    scene.player = progress < vanished ? from : to;
    scene.focus = motionStyle() == MotionStyle::Lively
                      ? between(from, to, eased(during(progress, 0.1, 0.75), QEasingCurve::InOutQuad))
                      : scene.player;
    scene.playerScale = 1 - during(progress, 0, vanished) + during(progress, vanished, 0.7);
    if (progress >= vanished && progress < 1) {
        scene.beacons.append({to, during(progress, vanished, 1)});
    }
}

void placeRobots(RobotsScene& scene, const robots::Events& turn, double stepped, double crashed) {
    std::vector<robots::Cell> crashSites;
    for (const robots::RobotPath& path : turn.robots) {
        if (path.crashes && stepped >= 1) {
            crashSites.push_back(path.to);
        } else {
            (path.fast ? scene.fastRobots : scene.robots)
                .append(between(pointOf(path.from), pointOf(path.to), eased(stepped, QEasingCurve::InOutQuad)));
        }
    }
    scene.fallen = turn.caught && stepped >= 1;
    if (scene.fallen) {
        crashSites.push_back(turn.playerTo);
    }
    std::ranges::sort(crashSites);
    crashSites.erase(std::ranges::unique(crashSites).begin(), crashSites.end());

    std::vector<robots::Cell> scrap;
    std::ranges::set_union(turn.oldScrap, crashSites, std::back_inserter(scrap));
    scene.scrap = pointsOf(scrap);
    if (turn.pushedTo) {
        scene.scrap.replace(scene.scrap.indexOf(pointOf(turn.playerTo)),
                            scene.player + pointOf(*turn.pushedTo) - pointOf(turn.playerTo));
    }
    for (const robots::Cell site : crashSites) {
        scene.crashes.append({pointOf(site), crashed});
    }
}

} // namespace

RobotsScene RobotsScene::atRest(const robots::Field& field) {
    std::vector<robots::Cell> slow;
    std::ranges::set_difference(field.robots(), field.fastRobots(), std::back_inserter(slow));
    return {.size = field.size(),
            .player = pointOf(field.player()),
            .focus = pointOf(field.player()),
            .fallen = field.caught(),
            .robots = pointsOf(slow),
            .fastRobots = pointsOf(field.fastRobots()),
            .scrap = pointsOf(field.scrap())};
}

RobotsScene RobotsScene::midTurn(const robots::Events& turn, const robots::Field& after, double progress) {
    const TurnSchedule schedule(turn);
    const double now = progress * schedule.end;
    if (turn.clearedLevel && now >= schedule.fadeEnd) {
        RobotsScene scene = atRest(after);
        scene.opacity = during(now, schedule.fadeEnd, between(schedule.fadeEnd, schedule.end, 0.6));
        scene.beacons.append({scene.player, during(now, schedule.fadeEnd, schedule.end)});
        return scene;
    }
    RobotsScene scene{.size = after.size()};
    placePlayer(scene, turn, during(now, 0, schedule.playerEnd));
    placeRobots(scene, turn, during(now, schedule.playerEnd, schedule.robotsEnd),
                during(now, schedule.robotsEnd, schedule.crashesEnd));
    if (turn.clearedLevel) {
        scene.opacity = 1 - during(now, schedule.crashesEnd, schedule.fadeEnd);
    }
    return scene;
}

Milliseconds RobotsScene::lengthOf(const robots::Events& turn) {
    return Milliseconds(qRound(TurnSchedule(turn).end));
}

} // namespace modori::ui
