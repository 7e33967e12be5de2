#pragma once

#include "core/life/formats/pattern_file.h"
#include "core/life/library/claim.h"

namespace modori::life::library {

inline constexpr std::string_view conwaysRule = "B3/S23";

struct Discovery {
    std::string_view by;
    std::optional<int> year = std::nullopt;
};

struct Entry {
    Message name;
    Message description;
    Claim claim;
    std::string_view cells; ///< One line of RLE.
    std::optional<Discovery> discovery = std::nullopt;
    std::string_view rule = conwaysRule;
};

/// The classic patterns, kind by kind, and those of other rules last.
std::span<const Entry> catalogue();

/// Under its own rule, with the middle of its bounds at the origin.
PatternFile fileOf(const Entry& entry);

} // namespace modori::life::library
