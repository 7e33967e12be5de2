#pragma once

#include "core/hanafuda/yaku.h"

namespace modori::hachihachi {

using namespace hanafuda;

/// An equal share of the card points, from which the game has its name.
inline constexpr int par = 88;

struct RuleSet {
    int kan = 12; ///< In points. Yaku are valued in kan.
    bool boarDeerButterflies = false;
    bool stackMultipliers = false;

    bool operator==(const RuleSet&) const = default;
};

enum class DekiyakuKind : std::uint8_t {
    FiveBrights,
    FourBrights,
    SevenRibbons,
    PoemRibbons,
    BlueRibbons,
    BoarDeerButterflies,
};

/// A yaku of captured cards.
using Dekiyaku = Yaku<DekiyakuKind>;

Message nameOf(DekiyakuKind kind);
/// These two are in the order of DekiyakuKind.
const std::vector<Recipe<DekiyakuKind>>& recipesOf(const RuleSet& rules);
std::vector<Dekiyaku> dekiyakuOf(CardSet pile, const RuleSet& rules);
/// The sum of their kan. It allocates nothing.
int dekiyakuKan(CardSet pile, const RuleSet& rules);

} // namespace modori::hachihachi
