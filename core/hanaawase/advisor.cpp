#include "core/hanaawase/game.h"
#include "core/hanaawase/internal/policy.h"
#include "core/hanafuda/internal/reasons.h"
#include "core/hanafuda/internal/search.h"
#include "core/hanafuda/players.h"

#include <cmath>

namespace modori::hanaawase {

namespace {

constexpr std::size_t adeptPlayouts = 1000;
constexpr int masterPlayouts = 8000;
// Fitted to the master's matches.
constexpr double edgeOverNovice = 0.25;
constexpr double edgeOverAdept = 0.1;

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

/// Points count, and so does the chance of winning the match: a lead is worth guarding, and a deficit worth a gamble.
Prospect prospectOf(const RoundResult& result, const TableView& table) {
    constexpr double matchWorth = 100;
    constexpr double spreadOfRound = 90;
    const auto total = [&](Seat seat) { return table.points[seat] + result.reckonings[seat].score(); };
    const double spread = 1 + (spreadOfRound * std::sqrt(table.rounds - table.round));
    double odds = 0;
    for (const Seat seat : table.seats()) {
        odds += std::exp(std::min(30.0, 1.2 * (total(seat) - total(table.seat)) / spread));
    }
    const double points = result.reckonings[table.seat].score();
    return {points + (matchWorth / odds), points, 1 / odds};
}

struct Trial {
    Move move;
    int deals = 0;
    Prospect sum;

    [[nodiscard]] Prospect prospect() const { return sum * (1.0 / std::max(1, deals)); }
};

Assessment<Move> masterAssessment(const View& view, const Thinking& thinking) {
    const std::vector<Move> moves = movesIn(view.table);
    std::vector<Candidate<Trial>> candidates;
    const auto trialOf = [&candidates](Move move) {
        return std::ranges::find_if(candidates,
                                    [move](const auto& one) { return areAlike(one.trial.move.card, move.card); });
    };
    for (const Move move : moves) {
        if (trialOf(move) == candidates.end()) {
            candidates.push_back({{move}});
        }
    }
    Random random(thinking.seed);
    rankInImaginedDeals(
        std::span(candidates), candidates.size() == 1 ? masterPlayouts / 20 : masterPlayouts, thinking.stop,
        [&] { return imagine(view.table, view.passedUp, random); },
        [&view](Trial& trial, const Round& round) {
            const auto policy = [&view](const Round& now) { return shrewdMove(now, view.rules); };
            trial.sum = trial.sum + prospectOf(playOut(round, trial.move, view.rules, policy), view.table);
            ++trial.deals;
        });
    Assessment<Move> assessment{.advice = {candidates.front().trial.move}};
    for (const Move move : moves) {
        assessment.advice.ratings.push_back({move, trialOf(move)->prospect.points});
        assessment.chances.push_back(trialOf(move)->prospect.chance);
    }
    return assessment;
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
    return {standing(view).verdict == Standing::Verdict::Won ? 1 : 0, Message("winning the match"),
            nameOf(view.table.month())};
}

Advice<Move> Game::advise(const View& view, const Thinking& thinking) {
    return assess(view, thinking, std::nullopt).advice;
}

Assessment<Move> Game::assess(const View& view, const Thinking& thinking, const std::optional<Move>& played) {
    const TableView& table = view.table;
    Assessment<Move> assessment{.advice = {{Action::Next}, {{{Action::Next}}}, Message("This round is over.")},
                                .chances = {prospectOf({}, table).chance}};
    if (table.turn) {
        assessment = masterAssessment(view, thinking);
        const auto [text, marks] =
            cardReasonsAt(view).of(assessment.advice, played ? std::optional(played->card) : std::nullopt);
        assessment.advice.reason = text;
        assessment.marks = marks;
    }
    const double ofThisRound = static_cast<double>(table.hand.size()) / handSizeFor(table.seats());
    for (double& chance : assessment.chances) {
        chance =
            withEdge(chance, edgeAt(table, edgeOverNovice, edgeOverAdept), table.rounds - table.round + ofThisRound);
    }
    assessment.aim = aimOf(view);
    assessment.chanceBefore = assessment.chanceOf(assessment.advice.best).value();
    return assessment;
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
    const Move greedy = greedyMove(table.hand, table.field, table.pending);
    if (levelOf(name) == novicePlayer) {
        return greedy;
    }
    Random random(thinking.seed);
    const auto policy = [](const Round& now) {
        return greedyMove(now.cards.hands[now.turn], now.cards.field, now.pending);
    };
    return bestInImaginedDeals(
        moves, greedy, adeptPlayouts / moves.size(), thinking.stop, [&] { return imagine(table, {}, random); },
        [&](const Round& round, Move move) {
            return playOut(round, move, view.rules, policy).reckonings[table.seat].score();
        });
}

} // namespace modori::hanaawase
