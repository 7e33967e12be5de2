#pragma once

#include "core/timeline/message.h"

#include <array>
#include <string_view>

namespace modori::hanafuda {

/// Takes the dearest cards that it can, and never plays on for more.
inline constexpr std::string_view novicePlayer = "novice";
/// Imagines where the unseen cards may lie, and plays each of its moves out.
inline constexpr std::string_view adeptPlayer = "adept";
/// Reads the others' plays, searches with an eye on yaku and the match, and gives the hints.
inline constexpr std::string_view masterPlayer = "master";

/// The honest players: three at each of those levels, who differ in name and face alone.
inline constexpr std::array<std::string_view, 9> honestPlayers{
    novicePlayer, "kaeru", "usagi", adeptPlayer, "shika", "inoshishi", masterPlayer, "kame", "hoo"};
/// That one of the three levels. Any other name is returned as it is.
std::string_view levelOf(std::string_view player);

/// "Adept", or for a person "Friend".
Message titleOfHonest(std::string_view player);

} // namespace modori::hanafuda
