#pragma once

#include "core/life/internal/rule_circuit.h"
#include "core/life/planes/kernel.h"

namespace modori::life::planes {

/// Which cells of a tile of reach 1 live next by a two-state rule, given those of its window that live now.
void judgeByCircuit(const RuleCircuit& circuit, const Sheet& alive, Word* next);

} // namespace modori::life::planes
