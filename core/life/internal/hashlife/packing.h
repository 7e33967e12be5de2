#pragma once

#include "core/life/states/rule_tree.h"

namespace modori::life::hashlife {

/// Lets HashLife run a RuleTree. The engine never looks into a leaf, so there a leaf holds 4x4 states, a byte each.
/// The pattern then seems four times as wide as it is, and a generation takes four of the engine's.
inline constexpr unsigned packingLevels = 2;

Pattern packed(const CellStates& cells);
CellStates unpacked(const Pattern& cells, unsigned stateCount);

/// The base case: the middle of four packed leaves, up to 8 of the engine's generations later.
Leaf runPacked(const RuleTree& tree, const std::array<const Leaf*, 4>& leaves, int generations);

} // namespace modori::life::hashlife
