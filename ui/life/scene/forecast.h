#pragma once

#include "core/life/game.h"

namespace modori::ui {

enum class LifeCellFate : std::uint8_t { StaysEmpty, IsBorn, Dies, Survives };

/// What the step from one generation will do to a cell, and the count that explains it.
class LifeForecast {
public:
    LifeForecast(const life::Rule& rule, const life::BigInt& generation);

    /// `walls` has a bit for each cell of the block that is one.
    [[nodiscard]] LifeCellFate fateOf(life::Neighbourhood block, unsigned walls = 0) const;
    /// Only those that the rule looks at: six on a hexagonal grid, and four on von Neumann's.
    [[nodiscard]] int neighboursIn(life::Neighbourhood block) const {
        return std::popcount(static_cast<unsigned>(block) & counted_);
    }

private:
    life::Rule::Table livesNext_;
    unsigned counted_;
};

} // namespace modori::ui
