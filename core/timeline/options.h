#pragma once

#include "core/timeline/chance.h"

#include <map>
#include <string>

namespace modori {

/// A game's options, spelt as on the command line: {"level", "3"}.
using Options = std::map<std::string, std::string, std::less<>>;

/// Everything that decides how a game begins.
struct Setup {
    std::string game;
    Seed seed = 0;
    Options options;

    bool operator==(const Setup&) const = default;
};

} // namespace modori
