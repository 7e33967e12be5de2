#pragma once

#include "core/hanafuda/table_view.h"

#include <algorithm>
#include <vector>

namespace modori::hanafuda {

// A game names its yaku in an enum of its own, which has a `nameOf`.

/// A scoring combination that a player has made.
template <class YakuKind>
struct Yaku {
    YakuKind kind{};
    int points = 0;
    CardSet cards; ///< Those that earn the points.

    bool operator==(const Yaku&) const = default;
};

/// What a yaku asks for under one set of rules.
template <class YakuKind>
struct Recipe {
    YakuKind kind{};
    int points = 0; ///< For just the cards needed, before any call.
    CardSet pool;
    int needed = 0;     ///< So many cards of the pool,
    CardSet required;   ///< these among them,
    CardSet spoilers;   ///< and none of these.
    bool grows = false; ///< Whether each further card of its kind adds a point.
};

enum class YakuStatus : std::uint8_t {
    Made,
    Open,
    Surpassed, ///< A better yaku of the same cards counts instead.
    Impossible,
};

/// How near one player is to one yaku. It follows from the open cards alone, so every player may see it.
template <class YakuKind>
struct Progress {
    using Status = YakuStatus;

    Recipe<YakuKind> recipe;
    Status status = Status::Open;
    int missing = 0; ///< How many more cards it takes.
    CardSet wanted;  ///< The cards that would bring it nearer, and that nobody has captured.
    int points = 0;  ///< What it is worth now, once made.

    [[nodiscard]] bool isBegun() const { return status == Status::Open && missing < recipe.needed; }
};

/// A turn takes cards of two months at most, so a yaku may be out of reach although its cards are still free.
int mostTakenOf(CardSet wanted, int turns);

template <class YakuKind>
std::vector<Progress<YakuKind>> progressTo(const std::vector<Recipe<YakuKind>>& recipes,
                                           const std::vector<Yaku<YakuKind>>& made, const TableView& table, Seat seat) {
    const CardSet pile = table.captured[seat];
    const CardSet lost = table.capturedByOthersThan(seat);
    std::vector<Progress<YakuKind>> all;
    for (const Recipe<YakuKind>& recipe : recipes) {
        const CardSet stillRequired = recipe.required - pile;
        const int ofAnyKind = std::max(0, recipe.needed - ((pile & recipe.pool) | recipe.required).size());
        Progress<YakuKind> progress{.recipe = recipe,
                                    .missing = stillRequired.size() + ofAnyKind,
                                    .wanted = (ofAnyKind > 0 ? recipe.pool - pile : stillRequired) - lost};

        const auto yaku = std::ranges::find(made, recipe.kind, &Yaku<YakuKind>::kind);
        const bool spoilt = !(pile & recipe.spoilers).empty();
        if (yaku != made.end()) {
            progress.status = YakuStatus::Made;
            progress.points = yaku->points;
        } else if (progress.missing == 0 && (!spoilt || cards::brights.containsAll(recipe.pool))) {
            progress.status = YakuStatus::Surpassed;
        } else if (spoilt || !(lost & recipe.required).empty() ||
                   mostTakenOf(progress.wanted, table.turnsLeft(seat)) < progress.missing) {
            progress.status = YakuStatus::Impossible;
        }
        all.push_back(progress);
    }
    return all;
}

/// "2 of 3, needs the deer"
Message describeNeed(int needed, int missing, CardSet wanted);

/// That, or "made, 5 points", or "no longer possible".
template <class YakuKind>
Message describe(const Progress<YakuKind>& progress) {
    switch (progress.status) {
    case YakuStatus::Made:
        return progress.points == 1 ? Message("made, 1 point") : Message("made, %1 points", progress.points);
    case YakuStatus::Surpassed: return Message("part of a better yaku");
    case YakuStatus::Impossible: return Message("no longer possible");
    case YakuStatus::Open: break;
    }
    return describeNeed(progress.recipe.needed, progress.missing, progress.wanted);
}

/// The same for another player's progress, as it is told to one who holds `hand`: "…needs the deer, which you hold".
template <class YakuKind>
Message describeTo(CardSet hand, const Progress<YakuKind>& progress) {
    const CardSet held = progress.wanted & hand;
    if (!progress.isBegun() || progress.wanted.size() > 2 || held.empty()) {
        return describe(progress);
    }
    return held == progress.wanted ? Message("%1, which you hold", describe(progress))
                                   : Message("%1; you hold %2", describe(progress), mentionOf(*held.begin()));
}

} // namespace modori::hanafuda
