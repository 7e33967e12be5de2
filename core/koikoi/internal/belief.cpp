#include "core/koikoi/internal/belief.h"

#include "core/koikoi/internal/plain_players.h"
#include "core/koikoi/internal/policy.h"

#include <cmath>

namespace modori::koikoi {

double likelihoodOf(CardSet opponentHand, const View& view) {
    // Not everyone plays as the policy does, so it is held loosely, and no play is ever taken as proof.
    constexpr float looseness = 2;
    constexpr double whim = 0.05;
    double likelihood = 1;
    for (auto turn = view.plays.size(); turn-- > 0;) {
        const Play& play = view.plays[turn];
        if (play.table.turn == view.seat) {
            continue;
        }
        opponentHand.insert(play.card);
        const policy::Judgement judgement(policy::weightsFor(view.rules), view.rules, play.table, opponentHand);
        const float chosen = judgement.score({Action::Play, play.card});
        double odds = 1;
        for (const Card other : opponentHand - CardSet{play.card}) {
            odds += std::exp((judgement.score({Action::Play, other}) - chosen) / looseness);
        }
        likelihood *= ((1 - whim) / odds) + (whim / opponentHand.size());
    }
    return likelihood;
}

HandSampler::HandSampler(const View& view, Random& random)
    : view_(&view), random_(&random), hand_(anyOf(view.unseen(), view.opponentHand, random)),
      likelihood_(likelihoodOf(hand_, view)) {
    trade(60);
}

CardSet HandSampler::next() {
    if (view_->opponentHand == handSize) {
        return anyOf(view_->unseen(), handSize, *random_);
    }
    trade(3);
    return hand_;
}

void HandSampler::trade(int times) {
    constexpr Draw grain = 1U << 20U;
    const auto pick = [this](CardSet cards) {
        return CardSet{*std::next(cards.begin(), random_->below(cards.size()))};
    };
    for (; times > 0 && !hand_.empty(); --times) {
        const CardSet kept = hand_ - pick(hand_);
        const CardSet proposed = kept | pick(view_->unseen() - hand_);
        const double likelihood = likelihoodOf(proposed, *view_);
        if (likelihood_ * random_->below(grain) < likelihood * grain) {
            hand_ = proposed;
            likelihood_ = likelihood;
        }
    }
}

} // namespace modori::koikoi
