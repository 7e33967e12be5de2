#pragma once

#include "core/timeline/game.h"

#include <nlohmann/json.hpp>

#include <optional>
#include <string_view>

namespace modori {

inline constexpr int deepestJson = 16;

/// Nothing for text that is not JSON or is nested deeper than `deepestJson`.
std::optional<Json> parseJson(std::string_view text);

/// The value of a JSON integer from `least` to `most`; nothing for any other value.
std::optional<std::int64_t> integerIn(const Json& value, std::int64_t least, std::int64_t most);

} // namespace modori
