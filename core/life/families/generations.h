#pragma once

#include "core/life/states/family.h"

namespace modori::life {

/// A two-state rule in which a cell that fails to survive goes through states 2, 3 and so on before it is empty.
/// Nothing for text in another notation. Throws Error for such a rule that cannot be played.
std::optional<AnyRule> parseGenerations(std::string_view spelling);

/// For those rules, and for Larger than Life, whose cells die in the same way.
Message nameOfDecayState(CellState state, unsigned stateCount);
void requireStateCount(std::uint64_t stateCount);
Error emptySpaceMustStayEmpty();

} // namespace modori::life
