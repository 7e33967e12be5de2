#include "core/koikoi/game.h"

#include <algorithm>

namespace modori::koikoi {
namespace {

/// Shared among the legal moves. It is a count and not a time, so that every machine finds the same move.
constexpr std::size_t playoutBudget = 2000;

int worthOf(Card card) {
    constexpr std::array worthOfKind{20, 10, 5, 1};
    return worthOfKind[static_cast<std::size_t>(kindOf(card))];
}

/// The worth of what playing the card captures, or minus its own where it would be left to the opponent.
int greedyGain(Card card, CardSet field) {
    const CardSet matches = field.matching(card);
    if (matches.empty()) {
        return -worthOf(card);
    }
    int sum = 0;
    int dearest = 0;
    for (const Card match : matches) {
        sum += worthOf(match);
        dearest = std::max(dearest, worthOf(match));
    }
    return worthOf(card) + (matches.size() == 2 ? dearest : sum);
}

Move greedyMove(const Table& table, CardSet hand) {
    switch (table.phase) {
    case Phase::Play:
        return {Action::Play,
                std::ranges::max(hand, {}, [&table](Card card) { return greedyGain(card, table.field); })};
    case Phase::ChooseMatch:
        return {Action::Take, std::ranges::max(table.field.matching(table.pending->card), {}, worthOf)};
    case Phase::KoiKoi: return {Action::Stop};
    case Phase::Finished: break;
    }
    return {Action::Next};
}

/// One round that the view could be of: the unseen cards dealt at random to the opponent and the stock.
Round imagine(const View& view, Random& random) {
    Deck storage{};
    const std::span<Card> unseen(storage.begin(), std::ranges::copy(view.unseen(), storage.begin()).out);
    shuffleFront(unseen, unseen.size(), random);
    PerSeat<CardSet> hands;
    hands[view.seat] = view.hand;
    for (const Card card : unseen.first(view.opponentHand)) {
        hands[opponentOf(view.seat)].insert(card);
    }
    return {view.rules, view.table, hands, unseen.last(view.stock)};
}

int playOut(Round round, Move first, Seat seat) {
    round.apply(first);
    while (!round.finished()) {
        round.apply(greedyMove(round.table(), round.hand(round.table().turn)));
    }
    return round.gain(seat);
}

Message reasonFor(Move move, const View& view) {
    switch (move.action) {
    case Action::Play:
        return view.table.field.matching(move.card).empty()
                   ? Message("Lay down %1: it is the card that you can best spare.", nameOf(move.card))
                   : Message("Match %1: that does best, on average, however the unseen cards lie.", nameOf(move.card));
    case Action::Take: return Message("Of the two, %1 is worth more to you.", nameOf(move.card));
    case Action::KoiKoi:
        return Message("Playing on should win more than the %1 that stopping pays.", view.stoppingPays[view.seat]);
    case Action::Stop:
        return Message("Stopping pays %1, and playing on is not likely to win more.", view.stoppingPays[view.seat]);
    case Action::Next: return Message("This round is over.");
    }
    return {};
}

} // namespace

// Every move is tried in the same imagined rounds, so that luck cancels out of the comparison.
Advice<Move> Game::advise(const View& view, const Thinking& thinking) {
    Advice<Move> advice;
    for (const Move move : view.table.legalMoves(view.hand)) {
        advice.ratings.push_back({move});
    }
    const std::size_t wanted = view.table.phase == Phase::Finished ? 0 : playoutBudget / advice.ratings.size();
    Random random(thinking.seed);
    std::size_t imagined = 0;
    for (; imagined < wanted && !thinking.stop.stop_requested(); ++imagined) {
        const Round round = imagine(view, random);
        for (auto& [move, value] : advice.ratings) {
            value += playOut(round, move, view.seat);
        }
    }
    for (auto& rating : advice.ratings) {
        rating.value /= static_cast<double>(std::max<std::size_t>(imagined, 1));
    }
    const Move greedy = greedyMove(view.table, view.hand);
    const auto merit = [greedy](const auto& rating) { return std::pair(rating.value, rating.move == greedy); };
    advice.best = std::ranges::max(advice.ratings, {}, merit).move;
    advice.reason = reasonFor(advice.best, view);
    return advice;
}

Move Game::decide(const View& view, std::string_view name, const Thinking& thinking) {
    return name == novicePlayer ? greedyMove(view.table, view.hand) : advise(view, thinking).best;
}

} // namespace modori::koikoi
