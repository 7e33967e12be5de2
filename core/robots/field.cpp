#include "core/robots/field.h"

#include <algorithm>

namespace modori::robots {
namespace {

void requirePlayable(Size size) {
    if (std::min(size.width, size.height) < shortestSide || std::max(size.width, size.height) > longestSide) {
        throw Error(Message("Each side of the field must have %1 to %2 cells.", shortestSide, longestSide));
    }
}

/// Of the sorted cells, those at most `reach` from the centre on both axes.
std::vector<Cell> within(const std::vector<Cell>& cells, Cell centre, int reach) {
    std::vector<Cell> near;
    for (int x = centre.x - reach; x <= centre.x + reach; ++x) {
        near.insert(near.end(), std::ranges::lower_bound(cells, Cell{x, centre.y - reach}),
                    std::ranges::upper_bound(cells, Cell{x, centre.y + reach}));
    }
    return near;
}

bool anyAdjacent(const std::vector<Cell>& cells, Cell centre) {
    for (auto cell = std::ranges::lower_bound(cells, Cell{centre.x - 1, centre.y - 1});
         cell != cells.end() && cell->x <= centre.x + 1; ++cell) {
        if (std::abs(cell->y - centre.y) <= 1) {
            return true;
        }
    }
    return false;
}

} // namespace

Cell stepTowards(Cell robot, Cell player) {
    return {robot.x + std::clamp(player.x - robot.x, -1, 1), robot.y + std::clamp(player.y - robot.y, -1, 1)};
}

Field Field::arranged(Size size, Cell player, std::vector<Cell> robots, std::vector<Cell> scrap) {
    requirePlayable(size);
    if (robots.empty()) {
        throw Error(Message("The position needs at least one robot."));
    }
    std::vector<Cell> taken = robots;
    taken.insert(taken.end(), scrap.begin(), scrap.end());
    taken.push_back(player);
    for (const Cell cell : taken) {
        if (!size.contains(cell)) {
            throw Error(Message("The position has a piece at [%1,%2], but x is from 0 to %3 and y from 0 to %4.",
                                cell.x, cell.y, size.width - 1, size.height - 1));
        }
    }
    std::ranges::sort(taken);
    if (const auto shared = std::ranges::adjacent_find(taken); shared != taken.end()) {
        throw Error(Message("The position has two pieces at [%1,%2].", shared->x, shared->y));
    }

    Field field(size, player);
    field.robots_ = std::move(robots);
    field.scrap_ = std::move(scrap);
    std::ranges::sort(field.robots_);
    std::ranges::sort(field.scrap_);
    return field;
}

Field Field::scattered(Size size, int robots, Chance& chance, RuleSet ruleSet) {
    requirePlayable(size);
    const int pieces = 1 + std::clamp(robots, 1, size.cellCount() / 2);
    std::vector<Cell> cells = Field(size, {}).openCells();
    shuffleFront(std::span(cells), pieces, chance);
    const auto first = cells.begin() + 1;
    const Field field = arranged(size, cells.front(), {first, cells.begin() + pieces}, {});
    constexpr int robotsPerFastOne = 5;
    return ruleSet == RuleSet::Modern ? field.modernised({first, first + ((pieces - 1) / robotsPerFastOne)}) : field;
}

Field Field::modernised(std::vector<Cell> fast) const {
    std::ranges::sort(fast);
    if (!std::ranges::includes(robots_, fast)) {
        throw Error(Message("Each fast robot must be listed once, and among the robots too."));
    }
    Field field = *this;
    field.fast_ = std::move(fast);
    field.ruleSet_ = RuleSet::Modern;
    return field;
}

bool Field::isFast(Cell robot) const {
    return std::ranges::binary_search(fast_, robot);
}

bool Field::hasScrap(Cell cell) const {
    return std::ranges::binary_search(scrap_, cell);
}

// Robots that reach the player together crash there, so scrap on that cell is a catch too.
bool Field::caught() const {
    return std::ranges::binary_search(robots_, player_) || hasScrap(player_);
}

std::vector<Cell> Field::openCells() const {
    std::vector<Cell> cells;
    for (int y = 0; y < size_.height; ++y) {
        for (int x = 0; x < size_.width; ++x) {
            if (!hasScrap({x, y})) {
                cells.push_back({x, y});
            }
        }
    }
    return cells;
}

std::vector<Cell> Field::safeCells() const {
    std::vector<Cell> cells = openCells();
    std::erase_if(cells, [this](Cell cell) { return isDeadly(cell); });
    return cells;
}

bool Field::canStepTo(Cell cell) const {
    if (!hasScrap(cell)) {
        return size_.contains(cell);
    }
    return ruleSet_ == RuleSet::Modern && size_.contains(beyond(cell)) && !hasScrap(beyond(cell));
}

bool Field::isDeadly(Cell cell) const {
    if (ruleSet_ == RuleSet::Classic) {
        return anyAdjacent(robots_, cell);
    }
    // A fast robot may crash on its way and a near one be crushed, so the turn is tried with all that could matter.
    constexpr int reach = 2;
    Field near(size_, player_);
    near.robots_ = within(robots_, cell, reach);
    if (near.robots_.empty()) {
        return false;
    }
    near.fast_ = within(fast_, cell, reach);
    near.scrap_ = within(scrap_, cell, reach);
    return near.after(cell).caught();
}

Field Field::after(Cell player) const {
    Field next = afterFirstStep(player);
    next.takeSecondStep();
    return next;
}

std::vector<RobotPath> Field::pathsTowards(Cell player) const {
    const Field halfway = afterFirstStep(player);
    const Field next = after(player);
    std::vector<RobotPath> paths;
    for (const Cell robot : robots_) {
        const bool crushed = hasScrap(player) && robot == beyond(player);
        Cell to = crushed ? robot : stepTowards(robot, player);
        if (halfway.isFast(to) && !halfway.caught()) {
            to = stepTowards(to, player);
        }
        paths.push_back({robot, to, next.hasScrap(to), isFast(robot)});
    }
    return paths;
}

Field Field::afterFirstStep(Cell player) const {
    Field next = *this;
    next.player_ = player;
    if (hasScrap(player)) {
        std::erase(next.scrap_, player);
        next.scrap_.insert(std::ranges::lower_bound(next.scrap_, beyond(player)), beyond(player));
        next.settleCrashes();
    }
    for (std::vector<Cell>* robots : {&next.robots_, &next.fast_}) {
        for (Cell& robot : *robots) {
            robot = stepTowards(robot, player);
        }
        // They keep their order, except where three columns come together in the player's.
        std::ranges::sort(std::ranges::equal_range(*robots, player.x, {}, &Cell::x));
    }
    next.settleCrashes();
    return next;
}

void Field::takeSecondStep() {
    if (fast_.empty() || caught()) {
        return;
    }
    for (Cell& robot : robots_) {
        robot = isFast(robot) ? stepTowards(robot, player_) : robot;
    }
    for (Cell& robot : fast_) {
        robot = stepTowards(robot, player_);
    }
    std::ranges::sort(robots_);
    std::ranges::sort(fast_);
    settleCrashes();
}

// One pass along both sorted lists, because the advisor spends most of its time here.
void Field::settleCrashes() {
    auto kept = robots_.begin();
    auto scrap = scrap_.begin();
    for (auto first = robots_.begin(); first != robots_.end();) {
        const Cell cell = *first;
        const auto last = std::find_if(first + 1, robots_.end(), [cell](Cell other) { return other != cell; });
        scrap = std::find_if(scrap, scrap_.end(), [cell](Cell heap) { return heap >= cell; });
        if (scrap == scrap_.end() || *scrap != cell) {
            if (last - first > 1) {
                scrap = scrap_.insert(scrap, cell);
            } else {
                *kept++ = cell;
            }
        }
        first = last;
    }
    robots_.erase(kept, robots_.end());
    std::erase_if(fast_, [this](Cell robot) { return hasScrap(robot); });
}

} // namespace modori::robots
