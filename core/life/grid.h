#pragma once

#include "core/life/cells.h"

#include <string>
#include <string_view>

namespace modori::life {

inline constexpr Coordinate longestSide = 2'000'000'000;

/// The board: its size, and what lies beyond its edges. By default it is the unbounded plane.
/// The origin is in the middle, at column floor(width / 2) and row floor(height / 2).
class Grid {
public:
    /// Each is spelt with its letter.
    enum class Surface : char { Plane = 'P', Torus = 'T', KleinBottle = 'K', CrossSurface = 'C', Sphere = 'S' };

    /// One direction across the board, and what happens along it to a cell that crosses one of the other two edges.
    struct Axis {
        Coordinate length = 0; ///< 0 for unbounded.
        bool twisted = false;
        Coordinate shift = 0;

        bool operator==(const Axis&) const = default;
    };

    /// From what follows the colon of a rule, such as "T30,20". Throws an Error that names the cause.
    static Grid parse(std::string_view spelling);

    /// The canonical spelling, which is empty for the unbounded plane.
    [[nodiscard]] std::string spelling() const;

    [[nodiscard]] Surface surface() const { return surface_; }
    [[nodiscard]] const Axis& across() const { return across_; }
    [[nodiscard]] const Axis& down() const { return down_; }

    /// Where cells may be placed: the board, and as far as `farthest` where it has no edge.
    [[nodiscard]] Area area() const;

    /// The cell of the board that is found at a position on it, or one step outside it. Nothing beyond a dead edge.
    [[nodiscard]] std::optional<Cell> resolve(Cell position) const;

    bool operator==(const Grid&) const = default;

private:
    void requirePossible() const;
    void normalise();
    /// Counts columns and rows from the top-left cell.
    [[nodiscard]] Cell joined(Cell outside) const;

    Surface surface_ = Surface::Plane;
    Axis across_;
    Axis down_;
};

} // namespace modori::life
