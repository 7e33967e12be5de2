#include "core/timeline/internal/json.h"

namespace modori {
namespace {

// The parser would take any depth, but copying or printing what it built recurses.
// It would take any number of keys too, but it compares each with all those before it.
bool isTooIntricate(std::string_view text) {
    int depth = 0;
    int keys = 0;
    bool inString = false;
    for (std::size_t i = 0; i < text.size() && depth <= deepestJson && keys <= mostJsonKeys; ++i) {
        const char c = text[i];
        if (c == '"') {
            inString = !inString;
        } else if (inString) {
            i += c == '\\' ? 1 : 0;
        } else if (c == '[' || c == '{') {
            ++depth;
        } else if (c == ']' || c == '}') {
            --depth;
        } else if (c == ':') {
            ++keys;
        }
    }
    return depth > deepestJson || keys > mostJsonKeys;
}

} // namespace

std::optional<Json> parseJson(std::string_view text) {
    // The parser takes a NUL for the end of the text, and would pass over whatever follows it.
    if (text.find('\0') != std::string_view::npos || isTooIntricate(text)) {
        return std::nullopt;
    }
    Json value = Json::parse(text, nullptr, false);
    if (value.is_discarded()) {
        return std::nullopt;
    }
    return std::make_optional<Json>(std::move(value));
}

std::string asLine(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::optional<std::int64_t> integerIn(const Json& value, std::int64_t least, std::int64_t most) {
    if (!value.is_number_integer() ||
        (value.is_number_unsigned() && !std::in_range<std::int64_t>(value.get<std::uint64_t>()))) {
        return std::nullopt;
    }
    const auto number = value.get<std::int64_t>();
    return number >= least && number <= most ? std::optional(number) : std::nullopt;
}

} // namespace modori
