#include "core/koikoi/progress.h"

#include <algorithm>

namespace modori::koikoi {
namespace {

int turnsLeft(const View& view, Seat seat) {

    const bool inMidTurn = view.table.pending && view.table.turn == seat;
    return (seat == view.seat ? view.hand.size() : view.opponentHand) + (inMidTurn ? 1 : 0);
}

/// A turn takes cards of two months at most, so a yaku may be out of reach although its cards are still free.
bool isWithinReach(const Progress& progress, int turns) {
    std::array<int, monthCount> perMonth{};
    for (const Card card : progress.wanted) {
        ++perMonth[static_cast<std::size_t>(monthOf(card))];
    }
    std::ranges::sort(perMonth, std::greater());
    int reachable = 0;
    for (int month = 0; month < std::min(monthCount, 2 * turns); ++month) {
        reachable += perMonth[month];
    }
    return reachable >= progress.missing;
}

Progress progressTo(const Recipe& recipe, const View& view, Seat seat) {
    const CardSet pile = view.table.captured[seat];
    const CardSet lost = view.table.captured[opponentOf(seat)];
    const CardSet stillRequired = recipe.required - pile;
    const int ofAnyKind = std::max(0, recipe.needed - ((pile & recipe.pool) | recipe.required).size());
    Progress progress{.recipe = recipe,
                      .missing = stillRequired.size() + ofAnyKind,
                      .wanted = (ofAnyKind > 0 ? recipe.pool - pile : stillRequired) - lost};

    const auto made = std::ranges::find(view.yaku[seat], recipe.kind, &Yaku::kind);
    const bool spoilt = !(pile & recipe.spoilers).empty();
    if (made != view.yaku[seat].end()) {
        progress.status = Progress::Status::Made;
        progress.points = made->points;
    } else if (progress.missing == 0 && (!spoilt || cards::brights.containsAll(recipe.pool))) {
        progress.status = Progress::Status::Surpassed;
    } else if (spoilt || !(lost & recipe.required).empty() || !isWithinReach(progress, turnsLeft(view, seat))) {
        progress.status = Progress::Status::Impossible;
    }
    return progress;
}

} // namespace

std::vector<Recipe> recipesOf(const RuleSet& rules) {
    using namespace cards;
    using enum YakuKind;
    const CardSet rain{rainMan};
    const auto set = [&rules](YakuKind kind, int points, CardSet cards) {
        return Recipe{kind, points, cards, cards.size(), cards, {}, rules.setsReplaceCounts};
    };
    const auto viewing = [&](YakuKind kind, Card sight) {
        return Recipe{kind, rules.viewing, {sight, sakeCup}, 2, {}, rules.rainSpoilsViewing ? rain : CardSet()};
    };
    const auto count = [](YakuKind kind, RuleSet::Count rule, CardSet pool) {
        return Recipe{kind, rule.points, pool, rule.needed, {}, {}, true};
    };
    std::vector recipes{
        Recipe{FiveBrights, rules.fiveBrights, brights, 5},
        Recipe{FourBrights, rules.fourBrights, brights - rain, 4, {}, rain},
        Recipe{RainyFourBrights, rules.rainyFourBrights, brights, 4, rain},
        Recipe{ThreeBrights, rules.threeBrights, brights - rain, 3, {}, rain},
        viewing(BlossomViewing, curtain),
        viewing(MoonViewing, moon),
        set(BoarDeerButterflies, rules.boarDeerButterflies, {boar, deer, butterflies}),
        count(Animals, rules.animals, animals),
        set(BothRibbonSets, rules.bothRibbonSets, poemRibbons | blueRibbons),
        set(PoemRibbons, rules.ribbonSet, poemRibbons),
        set(BlueRibbons, rules.ribbonSet, blueRibbons),
        count(Ribbons, rules.ribbons, ribbons),
        count(Chaff, rules.chaff, rules.cupIsChaff ? chaff | CardSet{sakeCup} : chaff),
    };
    std::erase_if(recipes, [](const Recipe& recipe) { return recipe.points == 0; });
    return recipes;
}

std::vector<Progress> progressOf(const View& view, Seat seat) {
    std::vector<Progress> all;
    for (const Recipe& recipe : recipesOf(view.rules)) {
        all.push_back(progressTo(recipe, view, seat));
    }
    return all;
}

Message mentionOf(Card card) {
    switch (kindOf(card)) {
    case Kind::Ribbon: return Message("the %1 ribbon", plantOf(monthOf(card)));
    case Kind::Chaff: return Message("the %1 chaff", plantOf(monthOf(card)));
    default: return Message("the %1", subjectOf(card));
    }
}

Message describe(const Progress& progress) {
    switch (progress.status) {
    case Progress::Status::Made:
        return progress.points == 1 ? Message("made, 1 point") : Message("made, %1 points", progress.points);
    case Progress::Status::Surpassed: return Message("part of a better yaku");
    case Progress::Status::Impossible: return Message("no longer possible");
    case Progress::Status::Open: break;
    }
    const int needed = progress.recipe.needed;
    const int held = needed - progress.missing;
    if (progress.wanted.size() > 2 || held == 0) {
        return Message("%1 of %2", held, needed);
    }
    const Message first = mentionOf(*progress.wanted.begin());
    if (progress.wanted.size() == 1) {
        return Message("%1 of %2, needs %3", held, needed, first);
    }
    const Message second = mentionOf(*std::next(progress.wanted.begin()));
    return progress.missing == 1 ? Message("%1 of %2, needs %3 or %4", held, needed, first, second)
                                 : Message("%1 of %2, needs %3 and %4", held, needed, first, second);
}

} // namespace modori::koikoi
