#pragma once

#include "core/koikoi/internal/prospect.h"

namespace modori::koikoi {

/// Once the opponent has at most one card, playing it is no choice, so it can be treated as chance like the stock.
/// Every way that the round can end is then counted, and no decision of the viewer's depends on a card still unseen.
class Endgame {
public:
    static bool covers(const View& view) { return view.opponentHand <= 1; }

    /// The view must outlive it.
    Endgame(const View& view, std::optional<CardSet> knownHand);

    [[nodiscard]] Prospect of(Move move) const;

private:
    [[nodiscard]] Prospect after(const Round& round, Move move) const;
    [[nodiscard]] Prospect at(const Round& round) const;
    [[nodiscard]] double weightOf(CardSet cards) const;

    const View* view_;
    std::array<double, cardCount> weights_{}; ///< How likely each card is to be the opponent's.
};

} // namespace modori::koikoi
