#include "core/gostop/internal/imagining.h"

#include "core/hanafuda/internal/search.h"

namespace modori::gostop {

Round imagineRound(const View& view, const BySeat<CardSet>& unlikely, Random& random) {
    const Deal deal = imagineDeal(view.table, unlikely, random);
    return {view.open, deal.hands, deal.stock};
}

Table playOut(Round round, Move first, Policy policy) {
    for (round.apply(first); !round.table.ending;) {
        round.apply(policy(round.table, round.hand()));
    }
    return round.table;
}

} // namespace modori::gostop
