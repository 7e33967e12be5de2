#include "core/koikoi/internal/endgame.h"

#include "core/koikoi/internal/belief.h"
#include "core/koikoi/internal/plain_players.h"
#include "core/koikoi/internal/witness.h"

namespace modori::koikoi {

Endgame::Endgame(const View& view, std::optional<CardSet> knownHand) : view_(&view) {
    for (const Card card : view.opponentHand > 0 ? knownHand.value_or(view.unseen()) : CardSet()) {
        weights_[static_cast<std::size_t>(card)] = likelihoodOf({card}, view);
    }
}

double Endgame::weightOf(CardSet cards) const {
    double sum = 0;
    for (const Card card : cards) {
        sum += weights_[static_cast<std::size_t>(card)];
    }
    return sum;
}

Prospect Endgame::of(Move move) const {
    Random anyOrder(0);
    return after(imagine(*view_, anyOf(view_->unseen(), view_->opponentHand, anyOrder), anyOrder), move);
}

Prospect Endgame::after(const Round& round, Move move) const {
    if (!round.table().turnsStock(move)) {
        Round next = round;
        next.apply(move);
        return at(next);
    }
    const CardSet unseen = unseenBy(round, view_->seat) - CardSet{move.card};
    const bool oneIsHeld = !(unseen & round.hand(opponentOf(view_->seat))).empty();
    const double total = weightOf(unseen);
    Prospect sum;
    for (const Card turned : unseen) {
        if (const double inStock = oneIsHeld ? 1 - (weightOf({turned}) / total) : 1; inStock > 0) {
            Round next = round;
            next.exchange(next.stock().front(), turned);
            next.apply(move);
            sum = sum + (at(next) * inStock);
        }
    }
    return sum * (1.0 / static_cast<double>(round.stock().size()));
}

Prospect Endgame::at(const Round& round) const {
    if (round.finished()) {
        return prospectOf(round, *view_);
    }
    const Table& table = round.table();
    const bool own = table.turn == view_->seat;
    if (!own && table.phase == Phase::Play) {
        const CardSet unseen = unseenBy(round, view_->seat);
        Prospect sum;
        for (const Card held : unseen) {
            Round next = round;
            next.exchange(*round.hand(table.turn).begin(), held);
            sum = sum + (after(next, {Action::Play, held}) * weightOf({held}));
        }
        return sum * (1 / weightOf(unseen));
    }
    std::optional<Prospect> chosen;
    for (const Move move : table.legalMoves(round.hand(table.turn))) {
        if (const Prospect prospect = after(round, move); !chosen || (prospect.merit > chosen->merit) == own) {
            chosen = prospect;
        }
    }
    return chosen.value_or(Prospect{});
}

} // namespace modori::koikoi
