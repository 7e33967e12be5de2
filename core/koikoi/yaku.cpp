#include "core/koikoi/yaku.h"

namespace modori::koikoi {
namespace {

/// Finds the yaku of one pile, and hands each to `Sink`.
template <class Sink>
class YakuFinder {
public:
    YakuFinder(CardSet pile, const RuleSet& rules, Sink sink) : pile_(pile), rules_(&rules), sink_(sink) {}

    void findAll(bool hasCalled) {
        findBrights();
        findViewing(hasCalled ? rules_->viewingAfterCall : rules_->viewing);
        findAnimals();
        findRibbons();
        findCount(YakuKind::Chaff, rules_->cupIsChaff ? cards::chaff | CardSet{cards::sakeCup} : cards::chaff,
                  rules_->chaff);
        if (const CardSet month = CardSet::of(rules_->month); pile_.containsAll(month)) {
            add(YakuKind::MonthlyCards, rules_->monthlyCards, month);
        }
    }

private:
    void findBrights() {
        const CardSet held = pile_ & cards::brights;
        const int count = held.size();
        const bool rainy = held.contains(cards::rainMan);
        if (count == 5) {
            add(YakuKind::FiveBrights, rules_->fiveBrights, held);
        } else if (count == 4 && rainy) {
            add(YakuKind::RainyFourBrights, rules_->rainyFourBrights, held);
        } else if (count == 4) {
            add(YakuKind::FourBrights, rules_->fourBrights, held);
        } else if (count == 3 && !rainy) {
            add(YakuKind::ThreeBrights, rules_->threeBrights, held);
        }
    }

    void findViewing(int points) {
        if (!pile_.contains(cards::sakeCup) || (rules_->rainSpoilsViewing && pile_.contains(cards::rainMan))) {
            return;
        }
        if (pile_.contains(cards::curtain)) {
            add(YakuKind::BlossomViewing, points, {cards::curtain, cards::sakeCup});
        }
        if (pile_.contains(cards::moon)) {
            add(YakuKind::MoonViewing, points, {cards::moon, cards::sakeCup});
        }
    }

    void findAnimals() {
        constexpr CardSet set{cards::boar, cards::deer, cards::butterflies};
        if (!findSet(YakuKind::BoarDeerButterflies, set, rules_->boarDeerButterflies, cards::animals)) {
            findCount(YakuKind::Animals, cards::animals, rules_->animals);
        }
    }

    void findRibbons() {
        constexpr CardSet both = cards::poemRibbons | cards::blueRibbons;
        if (!findSet(YakuKind::BothRibbonSets, both, rules_->bothRibbonSets, cards::ribbons) &&
            !findSet(YakuKind::PoemRibbons, cards::poemRibbons, rules_->ribbonSet, cards::ribbons) &&
            !findSet(YakuKind::BlueRibbons, cards::blueRibbons, rules_->ribbonSet, cards::ribbons)) {
            findCount(YakuKind::Ribbons, cards::ribbons, rules_->ribbons);
        }
    }

    /// True when the set is held and stands instead of the lesser yaku of its kind.
    bool findSet(YakuKind yaku, CardSet set, int points, CardSet kind) {
        if (points == 0 || !pile_.containsAll(set)) {
            return false;
        }
        const CardSet further = rules_->setsReplaceCounts ? (pile_ & kind) - set : CardSet();
        add(yaku, points + further.size(), set | further);
        return rules_->setsReplaceCounts;
    }

    void findCount(YakuKind yaku, CardSet kind, RuleSet::Count rule) {
        const CardSet held = pile_ & kind;
        if (const int further = held.size() - rule.needed; further >= 0 && rule.points > 0) {
            add(yaku, rule.points + further, held);
        }
    }

    void add(YakuKind yaku, int points, CardSet cards) {
        if (points > 0) {
            sink_(Yaku{yaku, points, cards});
        }
    }

    CardSet pile_;
    const RuleSet* rules_;
    Sink sink_;
};

} // namespace

Message nameOf(YakuKind kind) {
    switch (kind) {
    case YakuKind::FiveBrights: return Message("Five Brights");
    case YakuKind::FourBrights: return Message("Four Brights");
    case YakuKind::RainyFourBrights: return Message("Rainy Four Brights");
    case YakuKind::ThreeBrights: return Message("Three Brights");
    case YakuKind::BlossomViewing: return Message("Blossom Viewing");
    case YakuKind::MoonViewing: return Message("Moon Viewing");
    case YakuKind::BoarDeerButterflies: return Message("Boar, Deer, Butterflies");
    case YakuKind::Animals: return Message("Animals");
    case YakuKind::BothRibbonSets: return Message("Both Ribbon Sets");
    case YakuKind::PoemRibbons: return Message("Poem Ribbons");
    case YakuKind::BlueRibbons: return Message("Blue Ribbons");
    case YakuKind::Ribbons: return Message("Ribbons");
    case YakuKind::Chaff: return Message("Chaff");
    case YakuKind::MonthlyCards: return Message("Monthly Cards");
    }
    return {};
}

std::vector<Yaku> yakuOf(CardSet pile, const RuleSet& rules, bool hasCalled) {
    std::vector<Yaku> found;
    YakuFinder(pile, rules, [&found](const Yaku& yaku) { found.push_back(yaku); }).findAll(hasCalled);
    return found;
}

int yakuTotal(CardSet pile, const RuleSet& rules, bool hasCalled) {
    int total = 0;
    YakuFinder(pile, rules, [&total](const Yaku& yaku) { total += yaku.points; }).findAll(hasCalled);
    return total;
}

} // namespace modori::koikoi
