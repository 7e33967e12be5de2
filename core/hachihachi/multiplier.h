#pragma once

#include "core/hachihachi/dekiyaku.h"

namespace modori::hachihachi {

/// What the brights of a dealt field make of this round, and of those to come.
struct Multiplier {
    int factor = 1;
    std::vector<int> carried; ///< Largest first.

    /// That of the round after this one, which is dealt that field.
    [[nodiscard]] Multiplier next(CardSet field, const RuleSet& rules) const;
    bool operator==(const Multiplier&) const = default;
};

} // namespace modori::hachihachi
