#pragma once

#include "core/timeline/game.h"

#include <nlohmann/json.hpp>

#include <optional>
#include <string_view>

namespace modori {

inline constexpr int deepestJson = 16;
inline constexpr int mostJsonKeys = 1000;

/// Nothing for text that is not JSON, is nested deeper than `deepestJson`, or has more than `mostJsonKeys` keys.
std::optional<Json> parseJson(std::string_view text);

/// With its line end. Bytes that are not UTF-8 are replaced.
std::string asLine(const Json& value);

/// The value of a JSON integer from `least` to `most`; nothing for any other value.
std::optional<std::int64_t> integerIn(const Json& value, std::int64_t least, std::int64_t most);

} // namespace modori
