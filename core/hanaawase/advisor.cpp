#include "core/hanaawase/game.h"
#include "core/hanafuda/internal/assessing.h"
#include "core/hanafuda/internal/plain_turns.h"
#include "core/hanafuda/internal/reasons.h"
#include "core/hanafuda/internal/worth.h"
#include "core/hanafuda/players.h"

namespace modori::hanaawase {

namespace {

constexpr std::size_t adeptPlayouts = 1000;
constexpr int masterPlayouts = 8000;
// The edges are fitted to the master's matches.
constexpr Stakes stakes{.matchWorth = 100, .spreadOfRound = 90, .edgeOverNovice = 0.25, .edgeOverAdept = 0.1};

Move shrewdMove(const Round& round, const RuleSet& rules) {
    return shrewdCardMove<Move>(round, recipesOf(rules));
}

std::vector<Move> movesIn(const TableView& table) {
    return movesWith(table.hand, table.field, table.pending);
}

Round imagine(const TableView& table, const BySeat<CardSet>& unlikely, Random& random) {
    return {table.seats(),  table.dealer, table.seat, imagineDeal(table, unlikely, random),
            table.captured, table.pending};
}

template <class Policy>
RoundResult playOut(Round round, Move first, const RuleSet& rules, Policy policy) {
    for (round.apply(first); !round.finished();) {
        round.apply(policy(round));
    }
    return round.result(rules);
}

Assessment<Move> masterAssessment(const View& view, const Thinking& thinking) {
    Random random(thinking.seed);
    return assessInImaginedDeals(
        movesIn(view.table), masterPlayouts, thinking.stop, [&] { return imagine(view.table, view.passedUp, random); },
        [&view](const Round& round, Move move) {
            const auto policy = [&view](const Round& now) { return shrewdMove(now, view.rules); };
            const RoundResult result = playOut(round, move, view.rules, policy);
            BySeat<int> changes;
            std::ranges::transform(result.reckonings.values, changes.values.begin(), &Reckoning::score);
            return stakes.prospectOf(changes, view.table);
        });
}

CardReasons cardReasonsAt(const View& view) {
    const auto playedOut = [&view](Card card, Seed deal) {
        Random random(deal);
        const RoundResult result = playOut(imagine(view.table, view.passedUp, random),
                                           {view.table.pending ? Action::Take : Action::Play, card}, view.rules,
                                           [&view](const Round& now) { return shrewdMove(now, view.rules); });
        RoundEnding ending;
        for (const Seat seat : view.table.seats()) {
            for (const Yaku& yaku : yakuOf(result.captured[seat], view.rules)) {
                (seat == view.table.seat ? ending.own : ending.others).push_back(nameOf(yaku.kind));
            }
        }
        return ending;
    };
    return {view.table, [&view](Seat seat) { return progressOf(view, seat); }, playedOut, true};
}

} // namespace

Aim Game::aimOf(const View& view) {
    return aimAt(view.table);
}

Advice<Move> Game::advise(const View& view, const Thinking& thinking) {
    return assess(view, thinking, std::nullopt).advice;
}

Assessment<Move> Game::assess(const View& view, const Thinking& thinking, const std::optional<Move>& played) {
    if (!view.table.turn) {
        return stakes.betweenRounds(Move{Action::Next}, view.table, aimOf(view));
    }
    Assessment<Move> assessment = masterAssessment(view, thinking);
    const auto [text, marks] =
        cardReasonsAt(view).of(assessment.advice, played ? std::optional(played->card) : std::nullopt);
    assessment.advice.reason = text;
    assessment.marks = marks;
    return stakes.concluded(std::move(assessment), view.table, aimOf(view));
}

Move Game::decide(const View& view, std::string_view name, const Thinking& thinking) {
    const TableView& table = view.table;
    const std::vector<Move> moves = movesIn(table);
    if (moves.size() == 1) {
        return moves.front();
    }
    if (levelOf(name) == masterPlayer) {
        return masterAssessment(view, thinking).advice.best;
    }
    const Move greedy = greedyCardMove<Move>(table.hand, table.field, table.pending);
    if (levelOf(name) == novicePlayer) {
        return greedy;
    }
    Random random(thinking.seed);
    const auto policy = [](const Round& now) {
        return greedyCardMove<Move>(now.cards.hands[now.turn], now.cards.field, now.pending);
    };
    return bestInImaginedDeals(
        moves, greedy, adeptPlayouts / moves.size(), thinking.stop, [&] { return imagine(table, {}, random); },
        [&](const Round& round, Move move) {
            return playOut(round, move, view.rules, policy).reckonings[table.seat].score();
        });
}

} // namespace modori::hanaawase
