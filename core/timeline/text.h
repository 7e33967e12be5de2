#pragma once

#include <charconv>
#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The few string operations that notations and options share.
namespace modori::text {

std::string_view trimmed(std::string_view text);

std::string lowered(std::string_view text);

/// The non-empty pieces between any of the separators.
std::vector<std::string_view> words(std::string_view text, std::string_view separators = " \t\r\n");

/// A decimal number that takes up the whole text and fits the type.
template <std::integral Number>
std::optional<Number> toNumber(std::string_view text) {
    Number number{};
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number);
    return error == std::errc() && end == last ? std::optional(number) : std::nullopt;
}

} // namespace modori::text
