#include "core/koikoi/game.h"
#include "core/koikoi/internal/master.h"
#include "core/koikoi/internal/plain_players.h"
#include "core/koikoi/progress.h"

#include <algorithm>
#include <cmath>

namespace modori::koikoi {
namespace {

/// "4.6" or "-0.5"
std::string inTenths(double points) {
    const long tenths = std::lround(std::abs(points) * 10);
    return (points <= -0.05 ? "-" : "") + std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

/// The nearest of a seat's yaku that one of the cards belongs to, if it is near enough to speak of.
std::optional<Progress> nearestWith(CardSet cards, const View& view, Seat seat) {
    std::optional<Progress> nearest;
    const auto rank = [](const Progress& progress) { return std::pair(progress.missing, -progress.recipe.points); };
    for (const Progress& progress : progressOf(view, seat)) {
        if (progress.status == Progress::Status::Open && progress.missing <= 2 && !(progress.wanted & cards).empty() &&
            (!nearest || rank(progress) < rank(*nearest))) {
            nearest = progress;
        }
    }
    return nearest;
}

Message purposeOfTaking(CardSet cards, const View& view) {
    const auto own = nearestWith(cards, view, view.seat);
    const auto theirs = nearestWith(cards, view, opponentOf(view.seat));
    if (own && (!theirs || own->missing <= theirs->missing)) {
        return (own->wanted & cards).size() >= own->missing ? Message("it makes %1", nameOf(own->recipe.kind))
                                                            : Message("it brings %1 nearer", nameOf(own->recipe.kind));
    }
    return theirs ? Message("it keeps your opponent from %1", nameOf(theirs->recipe.kind))
                  : Message("it does best on average, however the unseen cards lie");
}

Message reasonForCard(Move move, const View& view) {
    const Table& table = view.table;
    if (move.action == Action::Take) {
        return Message("Take %1: %2.", mentionOf(move.card), purposeOfTaking({move.card}, view));
    }
    const CardSet matches = table.field.matching(move.card);
    if (!matches.empty()) {
        const CardSet sure = matches.size() == 2 ? CardSet() : matches;
        return Message("Match %1: %2.", mentionOf(move.card), purposeOfTaking(sure | CardSet{move.card}, view));
    }
    return view.hand.matching(move.card).size() > 1
               ? Message("Lay down %1: you hold another of its month to take it back with.", mentionOf(move.card))
               : Message("Lay down %1: it is the card that you can best spare.", mentionOf(move.card));
}

Message reasonForCall(const Advice<Move>& advice, const View& view) {
    const int stopping = view.stoppingPays[view.seat];
    const double calling = std::ranges::find(advice.ratings, Move{Action::KoiKoi}, &Advice<Move>::Rating::move)->value;
    const Message figures("Stopping pays %1, and calling can be expected to bring %2.", stopping, inTenths(calling));
    if (advice.best.action == Action::KoiKoi) {
        return calling >= stopping ? Message("Call koi-koi. %1", figures)
                                   : Message("Call koi-koi, because the match needs more. %1", figures);
    }
    return calling <= stopping ? Message("Stop. %1", figures)
                               : Message("Stop, because that is safer for the match. %1", figures);
}

} // namespace

Advice<Move> Game::advise(const View& view, const Thinking& thinking) {
    Advice<Move> advice = masterAdvice(view, thinking);
    switch (view.table.phase) {
    case Phase::Play:
    case Phase::ChooseMatch: advice.reason = reasonForCard(advice.best, view); break;
    case Phase::KoiKoi: advice.reason = reasonForCall(advice, view); break;
    case Phase::Challenge:
        advice.reason = Message("The cards cannot tell you whether it was a trick. The face may.");
        break;
    case Phase::Finished: advice.reason = Message("This round is over."); break;
    }
    return advice;
}

Move Game::decide(const View& view, std::string_view name, const Thinking& thinking) {
    if (name == novicePlayer) {
        return greedyMove(view.table, view.hand);
    }
    constexpr std::size_t adeptPlayouts = 2000;
    return name == adeptPlayer ? sampledMove(view, adeptPlayouts / view.table.legalMoves(view.hand).size(), thinking)
                               : masterMove(view, thinking);
}

} // namespace modori::koikoi
