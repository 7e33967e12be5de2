#include "ui/life/states/trail.h"

#include "core/life/families/history.h"

namespace modori::ui {

void LifeTrail::follow(const life::View& view) {
    constexpr std::size_t memory = std::size_t{128} << 20U;
    const bool sameRule = rule_ == view.rule;
    if (!sameRule) {
        rule_ = view.rule;
        evolver_ = std::make_shared<life::StateEvolver>(life::AnyRule{view.rule, life::history::family()},
                                                        life::EngineLimits{.memory = memory, .threads = 1});
    }
    const bool sameRun = sameRule && start_.generation == view.runStart.generation &&
                         start_.cells.sharesStorageWith(view.runStart.cells);
    if (!sameRun || view.generation < wanted_) {
        job_.cancel();
    }
    if (!sameRun || view.generation < reached_) {
        start_ = view.runStart;
        reached_ = start_.generation;
        traced_ = start_.cells;
        visited_ = {};
    }
    wanted_ = view.generation;
    traceOn();
}

void LifeTrail::hide() {
    job_.cancel();
    rule_.reset();
    evolver_.reset();
    start_ = {};
    traced_ = {};
    visited_ = {};
}

void LifeTrail::traceOn() {
    if (job_.busy() || reached_ == wanted_) {
        return;
    }
    job_.start(
        [evolver = evolver_, cells = traced_, from = reached_, to = wanted_](const std::stop_token& stop) {
            const life::CellStates traced = evolver->advance(cells, from, to - from, stop).value_or(life::CellStates());
            const life::Pattern visited = traced.occupied();
            std::ignore = visited.bounds(); // Found here, so that painting need not.
            return std::pair(traced, visited);
        },
        [this, to = wanted_](const std::pair<life::CellStates, life::Pattern>& result) {
            std::tie(traced_, visited_) = result;
            reached_ = to;
            traceOn();
            emit changed();
        },
        [this](const QString& reason) { emit failed(reason); });
}

} // namespace modori::ui
