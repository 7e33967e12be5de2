#pragma once

#include "core/hanafuda/internal/search.h"
#include "core/hanafuda/terms.h"

namespace modori::hanafuda {

/// How a game's points bear on its match.
struct Stakes {
    double matchWorth = 0; ///< In points.
    double spreadOfRound = 0;
    double edgeOverNovice = 0;
    double edgeOverAdept = 0;

    /// Points count, and so does the chance of winning the match: a lead is worth guarding, and a deficit worth a
    /// gamble.
    [[nodiscard]] Prospect prospectOf(const BySeat<int>& changes, const TableView& table) const {
        const auto total = [&](Seat seat) { return table.points[seat] + changes[seat]; };
        const double spread = 1 + (spreadOfRound * std::sqrt(table.rounds - table.round));
        double odds = 0;
        for (const Seat seat : table.seats()) {
            odds += std::exp(std::min(30.0, 1.2 * (total(seat) - total(table.seat)) / spread));
        }
        const double points = changes[table.seat];
        return {points + (matchWorth / odds), points, 1 / odds};
    }

    /// Gives it the aim, and chances against the players who are really at the table.
    template <class Move>
    [[nodiscard]] Assessment<Move> concluded(Assessment<Move> assessment, const TableView& table, Aim aim) const {
        const double ofThisRound =
            table.turn ? static_cast<double>(table.handWithBlanks().size()) / handSizeFor(table.seats()) : 0;
        for (double& chance : assessment.chances) {
            chance = withEdge(chance, edgeAt(table, edgeOverNovice, edgeOverAdept),
                              table.rounds - table.round + ofThisRound);
        }
        assessment.aim = std::move(aim);
        assessment.chanceBefore = assessment.chanceOf(assessment.advice.best).value();
        return assessment;
    }

    template <class Move>
    [[nodiscard]] Assessment<Move> betweenRounds(Move next, const TableView& table, Aim aim) const {
        return concluded<Move>(
            {.advice = {next, {{next}}, Message("This round is over.")}, .chances = {prospectOf({}, table).chance}},
            table, std::move(aim));
    }
};

inline Aim aimAt(const TableView& table) {
    return {standingAt(table).verdict == Standing::Verdict::Won ? 1 : 0, Message("winning the match"),
            nameOf(table.month())};
}

/// Rates every move, and tries those with like cards only once. `prospectAfter(deal, move)` plays a deal out.
template <class Move, class Imagine, class ProspectAfter>
Assessment<Move> assessInImaginedDeals(const std::vector<Move>& moves, int playouts, const std::stop_token& stop,
                                       Imagine imagine, ProspectAfter prospectAfter,
                                       bool (*alike)(Card, Card) = areAlike) {
    struct Trial {
        Move move;
        int deals = 0;
        Prospect sum;

        [[nodiscard]] Prospect prospect() const { return sum * (1.0 / std::max(1, deals)); }
    };
    std::vector<Candidate<Trial>> candidates;
    const auto trialOf = [&candidates, alike](Move move) {
        return std::ranges::find_if(candidates, [move, alike](const auto& one) {
            return one.trial.move.action == move.action && alike(one.trial.move.card, move.card);
        });
    };
    for (const Move move : moves) {
        if (trialOf(move) == candidates.end()) {
            candidates.push_back({{move}});
        }
    }
    rankInImaginedDeals(std::span(candidates), candidates.size() == 1 ? playouts / 20 : playouts, stop, imagine,
                        [&prospectAfter](Trial& trial, const auto& deal) {
                            trial.sum = trial.sum + prospectAfter(deal, trial.move);
                            ++trial.deals;
                        });
    Assessment<Move> assessment{.advice = {candidates.front().trial.move}};
    for (const Move move : moves) {
        assessment.advice.ratings.push_back({move, trialOf(move)->prospect.points});
        assessment.chances.push_back(trialOf(move)->prospect.chance);
    }
    return assessment;
}

} // namespace modori::hanafuda
