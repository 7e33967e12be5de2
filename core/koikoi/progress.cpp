#include "core/koikoi/progress.h"

namespace modori::koikoi {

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
        Recipe{MonthlyCards, rules.monthlyCards, CardSet::of(rules.month), cardsInMonth},
    };
    std::erase_if(recipes, [](const Recipe& recipe) { return recipe.points == 0; });
    return recipes;
}

std::vector<Progress> progressOf(const View& view, Seat seat) {
    return hanafuda::progressTo(recipesOf(view.rules), view.yaku[seat], view.tableView(), seat);
}

} // namespace modori::koikoi
