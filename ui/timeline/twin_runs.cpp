#include "ui/timeline/twin_runs.h"

#include "core/timeline/lines.h"

namespace modori::ui {

Step stepAtTime(const History& history, Place tip, Step time) {
    Step step = time;
    for (Step timeHere = timeRunTo(history, tip); tip.node != rootNode;) {
        const History::Node& node = history.node(tip.node);
        if (node.isRun) {
            timeHere -= tip.step - node.start;
        } else if (timeHere <= time) {
            ++step;
        }
        tip = {node.parent, node.start};
    }
    return step;
}

Step stepBeside(const Session& game, Place tip, Step step) {
    const History& history = game.history();
    if (game.rules().simulation() == nullptr) {
        return std::min(step, tip.step);
    }
    const Place place = history.placeAt(step);
    // Stepping through edits that both lines have, or up to one that parts them, shows no difference yet.
    const bool editFollows = step < history.length() && !history.node(history.placeAt(step + 1).node).isRun;
    if (history.isOnLine(tip) || (editFollows && placeOnWayTo(history, tip, step) == place)) {
        return step;
    }
    return stepAtTime(history, tip, timeRunTo(history, place));
}

Session continuedAlong(Session game, Place tip) {
    game.jumpTo(tip);
    if (const auto* simulation = game.rules().simulation()) {
        std::ignore = game.seek(game.steps());
        // A line that may not go on stays at its end.
        std::ignore = game.play(simulation->run(game.isPuzzle() ? game.stepsLeftToRun() : longestLine - game.step()));
    }
    return game;
}

TwinRuns::TwinRuns(const Session& game, const std::array<Place, 2>& tips)
    : game_(&game), tips_(tips), lines_{continuedAlong(game, tips[0]), continuedAlong(game, tips[1])} {}

void TwinRuns::follow(const Checkpoint& cursor) {
    Goals goals;
    for (std::size_t side = 0; side < goals.size(); ++side) {
        goals[side] = {std::min(stepBeside(*game_, tips_[side], cursor.place.step), lines_[side].steps()),
                       game_->history().isOnLine(tips_[side]) ? cursor.moment.position : nullptr};
    }
    waiting_ = goals;
    if (!busy()) {
        start();
    }
}

void TwinRuns::losePatience() {
    if (busy()) {
        job_.hurryAfter(std::chrono::milliseconds(100));
    }
}

void TwinRuns::start() {
    if (!waiting_) {
        return;
    }
    const Goals goals = *waiting_;
    waiting_.reset();
    const auto planFor = [&](std::size_t side) {
        return goals[side].known ? std::nullopt : std::optional(lines_[side].replayTo(goals[side].step));
    };
    job_.start(
        [plans = std::array{planFor(0), planFor(1)}](const std::stop_token& stop) {
            Passed passed;
            std::ranges::transform(plans, passed.begin(), [&stop](const std::optional<Replay>& plan) {
                return plan ? plan->run(stop) : std::vector<Checkpoint>();
            });
            return passed;
        },
        [this, goals](const Passed& passed) { finish(goals, passed); },
        [this](const QString& reason) {
            emit failed(reason);
            start();
        });
}

void TwinRuns::finish(const Goals& goals, const Passed& passed) {
    std::array<Sight, 2> sights;
    for (std::size_t side = 0; side < sights.size(); ++side) {
        lines_[side].absorb(passed[side]);
        const Goal& goal = goals[side];
        if (goal.known || passed[side].back().place.step == goal.step) {
            const PositionPtr& position = goal.known ? goal.known : passed[side].back().moment.position;
            sights[side] = {goal.step, position->view(game_->protagonist())};
        }
    }
    start();
    if (sights[0].view.has_value() && sights[1].view.has_value()) {
        emit reached(sights);
    }
}

} // namespace modori::ui
