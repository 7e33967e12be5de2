#pragma once

#include "core/life/formats/pattern_file.h"
#include "core/life/states/state_evolver.h"

namespace modori::life {

/// The evolver changes, but only in how quickly it answers. So the states that share it are still immutable values.
class World {
public:
    /// With the timeline's checkpoints, this makes up the 1 GiB that a game may use.
    static constexpr std::size_t engineMemory = std::size_t{768} << 20U;

    explicit World(PatternFile start) : opening(std::move(start)), evolver(ruleOf(opening), {.memory = engineMemory}) {}

    [[nodiscard]] const Grid& grid() const { return opening.rule.grid(); }

    const PatternFile opening;
    StateEvolver evolver;
};

/// Why a cell cannot be placed there, if it cannot.
std::optional<Message> whyOffBoard(Cell cell, const Grid& grid);

} // namespace modori::life
