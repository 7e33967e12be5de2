#pragma once

#include "core/koikoi/game.h"

namespace modori::koikoi {

/// How well a hand explains the opponent's plays in this round: whoever passes up the moon holds no pampas grass.
double likelihoodOf(CardSet opponentHand, const View& view);

/// Hands that the opponent may hold, as often as each is likely. It is a Metropolis chain that trades a card at a time.
class HandSampler {
public:
    HandSampler(const View& view, Random& random);

    CardSet next();

private:
    void trade(int times);

    const View* view_;
    Random* random_;
    CardSet hand_;
    double likelihood_;
};

} // namespace modori::koikoi
