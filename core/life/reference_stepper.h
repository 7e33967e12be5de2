#pragma once

#include "core/life/rule.h"

#include <stop_token>

/// Life as it is defined, a cell at a time. It is written to be plainly right, and any faster engine is held to it.
namespace modori::life::reference {

Neighbourhood neighbourhoodOf(Cell centre, const Cells& live, const Grid& grid);

/// The next generation. Nothing when it was stopped.
std::optional<Cells> step(const Cells& live, const Rule& rule, const std::stop_token& stop = {},
                          Parity generation = Parity::Even);

} // namespace modori::life::reference
