#pragma once

#include "core/life/analysis/chronicle.h"

namespace modori::life {

/// A pattern that is wider or taller than this in every phase is named only by its kind, such as "ov_p2".
inline constexpr Coordinate longestEncodedSide = 10'000;

/// What follows the underscore of an apgcode: the shortest, and then the first, in any orientation that the rule
/// cannot tell from this one. Nothing for cells that span too much.
std::optional<std::string> shapeCodeOf(const Cells& cells, const Rule& rule);

/// Catagolue's name for what repeats, such as "xq4_153". `phase` is any generation of it, and has live cells.
/// Nothing when it was stopped, or the rule has more states or a longer reach.
std::optional<std::string> apgcodeOf(StateEvolver& evolver, Specimen phase, const Recurrence& recurrence,
                                     const std::stop_token& stop = {});

} // namespace modori::life
