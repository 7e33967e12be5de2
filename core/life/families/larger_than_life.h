#pragma once

#include "core/life/states/family.h"

namespace modori::life {

inline constexpr int longestRange = 500;

/// Rules that count the live cells within a range: "R5,C0,M1,S34..58,B34..45,NM", "R5,C2,S33-57,B34-45" or
/// "5,34,45,34,58". Null for text in another notation. Throws Error for such a rule that cannot be played.
std::shared_ptr<const Family> parseLargerThanLife(std::string_view spelling);

/// Throws Error for such a rule on a board other than a plane or a plain torus.
void requireBoardForReach(const AnyRule& rule);

} // namespace modori::life
