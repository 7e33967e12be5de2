#include "core/timeline/internal/option_reader.h"

#include "core/timeline/text.h"

#include <algorithm>

namespace modori {

std::string listed(const std::vector<std::string_view>& names) {
    std::string list;
    for (const std::string_view name : names) {
        list.append(list.empty() ? "" : ", ").append(name);
    }
    return list;
}

OptionReader::OptionReader(const Options& options, const std::vector<std::string_view>& known) : options_(&options) {
    for (const auto& [key, value] : options) {
        if (std::ranges::find(known, key) == known.end()) {
            throw Error(Message("This game has no option %1. It has: %2.", Message::quoted(key), listed(known)));
        }
    }
}

std::optional<std::string_view> OptionReader::text(std::string_view key) const {
    const auto found = options_->find(key);
    return found == options_->end() ? std::nullopt : std::optional(text::trimmed(found->second));
}

std::optional<int> OptionReader::integer(std::string_view key, int least, int most) const {
    const auto value = text(key);
    if (!value) {
        return std::nullopt;
    }
    const auto number = text::toNumber<int>(*value);
    if (!number || *number < least || *number > most) {
        throw Error(Message("The option %1 must be a whole number from %2 to %3, not %4.", key, least, most,
                            Message::quoted(*value)));
    }
    return number;
}

std::optional<bool> OptionReader::flag(std::string_view key) const {
    const auto value = choice(key, {"on", "off", "true", "false"});
    return value ? std::optional(value == "on" || value == "true") : std::nullopt;
}

std::optional<std::string_view> OptionReader::choice(std::string_view key,
                                                     const std::vector<std::string_view>& choices) const {
    const auto value = text(key);
    if (!value) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(choices, text::lowered(*value));
    if (found == choices.end()) {
        throw Error(Message("The option %1 must be one of %2, not %3.", key, listed(choices), Message::quoted(*value)));
    }
    return *found;
}

Json OptionReader::json(std::string_view key, std::string_view example) const {
    auto value = parseJson(text(key).value_or(""));
    if (!value) {
        throw Error(Message("The option %1 must be JSON, such as %2.", key, example));
    }
    return std::move(*value);
}

void OptionReader::forbidTogether(std::string_view first, std::string_view second) const {
    if (has(first) && has(second)) {
        throw Error(Message("The options %1 and %2 cannot be given together.", first, second));
    }
}

} // namespace modori
