#pragma once

#include "core/life/grid.h"

#include <bit>
#include <bitset>

namespace modori::life {

/// A 3x3 block as nine bits in reading order, the north-west cell highest.
enum class Neighbourhood : std::uint16_t {};
inline constexpr std::size_t neighbourhoodCount = 512;

constexpr bool centreLives(Neighbourhood block) {
    return (static_cast<unsigned>(block) & 0b000'010'000U) != 0;
}

constexpr int liveNeighbours(Neighbourhood block) {
    return std::popcount(static_cast<unsigned>(block) & 0b111'101'111U);
}

/// What becomes of a cell in each of its neighbourhoods, and on which board. Empty space always stays empty.
class Rule {
public:
    /// B3/S23 on the unbounded plane.
    static Rule conway();

    /// From any totalistic spelling, in either case, with a board after a colon: "B3/S23", "23/3", "b36s23:T30,20".
    /// Throws an Error that names the cause.
    static Rule parse(std::string_view spelling);

    /// The canonical spelling, such as "B36/S23:T30,20".
    [[nodiscard]] std::string spelling() const;

    [[nodiscard]] bool livesNext(Neighbourhood block) const { return table_[static_cast<std::size_t>(block)]; }
    [[nodiscard]] const Grid& grid() const { return grid_; }

    bool operator==(const Rule&) const = default;

private:
    Rule() = default;

    std::bitset<neighbourhoodCount> table_;
    Grid grid_;
};

} // namespace modori::life
