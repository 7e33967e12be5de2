#pragma once

#include "core/life/states/family.h"

/// Any two-state rule with five more states, which mark cells. The odd states are alive, so they are the lowest plane.
namespace modori::life::history {

inline constexpr CellState alive = 1;
inline constexpr CellState onceAlive = 2;
inline constexpr CellState markedAlive = 3;
inline constexpr CellState markedEmpty = 4;
inline constexpr CellState aliveFromStart = 5;
inline constexpr CellState wall = 6;

const std::shared_ptr<const Family>& family();

inline Pattern wallsOf(const CellStates& cells) {
    return common(cells.plane(1), cells.plane(2));
}

} // namespace modori::life::history
