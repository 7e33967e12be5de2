#pragma once

#include "core/koikoi/round.h"

#include <algorithm>

/// How `master` plays without searching, and how it expects others to. A card is worth what the yaku that it belongs to
/// are worth, given how far each player has got with them. The weights come from self-play: see koikoi_study.
namespace modori::koikoi::policy {

/// Cards that gain in worth together, as the `counted` ones are captured.
struct Group {
    CardSet cards;
    CardSet counted = cards;
    int ignored = 0; ///< So many captures are too few to matter.
};

inline constexpr CardSet dryBrights = cards::brights - CardSet{cards::rainMan};
inline constexpr CardSet sights{cards::curtain, cards::moon};
inline constexpr std::array groups{
    Group{{cards::sakeCup}, sights},
    Group{sights, {cards::sakeCup}},
    Group{dryBrights},
    Group{{cards::rainMan}, dryBrights},
    Group{{cards::boar, cards::deer, cards::butterflies}},
    Group{cards::poemRibbons},
    Group{cards::blueRibbons},
    Group{cards::animals},
    Group{cards::ribbons},
    Group{.cards = cards::chaff, .ignored = 5},
};
inline constexpr std::size_t viewingGroups = 2;

/// A card's one or two groups. The second may be the one past the last, which is worth nothing.
inline constexpr auto groupsOfCard = [] {
    std::array<std::array<std::uint8_t, 2>, cardCount> all{};
    for (const Card card : CardSet::all()) {
        auto& found = all[static_cast<std::size_t>(card)] = {groups.size(), groups.size()};
        for (std::size_t group = 0, count = 0; group < groups.size(); ++group) {
            if (groups[group].cards.contains(card)) {
                found[count++] = static_cast<std::uint8_t>(group);
            }
        }
    }
    return all;
}();

/// Where each table begins among the weights.
namespace at {
inline constexpr int levels = 6;
inline constexpr int standings = groups.size() * levels * levels;
inline constexpr int roles = 6;
inline constexpr int worth = 0;                                      // By group, own captures and the opponent's.
inline constexpr int support = worth + standings;                    // By group, own captures and cards in hand.
inline constexpr int month = support + (groups.size() * levels * 3); // By where the month's cards lie, and role.
inline constexpr int callStanding = month + (4 * 3 * 2 * roles);     // As `worth`.
inline constexpr int callHand = callStanding + standings;            // By cards in hand.
inline constexpr int callPayout = callHand + handSize;               // By cards in hand.
inline constexpr int callCount = callPayout + handSize; // By calls made, and whether the opponent has called.
inline constexpr int callProspect = callCount + 8;      // By cards in hand that raise the total at once.
inline constexpr int callOutlook = callProspect + 3;
inline constexpr int end = callOutlook + 4;
} // namespace at

using Weights = std::array<float, at::end>;

/// Those learnt under the nearer preset. The search, which plays by the rules in force, makes up the difference.
const Weights& weightsFor(const RuleSet& rules);

/// The table as a player with this hand judges it. Scores are log-odds. The weights are floats, or for learning numbers
/// that carry their gradient.
template <class WeightTable>
class Judgement {
public:
    using Number = std::remove_cvref_t<decltype(std::declval<const WeightTable&>()[0])>;

    Judgement(const WeightTable& weights, const RuleSet& rules, const Table& table, CardSet hand)
        : weights_(weights), rules_(rules), table_(table), hand_(hand), unseen_(CardSet::all() - hand - table.open()) {
        for (std::size_t index = firstGroup(); index < groups.size(); ++index) {
            const Group& group = groups[index];
            const auto level = [&](Seat seat) {
                return std::clamp((table.captured[seat] & group.counted).size() - group.ignored, 0, at::levels - 1);
            };
            const int own = (static_cast<int>(index) * at::levels) + level(table.turn);
            standing_[index] = (own * at::levels) + level(opponentOf(table.turn));
            worth_[index] = weights[at::worth + standing_[index]] +
                            weights[at::support + (own * 3) + std::min(2, (hand & group.counted).size())];
        }
    }

    [[nodiscard]] Number score(Move move) const {
        switch (move.action) {
        case Action::Play: return playScore(move.card);
        case Action::Take: return worthOf(move.card);
        case Action::KoiKoi: return callScore();
        default: return {};
        }
    }

    [[nodiscard]] Move best() const {
        if (table_.phase == Phase::KoiKoi) {
            return {callScore() > 0 ? Action::KoiKoi : Action::Stop};
        }
        const Action action = table_.pending ? Action::Take : Action::Play;
        const CardSet offered = table_.pending ? table_.field.matching(table_.pending->card) : hand_;
        Move choice;
        Number highest = std::numeric_limits<Number>::lowest();
        for (const Card card : offered) {
            if (const Number value = score({action, card}); value > highest) {
                highest = value;
                choice = {action, card};
            }
        }
        return choice;
    }

private:
    [[nodiscard]] std::size_t firstGroup() const { return rules_.viewing > 0 ? 0 : viewingGroups; }

    [[nodiscard]] Number worthOf(Card card) const {
        const auto [first, second] = groupsOfCard[static_cast<std::size_t>(card)];
        return worth_[first] + worth_[second];
    }

    /// The month's other cards count too: those that would be taken, left, kept in hand, or may yet turn up.
    [[nodiscard]] Number playScore(Card card) const {
        Number dearest{};
        Number cheaper{};
        Number kept{};
        Number hidden{};
        int matches = 0;
        int held = 0;
        bool pairGone = false;
        for (const Card other : CardSet::of(monthOf(card)) - CardSet{card}) {
            const Number worth = worthOf(other);
            if (table_.field.contains(other)) {
                const bool dearer = matches++ == 0 || worth > dearest;
                cheaper = cheaper + (dearer ? std::exchange(dearest, worth) : worth);
            } else if (hand_.contains(other)) {
                kept = kept + worth;
                held = std::min(2, held + 1);
            } else if (unseen_.contains(other)) {
                hidden = hidden + worth;
            } else {
                pairGone = true;
            }
        }
        const int row = at::month + (((((matches * 3) + held) * 2) + (pairGone ? 1 : 0)) * at::roles);
        return weights_[row] + (weights_[row + 1] * worthOf(card)) + (weights_[row + 2] * dearest) +
               (weights_[row + 3] * cheaper) + (weights_[row + 4] * kept) + (weights_[row + 5] * hidden);
    }

    [[nodiscard]] Number callScore() const {
        Claim claim = table_.claimOf(table_.turn, Ending::Stopped);
        const auto now = static_cast<float>(std::min(20, payout(claim, rules_)));
        const int calls = std::min(3, claim.ownCalls++);
        const int total = yakuTotal(claim.pile, rules_, true);
        int prospects = 0;
        int bestRise = 0;
        Number held{};
        for (const Card card : hand_) {
            held = held + worthOf(card);
            if (const CardSet matches = table_.field.matching(card); !matches.empty()) {
                const int rise = yakuTotal(claim.pile | matches | CardSet{card}, rules_, true) - total;
                prospects += rise > 0 ? 1 : 0;
                bestRise = std::max(bestRise, rise);
            }
        }
        Number open{};
        for (const Card card : table_.field) {
            open = open + worthOf(card);
        }
        const float raised = static_cast<float>(std::min(20, payout(claim, rules_))) - now;
        Number score = weights_[at::callHand + hand_.size()] + (weights_[at::callPayout + hand_.size()] * (now / 4)) +
                       weights_[at::callCount + (calls * 2) + std::min(1, claim.opponentCalls)] +
                       weights_[at::callProspect + std::min(2, prospects)] +
                       (weights_[at::callOutlook] * (raised / 2)) +
                       (weights_[at::callOutlook + 1] * (static_cast<float>(bestRise) / 2)) +
                       (weights_[at::callOutlook + 2] * held * 0.1F) + (weights_[at::callOutlook + 3] * open * 0.1F);
        for (std::size_t index = firstGroup(); index < groups.size(); ++index) {
            score = score + weights_[at::callStanding + standing_[index]];
        }
        return score;
    }

    const WeightTable& weights_;
    const RuleSet& rules_;
    const Table& table_;
    CardSet hand_;
    CardSet unseen_;
    std::array<int, groups.size()> standing_{};
    std::array<Number, groups.size() + 1> worth_{};
};

/// Both seats play the round to its end, each judging by its own hand alone.
void playOut(Round& round, const Weights& weights);

} // namespace modori::koikoi::policy
