#pragma once

#include "core/life/library/catalogue.h"

namespace modori::life::library {

/// The catalogue, and then the patterns of rules with more states or a longer reach. Those are kept apart because a
/// program may give the rule of any entry of the catalogue to Rule::parse. Their cells are spelt as in a move.
std::span<const Entry> everyEntry();

} // namespace modori::life::library
