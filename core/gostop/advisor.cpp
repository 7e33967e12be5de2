#include "core/gostop/internal/imagining.h"
#include "core/gostop/internal/move_reasons.h"
#include "core/gostop/internal/policy.h"
#include "core/hanafuda/internal/assessing.h"
#include "core/hanafuda/players.h"

namespace modori::gostop {

namespace {

constexpr std::size_t adeptPlayouts = 1000;
constexpr int masterPlayouts = 10000;

Stakes stakesAt(const TableView& table) {
    return {.matchWorth = 12,
            .spreadOfRound = table.seats().size() == 2 ? 24.0 : 14.0,
            .edgeOverNovice = 0.25,
            .edgeOverAdept = 0.1};
}

bool areAlikeInWorth(Card one, Card other) {
    return one == other || (areAlike(one, other) && (richChaff & CardSet{one, other}).empty());
}

// Doublings can make one round worth thousands, but a match is won only once, so each further point counts for less.
Prospect prospectOf(const Table& finished, const TableView& before) {
    constexpr double largeWin = 25;
    Prospect prospect = stakesAt(before).prospectOf(changesAt(finished), before);
    prospect.merit += (largeWin * std::asinh(prospect.points / largeWin)) - prospect.points;
    return prospect;
}

Assessment<Move> masterAssessment(const View& view, const Thinking& thinking) {
    // What has been paid at once is in the points already, and is in the round's changes too.
    TableView before = view.table;
    for (const Seat seat : before.seats()) {
        before.points[seat] -= changesAt(view.open)[seat];
    }
    Random random(thinking.seed);
    return assessInImaginedDeals(
        view.open.movesWith(view.table.hand), masterPlayouts, thinking.stop,
        [&] { return imagineRound(view, view.passedUp, random); },
        [&before](const Round& round, Move move) { return prospectOf(playOut(round, move, shrewdMove), before); },
        areAlikeInWorth);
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
        return stakesAt(view.table).betweenRounds(Move{Action::Next}, view.table, aimOf(view));
    }
    Assessment<Move> assessment = masterAssessment(view, thinking);
    const Reason reason = reasonFor(view, assessment.advice, played);
    assessment.advice.reason = reason.text;
    assessment.marks = reason.marks;
    return stakesAt(view.table).concluded(std::move(assessment), view.table, aimOf(view));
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
