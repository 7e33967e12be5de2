#include "core/gostop/internal/imagining.h"
#include "core/gostop/internal/move_reasons.h"
#include "core/gostop/internal/policy.h"
#include "core/hanafuda/internal/search.h"
#include "core/hanafuda/players.h"

namespace modori::gostop {

namespace {

constexpr std::size_t adeptPlayouts = 1000;
constexpr int masterPlayouts = 6000;
constexpr double edgeOverNovice = 0.25;
constexpr double edgeOverAdept = 0.1;

/// `before` are the points from before this round.
Prospect prospectOf(const BySeat<int>& changes, const BySeat<int>& before, const TableView& table) {
    constexpr double matchWorth = 12;
    const double spreadOfRound = table.seats().size() == 2 ? 20 : 12;
    const double spread = 0.2 + (spreadOfRound * std::sqrt(table.rounds - table.round));
    const auto leadOver = [&](Seat seat) {
        return before[table.seat] + changes[table.seat] - before[seat] - changes[seat];
    };
    double odds = 0;
    for (const Seat seat : table.seats()) {
        odds += std::exp(std::min(30.0, -leadOver(seat) / spread));
    }
    const double points = changes[table.seat];
    return {points + (matchWorth / odds), points, 1 / odds};
}

BySeat<int> pointsBeforeRound(const View& view) {
    BySeat<int> points = view.table.points;
    for (const Seat seat : view.open.seats) {
        points[seat] -= changesAt(view.open)[seat];
    }
    return points;
}

struct Trial {
    Move move;
    int deals = 0;
    Prospect sum;

    [[nodiscard]] Prospect prospect() const { return sum * (1.0 / std::max(1, deals)); }
};

Assessment<Move> masterAssessment(const View& view, const Thinking& thinking) {
    const std::vector<Move> moves = view.open.movesWith(view.table.hand);
    const BySeat<int> before = pointsBeforeRound(view);
    std::vector<Candidate<Trial>> candidates;
    std::ranges::transform(moves, std::back_inserter(candidates), [](Move move) { return Candidate<Trial>{{move}}; });
    Random random(thinking.seed);
    rankInImaginedDeals(
        std::span(candidates), moves.size() == 1 ? masterPlayouts / 10 : masterPlayouts, thinking.stop,
        [&] { return imagineRound(view, view.passedUp, random); },
        [&](Trial& trial, const Round& round) {
            trial.sum = trial.sum + prospectOf(changesAt(playOut(round, trial.move, shrewdMove)), before, view.table);
            ++trial.deals;
        });
    Assessment<Move> assessment{.advice = {candidates.front().trial.move}};
    for (const Move move : moves) {
        const Prospect prospect =
            std::ranges::find(candidates, move, [](const auto& one) { return one.trial.move; })->prospect;
        assessment.advice.ratings.push_back({move, prospect.points});
        assessment.chances.push_back(prospect.chance);
    }
    return assessment;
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
                                .chances = {prospectOf({}, table.points, table).chance}};
    if (table.turn) {
        assessment = masterAssessment(view, thinking);
        const auto [text, marks] = reasonFor(view, assessment.advice, played);
        assessment.advice.reason = text;
        assessment.marks = marks;
    }
    const double ofThisRound =
        table.turn ? static_cast<double>(table.turnsLeft(table.seat)) / handSizeFor(table.seats()) : 0;
    for (double& chance : assessment.chances) {
        chance =
            withEdge(chance, edgeAt(table, edgeOverNovice, edgeOverAdept), table.rounds - table.round + ofThisRound);
    }
    assessment.aim = aimOf(view);
    assessment.chanceBefore = assessment.chanceOf(assessment.advice.best).value();
    return assessment;
}

Move Game::decide(const View& view, std::string_view name, const Thinking& thinking) {
    const std::vector<Move> moves = view.open.movesWith(view.table.hand);
    if (moves.size() == 1) {
        return moves.front();
    }
    if (levelOf(name) == masterPlayer) {
        return masterAssessment(view, thinking).advice.best;
    }
    const Move greedy = greedyMove(view.open, view.table.hand);
    if (levelOf(name) == novicePlayer) {
        return greedy;
    }
    Random random(thinking.seed);
    return bestInImaginedDeals(
        moves, greedy, adeptPlayouts / moves.size(), thinking.stop, [&] { return imagineRound(view, {}, random); },
        [&view](const Round& round, Move move) {
            return changesAt(playOut(round, move, greedyMove))[view.table.seat];
        });
}

} // namespace modori::gostop
