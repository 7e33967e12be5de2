#pragma once

#include "core/hanafuda/card.h"

#include <limits>
#include <string_view>

namespace modori::koikoi {

/// Everything in which one way of playing Koi-Koi differs from another. The defaults are the standard rules.
/// A yaku worth 0 points is not played.
struct RuleSet {
    static constexpr int unlimited = std::numeric_limits<int>::max();

    /// A yaku of any `needed` cards of one kind. Each further card adds a point.
    struct Count {
        int needed = 0;
        int points = 1;

        bool operator==(const Count&) const = default;
    };

    /// Points change hands, yaku stack, and one's own calls raise the score.
    static RuleSet stakes();
    /// As most printed rules have it: with lucky hands, and one call a round.
    static RuleSet printed();

    std::string_view name = "standard";

    int rounds = 12;
    int startingPoints = 0;
    bool loserPays = false; ///< If so, the match also ends once someone has no points left.

    int fiveBrights = 10;
    int fourBrights = 8;
    int rainyFourBrights = 7;
    int threeBrights = 5;

    int viewing = 5;
    int viewingAfterCall = 5; ///< Once its holder has called koi-koi.
    bool rainSpoilsViewing = false;

    int boarDeerButterflies = 5;
    int ribbonSet = 5;
    int bothRibbonSets = 10;
    /// Whether those three stand instead of the lesser yaku of their kind, and gain a point for each further card.
    /// Otherwise they are added on top.
    bool setsReplaceCounts = true;

    Count animals{5};
    Count ribbons{5};
    Count chaff{10};
    bool cupIsChaff = true;

    int mostCalls = unlimited; ///< By one player in one round.
    int pointsPerCall = 0;
    /// From this many calls of one's own, they multiply instead: by 2, and by one more for each further call.
    int callsThatMultiply = unlimited;

    int bigTotal = 7;
    int bigTotalFactor = 2;
    int opponentCalledFactor = 2;

    /// What the dealer wins when both hands run out. With 0 nobody wins, and the deal passes.
    int dealersPrivilege = 0;
    /// What four of a month, or four pairs, in a dealt hand wins at once.
    int luckyHand = 0;
    /// For all four cards of the round's month. A Match sets that in the rules of each Round.
    int monthlyCards = 0;
    hanafuda::Month month = hanafuda::Month::January;

    bool operator==(const RuleSet&) const = default;
};

} // namespace modori::koikoi
