#pragma once

#include "core/hanafuda/yaku.h"

namespace modori::gostop {

using namespace hanafuda;

/// The first four are a ladder, of which only the best counts.
enum class YakuKind : std::uint8_t {
    FiveBrights,
    FourBrights,
    ThreeBrights,
    RainyThreeBrights,
    Godori,
    PoemRibbons,
    BlueRibbons,
    GrassRibbons,
    Animals,
    Ribbons,
    Chaff,
};

using Yaku = hanafuda::Yaku<YakuKind>;
using Recipe = hanafuda::Recipe<YakuKind>;
using Progress = hanafuda::Progress<YakuKind>;

/// What the sake cup counts as.
enum class Cup : std::uint8_t { Animal, Chaff };

inline constexpr int chaffForYaku = 10;
inline constexpr CardSet godori{cards::warbler, cards::cuckoo, cards::geese};
/// The chaff that is worth more than one.
inline constexpr CardSet richChaff = cards::jokers | cards::doubleChaff | CardSet{cards::sakeCup};

constexpr CardSet chaffIn(CardSet pile, Cup cup) {
    return pile & (cards::chaff | cards::jokers | (cup == Cup::Chaff ? CardSet{cards::sakeCup} : CardSet()));
}

constexpr CardSet animalsIn(CardSet pile, Cup cup) {
    return (pile & cards::animals) - chaffIn(pile, cup);
}

constexpr int chaffWorthOf(CardSet pile, Cup cup) {
    const CardSet chaff = chaffIn(pile, cup);
    return chaff.size() + (chaff & richChaff).size() + (chaff.contains(cards::tripleJoker) ? 1 : 0);
}

Message nameOf(YakuKind kind);
/// These two are in the order of YakuKind.
const std::vector<Recipe>& recipes();
std::vector<Yaku> yakuOf(CardSet pile, Cup cup);
/// The sum of their points. It allocates nothing.
int scoreOf(CardSet pile, Cup cup);

/// In play, the cup is chaff whenever that scores more.
Cup cupIn(CardSet pile);
int scoreOf(CardSet pile);
std::vector<Yaku> yakuOf(CardSet pile);

std::vector<Progress> progressOf(const TableView& table, Seat seat);

} // namespace modori::gostop
