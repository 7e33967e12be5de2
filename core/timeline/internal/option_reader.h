#pragma once

#include "core/timeline/internal/json.h"
#include "core/timeline/options.h"

#include <initializer_list>

namespace modori {

/// Reads a game's options. Every member throws an Error that names the option and what it would accept.
class OptionReader {
public:
    /// Refuses any option that is not one of `known`.
    OptionReader(const Options& options, const std::vector<std::string_view>& known);

    [[nodiscard]] bool has(std::string_view key) const { return options_->contains(key); }
    [[nodiscard]] std::optional<std::string_view> text(std::string_view key) const;
    [[nodiscard]] std::optional<int> integer(std::string_view key, int least, int most) const;
    [[nodiscard]] std::optional<bool> flag(std::string_view key) const;
    [[nodiscard]] std::optional<std::string_view> choice(std::string_view key,
                                                         const std::vector<std::string_view>& choices) const;

    /// The option must be present. `example` is shown when its value is not JSON.
    [[nodiscard]] Json json(std::string_view key, std::string_view example) const;

    void forbidTogether(std::string_view first, std::string_view second) const;

private:
    const Options* options_;
};

/// "a, b, c"
std::string listed(const std::vector<std::string_view>& names);

} // namespace modori
