#pragma once

#include "core/koikoi/game.h"

namespace modori::koikoi {

/// What a yaku asks for under one set of rules.
struct Recipe {
    YakuKind kind{};
    int points = 0; ///< For just the cards needed, before any call.
    CardSet pool;
    int needed = 0;     ///< So many cards of the pool,
    CardSet required;   ///< these among them,
    CardSet spoilers;   ///< and none of these.
    bool grows = false; ///< Whether each further card of its kind adds a point.
};

/// The yaku that are played under these rules, in the order of YakuKind.
std::vector<Recipe> recipesOf(const RuleSet& rules);

/// How near one player is to one yaku. It follows from the open cards alone, so both players may see it.
struct Progress {
    enum class Status : std::uint8_t {
        Made,
        Open,
        Surpassed, ///< A better yaku of the same cards counts instead.
        Impossible,
    };

    Recipe recipe;
    Status status = Status::Open;
    int missing = 0; ///< How many more cards it takes.
    CardSet wanted;  ///< The cards that would bring it nearer, and that nobody has captured.
    int points = 0;  ///< What it is worth now, once made.
};

std::vector<Progress> progressOf(const View& view, Seat seat);

/// "2 of 3, needs the deer", or "no longer possible".
Message describe(const Progress& progress);

/// "the deer", or "the plum ribbon".
Message mentionOf(Card card);

} // namespace modori::koikoi
