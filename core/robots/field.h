#pragma once

#include "core/timeline/chance.h"
#include "core/timeline/message.h"

#include <compare>
#include <optional>
#include <vector>

namespace modori::robots {

struct Cell {
    int x = 0;
    int y = 0;

    auto operator<=>(const Cell&) const = default;
};

inline constexpr int shortestSide = 2;
inline constexpr int longestSide = 200;

struct Size {
    int width = 60;
    int height = 20;

    [[nodiscard]] constexpr int cellCount() const { return width * height; }
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
    }

    bool operator==(const Size&) const = default;
};

/// Where a robot goes: one step by the sign of the difference on each axis.
Cell stepTowards(Cell robot, Cell player);

/// Under the modern rules some robots are fast, scrap can be pushed, and waiting earns safe teleports.
enum class RuleSet : std::uint8_t { Classic, Modern };

/// Where one robot goes in a turn. One that is crushed by pushed scrap crashes where it stands.
struct RobotPath {
    Cell from;
    Cell to;
    bool crashes = false;
    bool fast = false;

    bool operator==(const RobotPath&) const = default;
};

/// The player, the robots and the scrap. Each has a cell of its own, until the player is caught.
class Field {
public:
    /// Throws Error for an unplayable size, no robots, a piece outside the field, or two on one cell.
    static Field arranged(Size size, Cell player, std::vector<Cell> robots, std::vector<Cell> scrap);

    /// The player and the robots on random cells; never more robots than half the cells.
    static Field scattered(Size size, int robots, Chance& chance, RuleSet ruleSet = RuleSet::Classic);

    /// The same field under the modern rules. Throws Error unless each of `fast` is one of the robots.
    [[nodiscard]] Field modernised(std::vector<Cell> fast) const;

    [[nodiscard]] RuleSet ruleSet() const { return ruleSet_; }
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Cell player() const { return player_; }
    /// Sorted, as are the next two.
    [[nodiscard]] const std::vector<Cell>& robots() const { return robots_; }
    /// Those of the robots that take a second step after all have taken one.
    [[nodiscard]] const std::vector<Cell>& fastRobots() const { return fast_; }
    [[nodiscard]] const std::vector<Cell>& scrap() const { return scrap_; }
    [[nodiscard]] bool hasScrap(Cell cell) const;
    [[nodiscard]] bool isFast(Cell robot) const;
    [[nodiscard]] bool caught() const;
    [[nodiscard]] bool cleared() const { return robots_.empty() && !caught(); }

    /// Whether the player may step to this neighbouring cell, however deadly it is.
    [[nodiscard]] bool canStepTo(Cell cell) const;
    /// Where the scrap on a neighbouring cell would be pushed to.
    [[nodiscard]] Cell beyond(Cell cell) const { return {(2 * cell.x) - player_.x, (2 * cell.y) - player_.y}; }
    /// Whether the player would be caught in the turn of going there.
    [[nodiscard]] bool isDeadly(Cell cell) const;
    /// The cells without scrap, and those of them that are not deadly, row by row.
    [[nodiscard]] std::vector<Cell> openCells() const;
    [[nodiscard]] std::vector<Cell> safeCells() const;

    /// The player goes to an open cell or makes a step that is allowed, and the robots follow.
    [[nodiscard]] Field after(Cell player) const;
    /// What each robot does in that turn.
    [[nodiscard]] std::vector<RobotPath> pathsTowards(Cell player) const;

    bool operator==(const Field&) const = default;

private:
    Field(Size size, Cell player) : size_(size), player_(player) {}

    [[nodiscard]] Field afterFirstStep(Cell player) const;
    void takeSecondStep();
    void settleCrashes();

    Size size_;
    Cell player_;
    std::vector<Cell> robots_;
    std::vector<Cell> fast_;
    std::vector<Cell> scrap_;
    RuleSet ruleSet_ = RuleSet::Classic;
};

} // namespace modori::robots
