#include "core/hanafuda/internal/reasons.h"
#include "core/koikoi/game.h"
#include "core/koikoi/internal/master.h"
#include "core/koikoi/internal/plain_players.h"
#include "core/koikoi/internal/policy.h"
#include "core/koikoi/internal/prospect.h"
#include "core/koikoi/progress.h"

#include <algorithm>
#include <cmath>

namespace modori::koikoi {
namespace {

/// How much better than even the master does against a player, as `withEdge` takes it. It is fitted to their matches.
double edgeOver(std::string_view player) {
    constexpr double overNovice = 0.42;
    constexpr double overAdept = 0.2;
    if (hanafuda::levelOf(player) == novicePlayer) {
        return overNovice;
    }
    return hanafuda::levelOf(player) == adeptPlayer ? overAdept : 0;
}

hanafuda::CardReasons cardReasonsAt(const View& view) {
    const auto playOut = [&view](Card card, Seed deal) {
        Random random(deal);
        Round round = imagine(view, anyOf(view.unseen(), view.opponentHand, random), random);
        round.apply({view.table.pending ? Action::Take : Action::Play, card});
        policy::playOut(round, policy::weightsFor(view.rules));
        const RoundResult result = round.result();
        hanafuda::RoundEnding ending;
        for (const Yaku& yaku : result.yaku) {
            (result.winner == view.seat ? ending.own : ending.others).push_back(nameOf(yaku.kind));
        }
        return ending;
    };
    return {view.tableView(), [&view](Seat seat) { return progressOf(view, seat); }, playOut, false};
}

Message reasonForCall(const Advice<Move>& advice, const View& view) {
    const int stopping = view.stoppingPays[view.seat];
    const double calling = std::ranges::find(advice.ratings, Move{Action::KoiKoi}, &Advice<Move>::Rating::move)->value;
    const Message figures("Stopping pays %1, and calling can be expected to bring %2.", stopping,
                          hanafuda::inTenths(calling));
    if (advice.best.action == Action::KoiKoi) {
        if (prospectOf(stopping, view).chance == 0) {
            return Message("Call koi-koi, because the match needs more. %1 Stopping cannot win it.", figures);
        }
        return calling >= stopping ? Message("Call koi-koi. %1", figures)
                                   : Message("Call koi-koi, because the match needs more. %1", figures);
    }
    if (prospectOf(stopping, view).chance == 1) {
        return Message("Stop, because that wins the match. %1", figures);
    }
    return calling <= stopping ? Message("Stop. %1", figures)
                               : Message("Stop, because that is safer for the match. %1", figures);
}

} // namespace

Aim Game::aimOf(const View& view) {
    return {standing(view).verdict == Standing::Verdict::Won ? 1 : 0, Message("winning the match"),
            nameOf(view.rules.month)};
}

Advice<Move> Game::advise(const View& view, const Thinking& thinking) {
    return assess(view, thinking, std::nullopt).advice;
}

Assessment<Move> Game::assess(const View& view, const Thinking& thinking, const std::optional<Move>& played) {
    Assessment<Move> assessment = masterAssessment(view, thinking);
    Advice<Move>& advice = assessment.advice;
    const double ofThisRound = view.table.phase == Phase::Finished ? 0 : view.hand.size() / double{handSize};
    for (double& chance : assessment.chances) {
        chance = hanafuda::withEdge(chance, edgeOver(view.players[opponentOf(view.seat)]),
                                    view.rules.rounds - view.round + ofThisRound);
    }
    assessment.aim = aimOf(view);
    assessment.chanceBefore = assessment.chanceOf(advice.best).value();

    switch (view.table.phase) {
    case Phase::Play:
    case Phase::ChooseMatch: {
        const bool isCard = played && played->action == advice.best.action;
        const auto [text, marks] = cardReasonsAt(view).of(advice, isCard ? std::optional(played->card) : std::nullopt);
        advice.reason = text;
        assessment.marks = marks;
        break;
    }
    case Phase::KoiKoi: advice.reason = reasonForCall(advice, view); break;
    case Phase::Challenge:
        advice.reason = Message("The cards cannot tell you whether it was a trick. The face may.");
        break;
    case Phase::Finished: advice.reason = Message("This round is over."); break;
    }
    return assessment;
}

Move Game::decide(const View& view, std::string_view name, const Thinking& thinking) {
    if (hanafuda::levelOf(name) == novicePlayer) {
        return greedyMove(view.table, view.hand);
    }
    constexpr std::size_t adeptPlayouts = 2000;
    return hanafuda::levelOf(name) == adeptPlayer
               ? sampledMove(view, adeptPlayouts / view.table.legalMoves(view.hand).size(), thinking)
               : masterMove(view, thinking);
}

} // namespace modori::koikoi
