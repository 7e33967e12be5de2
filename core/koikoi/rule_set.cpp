#include "core/koikoi/rule_set.h"

namespace modori::koikoi {

RuleSet RuleSet::stakes() {
    return {.name = "stakes",
            .rounds = 8,
            .startingPoints = 30,
            .loserPays = true,
            .viewing = 1,
            .viewingAfterCall = 3,
            .setsReplaceCounts = false,
            .pointsPerCall = 1,
            .callsThatMultiply = 4,
            .bigTotalFactor = 1,
            .opponentCalledFactor = 1,
            .dealersPrivilege = 1};
}

RuleSet RuleSet::printed() {
    return {.name = "printed", .mostCalls = 1, .luckyHand = 6};
}

} // namespace modori::koikoi
