#include "core/koikoi/score.h"

namespace modori::koikoi {
namespace {

bool isPaidForYaku(const Claim& claim) {
    return claim.ending == Ending::Stopped || claim.ending == Ending::StoppedByItself;
}

/// Some of them may change nothing.
std::array<Adjustment, 3> adjustmentsFor(const Claim& claim, int total, const RuleSet& rules) {
    using enum Adjustment::Reason;
    if (claim.ending == Ending::HandsRanOut) {
        return {{{DealersPrivilege, 1, rules.dealersPrivilege}}};
    }
    if (claim.ending == Ending::LuckyHand) {
        return {{{LuckyHand, 1, rules.luckyHand}}};
    }
    if (claim.ending == Ending::CaughtCheating) {
        return {{{Ikasama, 1, rightAccusationWins}}};
    }
    return {claim.ownCalls >= rules.callsThatMultiply
                ? Adjustment{OwnCalls, claim.ownCalls - rules.callsThatMultiply + 2}
                : Adjustment{OwnCalls, 1, claim.ownCalls * rules.pointsPerCall},
            Adjustment{BigTotal, total >= rules.bigTotal ? rules.bigTotalFactor : 1},
            Adjustment{OpponentCalled, claim.opponentCalls > 0 ? rules.opponentCalledFactor : 1}};
}

int totalClaimed(const Claim& claim, const RuleSet& rules) {
    return isPaidForYaku(claim) ? yakuTotal(claim.pile, rules, claim.ownCalls > 0) : 0;
}

} // namespace

Message nameOf(Adjustment::Reason reason, const RuleSet& rules) {
    switch (reason) {
    case Adjustment::Reason::OwnCalls: return Message("Koi-koi calls");
    case Adjustment::Reason::BigTotal: return Message("%1 points or more", rules.bigTotal);
    case Adjustment::Reason::OpponentCalled: return Message("The loser called koi-koi");
    case Adjustment::Reason::DealersPrivilege: return Message("Dealer's privilege");
    case Adjustment::Reason::LuckyHand: return Message("Lucky hand");
    case Adjustment::Reason::Ikasama: return Message("Caught cheating");
    }
    return {};
}

int payout(const Claim& claim, const RuleSet& rules) {
    int points = totalClaimed(claim, rules);
    for (const Adjustment& adjustment : adjustmentsFor(claim, points, rules)) {
        points = (points * adjustment.factor) + adjustment.bonus;
    }
    return points;
}

RoundResult itemised(const Claim& claim, const RuleSet& rules, Seat dealer, Seat winner) {
    RoundResult result{.dealer = dealer, .winner = winner, .ending = claim.ending, .points = payout(claim, rules)};
    if (isPaidForYaku(claim)) {
        result.yaku = yakuOf(claim.pile, rules, claim.ownCalls > 0);
    }
    for (const Adjustment& adjustment : adjustmentsFor(claim, totalClaimed(claim, rules), rules)) {
        if (adjustment.factor != 1 || adjustment.bonus != 0) {
            result.adjustments.push_back(adjustment);
        }
    }
    return result;
}

} // namespace modori::koikoi
