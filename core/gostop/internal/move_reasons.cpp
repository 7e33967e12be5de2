#include "core/gostop/internal/move_reasons.h"

#include "core/gostop/internal/imagining.h"
#include "core/gostop/internal/policy.h"
#include "core/hanafuda/internal/search.h"

namespace modori::gostop {

namespace {

using Rating = Advice<Move>::Rating;

bool isPlain(Move move) {
    return move.action == Action::Take || (move.action == Action::Play && !cards::jokers.contains(move.card));
}

double valueOf(const Advice<Move>& advice, Move move) {
    return std::ranges::find(advice.ratings, move, &Rating::move)->value;
}

Table imaginedEnding(const View& view, Move move, Seed deal) {
    Random random(deal);
    return playOut(imagineRound(view, view.passedUp, random), move, shrewdMove);
}

Reason reasonToGoOrStop(const View& view, const Advice<Move>& advice) {
    constexpr int deals = 400;
    int lost = 0;
    for (Seed deal = 0; deal < deals; ++deal) {
        lost += imaginedEnding(view, {Action::Go}, deal).winner() == view.table.seat ? 0 : 1;
    }
    const int now = Settlement::of(view.open, view.table.seat).total;
    const double onward = valueOf(advice, {Action::Go}) - changesAt(view.open)[view.table.seat];
    const Message figures(
        "Stopping wins %1 now. Going on brings %2 on average, and fails to win the round in %3 of 100 imagined deals.",
        now, inTenths(onward), 100 * lost / deals);
    const bool goes = advice.best.action == Action::Go;
    if (goes == (onward > now)) {
        return {figures};
    }
    return {goes ? Message("%1 Stopping would do too little for the match.", figures)
                 : Message("%1 For the match, the sure points are worth more.", figures)};
}

/// What a move does beyond matching a card, if anything.
std::optional<Reason> featOf(const View& view, Move move) {
    const Table& table = view.open;
    const CardSet held = view.table.hand.matching(move.card);
    const auto month = [move] { return nameOf(calledIn(Calendar::Korean, monthOf(move.card))); }; // A joker has none.
    switch (move.action) {
    case Action::Chongtong:
        return Reason{Message("Chongtong wins %1 from each opponent at once.",
                              prizeFor(Ending::Chongtong, table.seats) * table.multiplier)};
    case Action::Bomb:
        return Reason{
            held.size() == 3
                ? Message("A bomb takes all four cards of %1, earns a steal, and doubles what a stop pays you.",
                          month())
                : Message("A bomb takes all four cards of %1, and earns a steal.", month()),
            {held}};
    case Action::Shake:
        return Reason{Message("Shaking with %1 shows your cards of %2, and doubles what a stop pays you.",
                              mentionOf(move.card), month()),
                      {held}};
    case Action::Blank: return Reason{Message("A blank turns the stock, and gives up no card of your hand.")};
    default: break;
    }
    if (cards::jokers.contains(move.card)) {
        return Reason{Message("Playing %1 captures %2 chaff. You draw a card, and it is still your turn.",
                              mentionOf(move.card), chaffWorthOf({move.card}, Cup::Chaff))};
    }
    if (move.action == Action::Play && table.field.matching(move.card).size() == 3 &&
        view.table.turnsLeft(table.turn) > 1) {
        return Reason{Message("Matching %1 takes the whole pile, and earns a steal.", mentionOf(move.card)),
                      {table.lyingWith(move.card)}};
    }
    return std::nullopt;
}

/// The most chaff that a plain move can take with its own card.
int chaffTakenBy(const View& view, Move move) {
    const CardSet matches = view.table.pending ? CardSet{view.table.pending->card} : view.open.lyingWith(move.card);
    int most = 0;
    for (const Card match : matches) {
        most = std::max(
            most, chaffWorthOf((matches.size() == 2 ? CardSet{match} : matches) | CardSet{move.card}, Cup::Animal));
    }
    return most;
}

Reason byFigures(const View& view, const Advice<Move>& advice, Move other) {
    const double ahead = valueOf(advice, advice.best) - valueOf(advice, other);
    const Message figures =
        ahead < 0.05 ? Message("The other move (%1) brings about as many points.", Game::format(other))
                     : Message("The other move (%1) brings %2 points less in this round, over many imagined deals.",
                               Game::format(other), inTenths(ahead));
    if (const auto feat = featOf(view, advice.best)) {
        return {Message("%1 %2", feat->text, figures), feat->marks};
    }
    return {view.table.pending ? Message("Take %1. %2", mentionOf(advice.best.card), figures)
                               : Message("Play %1. %2", mentionOf(advice.best.card), figures)};
}

CardReasons cardReasonsAt(const View& view) {
    const auto playedOut = [&view](Card card, Seed deal) {
        const Table table = imaginedEnding(view, {view.table.pending ? Action::Take : Action::Play, card}, deal);
        RoundEnding ending;
        for (const Seat seat : table.seats) {
            for (const Yaku& yaku : yakuOf(table.players[seat].captured)) {
                (seat == view.table.seat ? ending.own : ending.others).push_back(nameOf(yaku.kind));
            }
        }
        return ending;
    };
    // The kit counts cards, and chaff goes by worth. The cup may count as either.
    const auto ofWholeCards = [&view](Seat seat) {
        std::vector<Progress> all = progressOf(view.table, seat);
        std::erase_if(all, [](const Progress& one) {
            return one.recipe.kind == YakuKind::Chaff || one.recipe.kind == YakuKind::Animals;
        });
        return all;
    };
    return {view.table, ofWholeCards, playedOut, false};
}

/// Whether the move would make a yaku that the turned card can still prevent.
bool hangsOnPpeok(const View& view, Move move) {
    const TableView& table = view.table;
    const CardSet match = table.field.matching(move.card);
    const auto wholeCardYaku = [](CardSet pile) { return scoreOf(pile - cards::chaff - cards::jokers); };
    return move.action == Action::Play && match.size() == 1 && table.turnsLeft(table.seat) > 1 &&
           !table.unseen().matching(move.card).empty() &&
           wholeCardYaku(table.captured[table.seat] | match | CardSet{move.card}) >
               wholeCardYaku(table.captured[table.seat]);
}

} // namespace

Reason reasonFor(const View& view, const Advice<Move>& advice, const std::optional<Move>& played) {
    const Move best = advice.best;
    if (view.open.asksGo) {
        return reasonToGoOrStop(view, advice);
    }
    std::vector<Rating> others = advice.ratings;
    // A move that the search has found alike has the very same value, and is no rival.
    std::erase_if(others, [&](const Rating& other) {
        return other.move.action == best.action && areAlike(other.move.card, best.card) &&
               other.value == valueOf(advice, best);
    });
    const bool differs = played && std::ranges::count(others, *played, &Rating::move) > 0;
    if (const auto feat = featOf(view, best)) {
        return differs ? byFigures(view, advice, *played) : *feat;
    }
    if (others.empty()) {
        return cardReasonsAt(view).of(advice, std::nullopt);
    }
    const Move rival = differs ? *played : std::ranges::max(others, {}, &Rating::value).move;
    if (isPlain(rival) && chaffTakenBy(view, best) >= chaffTakenBy(view, rival) + (view.table.pending ? 1 : 2)) {
        return {Message("Choosing %1 takes chaff worth %2. Choosing %3 takes %4.", mentionOf(best.card),
                        chaffTakenBy(view, best), mentionOf(rival.card), chaffTakenBy(view, rival))};
    }
    if (!isPlain(rival) || areAlike(rival.card, best.card)) {
        return byFigures(view, advice, rival);
    }
    const Advice<Move> pair{best, {{best, valueOf(advice, best)}, {rival, valueOf(advice, rival)}}};
    Reason reason = cardReasonsAt(view).of(pair, differs ? std::optional(rival.card) : std::nullopt);
    if (hangsOnPpeok(view, best)) {
        reason.text = Message("%1 A ppeok would leave both cards on the field.", reason.text);
    }
    return reason;
}

} // namespace modori::gostop
