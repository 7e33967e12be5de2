#pragma once

#include <span>
#include <string_view>

/// Every parser, as a function of any bytes. Refusing them with an Error is fine. Anything else that is thrown is a
/// find, as is something that was accepted and then does not survive being written and read again.
namespace modori::fuzz {

struct Target {
    std::string_view name;
    void (*parse)(std::string_view bytes);

    void run(std::string_view bytes) const;
};

std::span<const Target> allTargets();

} // namespace modori::fuzz
