#pragma once

#include "core/koikoi/kit_names.h"
#include "core/koikoi/rule_set.h"

#include <vector>

namespace modori::koikoi {

enum class YakuKind : std::uint8_t {
    FiveBrights,
    FourBrights,
    RainyFourBrights,
    ThreeBrights,
    BlossomViewing,
    MoonViewing,
    BoarDeerButterflies,
    Animals,
    BothRibbonSets,
    PoemRibbons,
    BlueRibbons,
    Ribbons,
    Chaff,
    MonthlyCards,
};

using Yaku = hanafuda::Yaku<YakuKind>;

Message nameOf(YakuKind kind);

/// The yaku in a pile of captures, in the order of YakuKind. `hasCalled` is whether its holder has called koi-koi.
std::vector<Yaku> yakuOf(CardSet pile, const RuleSet& rules, bool hasCalled);

/// The sum of their points. It allocates nothing.
int yakuTotal(CardSet pile, const RuleSet& rules, bool hasCalled);

} // namespace modori::koikoi
