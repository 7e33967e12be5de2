#pragma once

#include "core/koikoi/game.h"

namespace modori::koikoi {

/// From ids with spaces between them.
CardSet setOf(std::string_view ids);

/// The deck that deals these hands and this field, and whose stock begins with these cards.
std::string deckDealing(std::string_view first, std::string_view second, std::string_view field,
                        std::string_view stockFront = "");

/// Either preset, with any house rules.
Options randomRules(Chance& chance);

} // namespace modori::koikoi
