#pragma once

#include "core/life/rule.h"

#include <stop_token>

namespace modori::life {

/// Splits the last of some consecutive generations into parts that did not affect each other during them: alone, each
/// would have run just the same. So two blocks side by side are two parts, and a pulsar is one.
/// `parity` is that of the first. Empty when it was stopped.
std::vector<Cells> independentParts(std::span<const Cells> generations, const Rule& rule, Parity parity,
                                    const std::stop_token& stop);

} // namespace modori::life
