#pragma once

#include <functional>
#include <optional>
#include <string>

namespace modori {

/// The files that an imported one may name, such as the rule of a pattern.
struct Companions {
    static constexpr std::size_t largest = std::size_t{16} << 20U;

    /// The bytes of the one with this name, which is never a path. Nothing if there is none. It may be unset.
    std::function<std::optional<std::string>(const std::string& fileName)> find;
    std::string folder; ///< Where the player is told to put one that is missing.
};

} // namespace modori
