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

/// The player, the robots and the scrap. Each has a cell of its own, until the player is caught.
class Field {
public:
    /// Throws Error for an unplayable size, no robots, a piece outside the field, or two on one cell.
    static Field arranged(Size size, Cell player, std::vector<Cell> robots, std::vector<Cell> scrap);

    /// The player and the robots on random cells; never more robots than half the cells.
    static Field scattered(Size size, int robots, Chance& chance);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Cell player() const { return player_; }
    /// Sorted, as is the scrap.
    [[nodiscard]] const std::vector<Cell>& robots() const { return robots_; }
    [[nodiscard]] const std::vector<Cell>& scrap() const { return scrap_; }
    [[nodiscard]] bool hasScrap(Cell cell) const;
    [[nodiscard]] bool caught() const;
    [[nodiscard]] bool cleared() const { return robots_.empty() && !caught(); }

    /// Whether the player may go there, however deadly it is.
    [[nodiscard]] bool isOpen(Cell cell) const { return size_.contains(cell) && !hasScrap(cell); }
    /// Row by row.
    [[nodiscard]] std::vector<Cell> openCells() const;
    /// Whether a robot would reach the player there in one step.
    [[nodiscard]] bool isDeadly(Cell cell) const;

    /// The player goes to an open cell, and every robot steps.
    [[nodiscard]] Field after(Cell player) const;

    bool operator==(const Field&) const = default;

private:
    Field(Size size, Cell player) : size_(size), player_(player) {}

    Size size_;
    Cell player_;
    std::vector<Cell> robots_;
    std::vector<Cell> scrap_;
};

} // namespace modori::robots
