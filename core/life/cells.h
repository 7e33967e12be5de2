#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace modori::life {

using Coordinate = std::int64_t;

/// How far from the origin a cell may be placed. A pattern that spreads from there by one cell a generation,
/// for the longest line of play, still fits in a Coordinate.
inline constexpr Coordinate farthest = 1'000'000'000'000'000'000;

/// x grows to the right and y downwards. Cells are ordered as they are read: row by row.
struct Cell {
    Coordinate x = 0;
    Coordinate y = 0;

    bool operator==(const Cell&) const = default;
    constexpr std::strong_ordering operator<=>(const Cell& other) const {
        return y != other.y ? y <=> other.y : x <=> other.x;
    }
};

/// A rectangle of cells. All four edges belong to it.
struct Area {
    Coordinate left = 0;
    Coordinate top = 0;
    Coordinate right = 0;
    Coordinate bottom = 0;

    [[nodiscard]] constexpr Coordinate width() const { return right - left + 1; }
    [[nodiscard]] constexpr Coordinate height() const { return bottom - top + 1; }
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.x >= left && cell.x <= right && cell.y >= top && cell.y <= bottom;
    }

    bool operator==(const Area&) const = default;
};

/// Nothing when the two have no cell in common.
std::optional<Area> overlap(const Area& one, const Area& other);

/// An immutable set of cells, in reading order. Copies share their storage.
class Cells {
public:
    Cells() = default;
    /// The cells may come in any order, and more than once.
    explicit Cells(std::vector<Cell> cells);

    [[nodiscard]] std::span<const Cell> all() const { return cells_ ? *cells_ : std::span<const Cell>(); }
    [[nodiscard]] auto begin() const { return all().begin(); }
    [[nodiscard]] auto end() const { return all().end(); }
    [[nodiscard]] std::size_t size() const { return all().size(); }
    [[nodiscard]] bool empty() const { return all().empty(); }

    [[nodiscard]] bool contains(Cell cell) const;
    [[nodiscard]] Cells within(const Area& area) const;
    /// The smallest area that holds them all. Nothing when there are none.
    [[nodiscard]] std::optional<Area> bounds() const;

    [[nodiscard]] Cells with(const Cells& added) const;
    [[nodiscard]] Cells without(const Cells& removed) const;

    bool operator==(const Cells& other) const;

private:
    std::shared_ptr<const std::vector<Cell>> cells_;
};

} // namespace modori::life
