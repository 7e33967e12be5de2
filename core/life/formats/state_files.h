#pragma once

#include "core/life/formats/pattern_file.h"
#include "core/life/states/family.h"

namespace modori::life {

/// As readPattern, which keeps only two states, but with all that the rule has.
PatternFile readPatternWithStates(std::string_view bytes, const std::optional<AnyRule>& rule = {});

/// As rleBodyOf and fromRleBody, with "[6]" for a cell in state 6. A move has no capitals, which files use for states.
std::string stateBodyOf(const CellStates& cells);
CellStates fromStateBody(std::string_view body);

} // namespace modori::life
