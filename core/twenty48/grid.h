#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace modori::twenty48 {

using Points = std::uint64_t;

/// A tile's power of two, so that no other number can be on the grid.
enum class Tile : std::uint8_t { None = 0, Two = 1, Four = 2, Winning = 11 };

constexpr Points valueOf(Tile tile) {
    return tile == Tile::None ? 0 : Points{1} << static_cast<unsigned>(tile);
}

constexpr Tile doubled(Tile tile) {
    return static_cast<Tile>(static_cast<int>(tile) + 1);
}

enum class Direction : std::uint8_t { Left, Right, Up, Down };

inline constexpr std::array allDirections{Direction::Left, Direction::Right, Direction::Up, Direction::Down};

struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
};

/// What a slide does with one tile. A tile that stays has `from == to`.
struct TilePath {
    Tile tile{}; ///< As it was before the slide.
    Cell from;
    Cell to;
    bool merges = false; ///< True for both tiles of a pair.

    bool operator==(const TilePath&) const = default;
};

inline constexpr int smallestSize = 3;
inline constexpr int largestSize = 8;

/// The largest tile that a game may start with. Play can go past it.
inline constexpr Points largestGivenTile = Points{1} << 30U;

struct Slide;

/// A square of tiles.
class Grid {
public:
    /// Throws Error for a size that cannot be played.
    static Grid empty(int size);

    /// Nothing unless the rows make a square of a playable size, and each value is 0 or a tile's.
    static std::optional<Grid> fromRows(const std::vector<std::vector<Points>>& rows);

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Tile at(Cell cell) const { return tiles_[offsetOf(cell)]; }
    [[nodiscard]] std::vector<std::vector<Points>> rows() const;
    /// Row by row.
    [[nodiscard]] std::vector<Cell> emptyCells() const;
    [[nodiscard]] Tile largest() const;
    [[nodiscard]] bool won() const { return largest() >= Tile::Winning; }

    [[nodiscard]] bool canSlide(Direction direction) const;
    [[nodiscard]] bool stuck() const;
    [[nodiscard]] Slide slide(Direction direction) const;
    [[nodiscard]] std::vector<TilePath> paths(Direction direction) const;
    [[nodiscard]] Grid with(Cell cell, Tile tile) const;

    bool operator==(const Grid&) const = default;

private:
    explicit Grid(int size) : size_(size) {}

    static constexpr int offsetOf(Cell cell) { return (cell.y * largestSize) + cell.x; }

    std::array<Tile, std::size_t{largestSize} * largestSize> tiles_{};
    int size_;
};

/// A grid after its tiles have moved, and before the new one appears.
struct Slide {
    Grid grid;
    Points points = 0;
};

} // namespace modori::twenty48
