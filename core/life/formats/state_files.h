#pragma once

#include "core/life/formats/pattern_file.h"
#include "core/life/states/family.h"

namespace modori::life {

/// As readPattern, which knows only two states, but for any rule. A rule file is looked for in the text, and then among
/// the companions.
PatternFile readPatternWithStates(std::string_view bytes, const std::optional<AnyRule>& rule = {},
                                  const Companions& companions = {});

/// The cells of a file, as far as another rule has their states. History's marks become its live cells under any other.
CellStates statesUnder(const AnyRule& rule, const PatternFile& file);

/// As rleBodyOf and fromRleBody, with "[6]" for a cell in state 6. A move has no capitals, which files use for states.
std::string stateBodyOf(const CellStates& cells);
CellStates fromStateBody(std::string_view body);

} // namespace modori::life
