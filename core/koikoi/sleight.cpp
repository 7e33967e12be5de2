#include "core/koikoi/sleight.h"

#include "core/koikoi/progress.h"

#include <algorithm>

namespace modori::koikoi {

Sleight Sleight::of(const Round& round, Trick trick) {
    const std::span<const Card> stock = round.stock();
    const auto depth = trick.kind == Trick::Kind::Peek ? 0 : std::ranges::find(stock, trick.fetched) - stock.begin();
    return {.seat = round.table().turn,
            .trick = trick,
            .hands = {{round.hand(Seat::First), round.hand(Seat::Second)}},
            .depth = static_cast<int>(depth),
            .top = stock.front()};
}

Message describe(const Sleight& sleight, const Message& cheat) {
    const Trick& trick = sleight.trick;
    switch (trick.kind) {
    case Trick::Kind::Raise:
        return Message("%1 pulls %2 from place %3 in the stock.", cheat, mentionOf(trick.fetched), sleight.depth + 1);
    case Trick::Kind::Swap:
        return Message("%1 swaps %2 for %3 from the stock.", cheat, mentionOf(trick.given), mentionOf(trick.fetched));
    case Trick::Kind::Peek: return Message("%1 looks at the other hand.", cheat);
    case Trick::Kind::None: break;
    }
    return {};
}

Gesture innocentGesture(const Table& table) {
    using enum Gesture;
    static constexpr std::array odds{Tell, Blink, Blink, Blink, Nod, Nod, Nod, None, None, None, None, None};
    Seed seed = 0;
    for (const Card card : table.open()) {
        seed = Random(seed + static_cast<Seed>(card)).next();
    }
    return odds[Random(seed).below(odds.size())];
}

} // namespace modori::koikoi
