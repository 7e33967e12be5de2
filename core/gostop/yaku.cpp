#include "core/gostop/yaku.h"

namespace modori::gostop {

namespace {

constexpr std::array<Recipe, 11> allRecipes = [] {
    using namespace cards;
    using enum YakuKind;
    const auto set = [](YakuKind kind, int points, CardSet all) { return Recipe{kind, points, all, all.size(), all}; };
    const auto count = [](YakuKind kind, CardSet pool, int needed) {
        return Recipe{kind, 1, pool, needed, {}, {}, true};
    };
    return std::array{set(FiveBrights, 15, brights),
                      Recipe{FourBrights, 4, brights, 4},
                      Recipe{ThreeBrights, 3, brights - CardSet{rainMan}, 3, {}, {rainMan}},
                      Recipe{RainyThreeBrights, 2, brights, 3, {rainMan}},
                      set(Godori, 5, godori),
                      set(PoemRibbons, 3, poemRibbons),
                      set(BlueRibbons, 3, blueRibbons),
                      set(GrassRibbons, 3, grassRibbons),
                      count(Animals, animals, 5),
                      count(Ribbons, ribbons, 5),
                      count(Chaff, chaff, chaffForYaku)};
}();

template <class Sink>
void findYaku(CardSet pile, Cup cup, Sink sink) {
    using enum YakuKind;
    const auto offer = [&sink](YakuKind kind, CardSet cards, int count) {
        const Recipe& recipe = allRecipes[static_cast<std::size_t>(kind)];
        if (count >= recipe.needed) {
            sink(Yaku{kind, recipe.points + count - recipe.needed, cards});
        }
    };
    const CardSet brights = pile & cards::brights;
    if (const int count = brights.size(); count >= 3) {
        const YakuKind three = brights.contains(cards::rainMan) ? RainyThreeBrights : ThreeBrights;
        offer(std::array{three, FourBrights, FiveBrights}[count - 3], brights, count);
    }
    for (const YakuKind kind : {Godori, PoemRibbons, BlueRibbons, GrassRibbons}) {
        if (const CardSet set = allRecipes[static_cast<std::size_t>(kind)].pool; pile.containsAll(set)) {
            offer(kind, set, 3);
        }
    }
    offer(Animals, animalsIn(pile, cup), animalsIn(pile, cup).size());
    offer(Ribbons, pile & cards::ribbons, (pile & cards::ribbons).size());
    offer(Chaff, chaffIn(pile, cup), chaffWorthOf(pile, cup));
}

} // namespace

Message nameOf(YakuKind kind) {
    static const std::array names{
        Message("Five Brights"), Message("Four Brights"), Message("Three Brights"), Message("Rainy Three Brights"),
        Message("Godori"),       Message("Poem Ribbons"), Message("Blue Ribbons"),  Message("Grass Ribbons"),
        Message("Animals"),      Message("Ribbons"),      Message("Chaff")};
    return names[static_cast<std::size_t>(kind)];
}

const std::vector<Recipe>& recipes() {
    static const std::vector all(allRecipes.begin(), allRecipes.end());
    return all;
}

std::vector<Yaku> yakuOf(CardSet pile, Cup cup) {
    std::vector<Yaku> found;
    findYaku(pile, cup, [&found](const Yaku& yaku) { found.push_back(yaku); });
    return found;
}

int scoreOf(CardSet pile, Cup cup) {
    int total = 0;
    findYaku(pile, cup, [&total](const Yaku& yaku) { total += yaku.points; });
    return total;
}

Cup cupIn(CardSet pile) {
    const bool gains = pile.contains(cards::sakeCup) && chaffWorthOf(pile, Cup::Chaff) >= chaffForYaku &&
                       scoreOf(pile, Cup::Chaff) > scoreOf(pile, Cup::Animal);
    return gains ? Cup::Chaff : Cup::Animal;
}

int scoreOf(CardSet pile) {
    return scoreOf(pile, cupIn(pile));
}

std::vector<Yaku> yakuOf(CardSet pile) {
    return yakuOf(pile, cupIn(pile));
}

std::vector<Progress> progressOf(const TableView& table, Seat seat) {
    const CardSet pile = table.captured[seat];
    std::vector<Progress> all = progressTo(recipes(), yakuOf(pile), table, seat);
    if (Progress& rainy = all[static_cast<std::size_t>(YakuKind::RainyThreeBrights)];
        rainy.status == YakuStatus::Open && (pile & cards::brights).size() >= 3) {
        rainy.status = YakuStatus::Impossible; // The rain man would make it four.
    }
    // Chaff is counted by worth, and can be stolen from those who have captured it.
    if (Progress& chaff = all.back(); chaff.status != YakuStatus::Made) {
        chaff.missing = chaffForYaku - chaffWorthOf(pile, Cup::Animal);
        chaff.wanted = (cards::chaff | table.jokers) - pile;
        chaff.status = table.turnsLeft(seat) > 0 ? YakuStatus::Open : YakuStatus::Impossible;
    }
    return all;
}

} // namespace modori::gostop
