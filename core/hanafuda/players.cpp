#include "core/hanafuda/players.h"

#include "core/timeline/game.h"

#include <algorithm>

namespace modori::hanafuda {

std::string_view levelOf(std::string_view player) {
    const auto index = static_cast<std::size_t>(std::ranges::find(honestPlayers, player) - honestPlayers.begin());
    return index < honestPlayers.size() ? honestPlayers[index / 3 * 3] : player;
}

Message titleOfHonest(std::string_view player) {
    if (isPerson(player)) {
        return Message("Friend");
    }
    if (levelOf(player) == novicePlayer) {
        return Message("Novice");
    }
    return levelOf(player) == adeptPlayer ? Message("Adept") : Message("Master");
}

} // namespace modori::hanafuda
