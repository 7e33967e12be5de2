#include "core/robots/field.h"

#include <algorithm>

namespace modori::robots {
namespace {

void requirePlayable(Size size) {
    if (std::min(size.width, size.height) < shortestSide || std::max(size.width, size.height) > longestSide) {
        throw Error(Message("Each side of the field must have %1 to %2 cells.", shortestSide, longestSide));
    }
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

Field Field::scattered(Size size, int robots, Chance& chance) {
    requirePlayable(size);
    const int pieces = 1 + std::clamp(robots, 1, size.cellCount() / 2);
    std::vector<Cell> cells = Field(size, {}).openCells();
    shuffleFront(std::span(cells), pieces, chance);
    return arranged(size, cells.front(), {cells.begin() + 1, cells.begin() + pieces}, {});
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

bool Field::isDeadly(Cell cell) const {
    for (int x = cell.x - 1; x <= cell.x + 1; ++x) {
        const auto nearest = std::ranges::lower_bound(robots_, Cell{x, cell.y - 1});
        if (nearest != robots_.end() && *nearest <= Cell{x, cell.y + 1}) {
            return true;
        }
    }
    return false;
}

Field Field::after(Cell player) const {
    std::vector<Cell> arrivals;
    arrivals.reserve(robots_.size());
    for (const Cell robot : robots_) {
        arrivals.push_back(stepTowards(robot, player));
    }
    std::ranges::sort(arrivals);

    Field next(size_, player);
    std::vector<Cell> crashes;
    for (auto first = arrivals.begin(); first != arrivals.end();) {
        const auto last = std::upper_bound(first, arrivals.end(), *first);
        (last - first > 1 || hasScrap(*first) ? crashes : next.robots_).push_back(*first);
        first = last;
    }
    std::ranges::set_union(scrap_, crashes, std::back_inserter(next.scrap_));
    return next;
}

} // namespace modori::robots
