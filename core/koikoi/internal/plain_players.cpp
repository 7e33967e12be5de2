#include "core/koikoi/internal/plain_players.h"

#include <algorithm>

namespace modori::koikoi {
namespace {

int plainWorthOf(Card card) {
    constexpr std::array worthOfKind{20, 10, 5, 1};
    return worthOfKind[static_cast<std::size_t>(kindOf(card))];
}

/// The worth of what playing the card captures, or minus its own where it would be left to the opponent.
int greedyGain(Card card, CardSet field) {
    const CardSet matches = field.matching(card);
    if (matches.empty()) {
        return -plainWorthOf(card);
    }
    int sum = 0;
    int dearest = 0;
    for (const Card match : matches) {
        sum += plainWorthOf(match);
        dearest = std::max(dearest, plainWorthOf(match));
    }
    return plainWorthOf(card) + (matches.size() == 2 ? dearest : sum);
}

int playOutGreedily(Round round, Move first, Seat seat) {
    round.apply(first);
    while (!round.finished()) {
        round.apply(greedyMove(round.table(), round.hand(round.table().turn)));
    }
    return round.gain(seat);
}

std::span<Card> shuffledInto(Deck& storage, CardSet cards, std::size_t count, Random& random) {
    const std::span<Card> laidOut(storage.begin(), std::ranges::copy(cards, storage.begin()).out);
    shuffleFront(laidOut, count, random);
    return laidOut.first(count);
}

} // namespace

Move greedyMove(const Table& table, CardSet hand) {
    switch (table.phase) {
    case Phase::Play:
        return {Action::Play,
                std::ranges::max(hand, {}, [&table](Card card) { return greedyGain(card, table.field); })};
    case Phase::ChooseMatch:
        return {Action::Take, std::ranges::max(table.field.matching(table.pending->card), {}, plainWorthOf)};
    case Phase::KoiKoi: return {Action::Stop};
    case Phase::Challenge: return {Action::Accept};
    case Phase::Finished: break;
    }
    return {Action::Next};
}

CardSet anyOf(CardSet cards, int count, Random& random) {
    Deck storage{};
    CardSet chosen;
    for (const Card card : shuffledInto(storage, cards, count, random)) {
        chosen.insert(card);
    }
    return chosen;
}

Round imagine(const View& view, CardSet opponentHand, Random& random) {
    Deck storage{};
    PerSeat<CardSet> hands;
    hands[view.seat] = view.hand;
    hands[opponentOf(view.seat)] = opponentHand;
    return {view.rules, view.table, hands, shuffledInto(storage, view.unseen() - opponentHand, view.stock, random)};
}

// Every move is tried in the same imagined rounds, so that luck cancels out of the comparison.
Move sampledMove(const View& view, std::size_t deals, const Thinking& thinking) {
    std::vector<std::pair<Move, int>> totals;
    for (const Move move : view.table.legalMoves(view.hand)) {
        totals.emplace_back(move, 0);
    }
    Random random(thinking.seed);
    for (std::size_t dealt = 0; totals.size() > 1 && dealt < deals && !thinking.stop.stop_requested(); ++dealt) {
        const Round round = imagine(view, anyOf(view.unseen(), view.opponentHand, random), random);
        for (auto& [move, total] : totals) {
            total += playOutGreedily(round, move, view.seat);
        }
    }
    const Move greedy = greedyMove(view.table, view.hand);
    const auto merit = [greedy](const auto& entry) { return std::pair(entry.second, entry.first == greedy); };
    return std::ranges::max(totals, {}, merit).first;
}

} // namespace modori::koikoi
