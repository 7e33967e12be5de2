#pragma once

#include "core/life/grid.h"

#include <array>
#include <bit>
#include <bitset>

namespace modori::life {

/// A 3x3 block as nine bits in reading order, the north-west cell highest.
enum class Neighbourhood : std::uint16_t {};
inline constexpr std::size_t neighbourhoodCount = 512;

/// The cells of a Neighbourhood that a rule looks at.
inline constexpr unsigned centreCell = 0b000'010'000;
inline constexpr unsigned mooreCells = 0b111'101'111;
inline constexpr unsigned hexagonalCells = 0b110'101'011;
inline constexpr unsigned vonNeumannCells = 0b010'101'010;

constexpr bool centreLives(Neighbourhood block) {
    return (static_cast<unsigned>(block) & centreCell) != 0;
}

constexpr int liveNeighbours(Neighbourhood block) {
    return std::popcount(static_cast<unsigned>(block) & mooreCells);
}

/// Of the generation that a step starts from.
enum class Parity : std::uint8_t { Even, Odd };

/// What becomes of a cell in each of its neighbourhoods, and on which board. Empty space always stays empty.
class Rule {
public:
    using Table = std::bitset<neighbourhoodCount>;

    /// B3/S23 on the unbounded plane.
    static Rule conway();

    /// From any spelling of a two-state rule, with a board after a colon: "B3/S23", "23/3", "b2-as12:T30,20",
    /// "B2/S34H". Throws an Error that names the cause.
    static Rule parse(std::string_view spelling);

    /// The canonical spelling, such as "B36/S23:T30,20". It is the plainest notation that can express the rule.
    [[nodiscard]] std::string spelling() const;

    /// Under a B0 rule the cells that are kept are those that differ from the background, which may change with
    /// every generation. These are the tables that act on those cells, so in both empty space stays empty.
    [[nodiscard]] const Table& table(Parity generation) const { return tables_[static_cast<std::size_t>(generation)]; }
    [[nodiscard]] bool alternates() const { return tables_[0] != tables_[1]; }
    [[nodiscard]] bool livesNext(Neighbourhood block, Parity generation = Parity::Even) const {
        return table(generation)[static_cast<std::size_t>(block)];
    }
    [[nodiscard]] const Grid& grid() const { return grid_; }

    bool operator==(const Rule&) const = default;

private:
    Rule() = default;

    Table transitions_; ///< As spelt, before any allowance for B0.
    std::array<Table, 2> tables_;
    Grid grid_;
};

} // namespace modori::life
