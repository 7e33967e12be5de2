#include "core/hachihachi/dekiyaku.h"

namespace modori::hachihachi {

namespace {

bool counts(const Recipe<DekiyakuKind>& recipe, CardSet pile) {
    return pile.containsAll(recipe.required) && (pile & recipe.pool).size() >= recipe.needed &&
           (recipe.kind != DekiyakuKind::FourBrights || !pile.contains(cards::rainMan));
}

} // namespace

Message nameOf(DekiyakuKind kind) {
    static const std::array names{Message("Five Brights"), Message("Four Brights"), Message("Seven Ribbons"),
                                  Message("Poem Ribbons"), Message("Blue Ribbons"), Message("Boar, Deer, Butterflies")};
    return names[static_cast<std::size_t>(kind)];
}

const std::vector<Recipe<DekiyakuKind>>& recipesOf(const RuleSet& rules) {
    using namespace cards;
    using enum DekiyakuKind;
    const auto set = [](DekiyakuKind kind, int kan, CardSet all) {
        return Recipe<DekiyakuKind>{kind, kan, all, all.size(), all};
    };
    static const std::vector all{set(FiveBrights, 12, brights),
                                 set(FourBrights, 10, brights - CardSet{rainMan}),
                                 Recipe<DekiyakuKind>{SevenRibbons, 10, ribbons - CardSet{willowRibbon}, 7},
                                 set(PoemRibbons, 7, poemRibbons),
                                 set(BlueRibbons, 7, blueRibbons),
                                 set(BoarDeerButterflies, 7, {boar, deer, butterflies})};
    static const std::vector usual(all.begin(), all.end() - 1);
    return rules.boarDeerButterflies ? all : usual;
}

std::vector<Dekiyaku> dekiyakuOf(CardSet pile, const RuleSet& rules) {
    std::vector<Dekiyaku> made;
    for (const auto& recipe : recipesOf(rules)) {
        if (counts(recipe, pile)) {
            made.push_back({recipe.kind, recipe.points, pile & recipe.pool});
        }
    }
    return made;
}

int dekiyakuKan(CardSet pile, const RuleSet& rules) {
    int kan = 0;
    for (const auto& recipe : recipesOf(rules)) {
        kan += counts(recipe, pile) ? recipe.points : 0;
    }
    return kan;
}

} // namespace modori::hachihachi
