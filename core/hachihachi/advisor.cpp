#include "core/hachihachi/game.h"
#include "core/hanafuda/internal/assessing.h"
#include "core/hanafuda/internal/plain_turns.h"
#include "core/hanafuda/internal/reasons.h"
#include "core/hanafuda/internal/worth.h"

namespace modori::hachihachi {

namespace {

constexpr std::size_t adeptPlayouts = 1000;
constexpr int masterPlayouts = 8000;
// The edges are Hana-awase's.
constexpr Stakes stakes{.matchWorth = 200, .spreadOfRound = 200, .edgeOverNovice = 0.25, .edgeOverAdept = 0.1};

/// With no cards but those that the viewer sees, which is enough to choose a move by.
Round openRound(const View& view) {
    Deal cards{.field = view.table.field};
    cards.hands[view.table.seat] = view.table.hand;
    return view.roundWith(cards);
}

Move greedyMove(const Round& round) {
    return round.calls.asking ? Move{Action::Shoubu}
                              : greedyCardMove<Move>(round.cards.hands[round.turn], round.cards.field, round.pending);
}

Move shrewdMove(const Round& round) {
    return round.calls.asking ? Move{Action::Shoubu}
                              : shrewdCardMove<Move>(round, recipesOf(round.rules), round.rules.kan);
}

/// The cards that the hidden part of a hand cannot hold, given its teyaku of chaff.
CardSet ruledOutBy(const Claim& claim) {
    if (!claim.ofChaff) {
        return {};
    }
    switch (claim.ofChaff->kind) {
    case TeyakuKind::OneBright: return chaffAndWillow | cards::animals | cards::ribbons;
    case TeyakuKind::OneAnimal: return chaffAndWillow | cards::brights | cards::ribbons;
    default: return chaffAndWillow | cards::brights | cards::animals;
    }
}

/// Teyaku cannot be concealed, so a deal is sought in which every hand had just those that it claimed.
Round imagineWithClaims(const View& view, Random& random) {
    constexpr int mostTries = 8;
    BySeat<CardSet> unlikely;
    for (const Seat seat : Round::seats) {
        unlikely[seat] = view.claims[seat].ofChaff ? ruledOutBy(view.claims[seat]) : view.tells.passedUp[seat];
    }
    for (int tries = 1;; ++tries) {
        const Deal deal = imagineDeal(view.table, unlikely, random);
        const auto fits = [&](Seat seat) {
            return seat == view.table.seat ||
                   Claim::of(deal.hands[seat] | view.tells.played[seat]) == view.claims[seat];
        };
        if (tries == mostTries || std::ranges::all_of(Round::seats, fits)) {
            return view.roundWith(deal);
        }
    }
}

Settlement playOut(const View& view, Round round, Move first, Move (*policy)(const Round&)) {
    for (round.apply(first); !round.finished();) {
        round.apply(policy(round));
    }
    return Settlement::of(round, view.multiplier.factor);
}

Assessment<Move> masterAssessment(const View& view, const Thinking& thinking) {
    Random random(thinking.seed);
    return assessInImaginedDeals(
        openRound(view).moves(), masterPlayouts, thinking.stop, [&] { return imagineWithClaims(view, random); },
        [&view](const Round& round, Move move) {
            return stakes.prospectOf(playOut(view, round, move, shrewdMove).changes(), view.table);
        });
}

/// Stopping now, against the best way of playing on.
Reason reasonForCall(const View& view, const Advice<Move>& advice) {
    const Action stop = view.calls.asking ? Action::Shoubu : Action::Cancel;
    const auto& onward = *std::ranges::max_element(
        advice.ratings, {}, [stop](const auto& rating) { return std::pair(rating.move.action != stop, rating.value); });
    const int now = view.afterStop(stop).changes()[view.table.seat];
    const int later = static_cast<int>(std::lround(onward.value));
    const Message figures("Stopping now scores %1. Playing on scores %2 on average, over many imagined deals.", now,
                          later);
    if (now != later && (advice.best.action == stop) != (now > later)) {
        return {Message("%1 As the match stands, the lower figure is the better way to win it.", figures)};
    }
    return {figures};
}

Reason reasonForCard(const View& view, Advice<Move> advice, const std::optional<Move>& played) {
    const auto playedOut = [&view, action = advice.best.action](Card card, Seed deal) {
        Random random(deal);
        const Settlement result = playOut(view, imagineWithClaims(view, random), {action, card}, shrewdMove);
        RoundEnding ending;
        for (const Seat seat : Round::seats) {
            for (const Dekiyaku& yaku : dekiyakuOf(result.captured[seat], view.rules)) {
                (seat == view.table.seat ? ending.own : ending.others).push_back(nameOf(yaku.kind));
            }
        }
        return ending;
    };
    std::erase_if(advice.ratings, [](const auto& rating) { return !rating.move.hasCard(); });
    // Card points count only while nobody has called.
    return CardReasons(
               view.table, [&view](Seat seat) { return progressOf(view, seat); }, playedOut, !view.calls.first)
        .of(advice, played ? std::optional(played->card) : std::nullopt);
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
    Advice<Move>& advice = assessment.advice;
    const Reason reason = advice.best.hasCard() && (!played || played->hasCard()) ? reasonForCard(view, advice, played)
                                                                                  : reasonForCall(view, advice);
    advice.reason = reason.text;
    assessment.marks = reason.marks;
    return stakes.concluded(std::move(assessment), view.table, aimOf(view));
}

Move Game::decide(const View& view, std::string_view name, const Thinking& thinking) {
    const Round open = openRound(view);
    const std::vector<Move> moves = view.table.turn ? open.moves() : std::vector<Move>{{Action::Next}};
    if (moves.size() == 1) {
        return moves.front();
    }
    if (levelOf(name) == novicePlayer) {
        return greedyMove(open);
    }
    if (levelOf(name) == masterPlayer) {
        return masterAssessment(view, thinking).advice.best;
    }
    Random random(thinking.seed);
    return bestInImaginedDeals(
        moves, greedyMove(open), adeptPlayouts / moves.size(), thinking.stop,
        [&] { return view.roundWith(imagineDeal(view.table, {}, random)); },
        [&view](const Round& round, Move move) {
            return playOut(view, round, move, greedyMove).changes()[view.table.seat];
        });
}

} // namespace modori::hachihachi
