#pragma once

#include "core/hanafuda/internal/greedy.h"
#include "core/hanafuda/terms.h"
#include "core/timeline/text.h"

namespace modori::hanafuda {

// For games whose turns are those of `Capturing`. A Move has a `card`, and an `action` that may be Play or Take.

/// "play A1" or "take A3"
template <class Move>
std::optional<Move> parseCardMove(std::string_view text) {
    using Action = decltype(Move::action);
    const auto words = text::words(text);
    const auto card =
        words.size() == 2 && (words[0] == "play" || words[0] == "take") ? parseCard(words[1]) : std::nullopt;
    return card ? std::optional(Move{words[0] == "play" ? Action::Play : Action::Take, *card}) : std::nullopt;
}

template <class Move>
std::vector<Move> cardMovesWith(CardSet hand, CardSet field, std::optional<Pending> pending) {
    using Action = decltype(Move::action);
    std::vector<Move> moves;
    for (const Card card : pending ? field.matching(pending->card) : hand) {
        moves.push_back({pending ? Action::Take : Action::Play, card});
    }
    return moves;
}

/// Takes the dearest cards that it can.
template <class Move>
Move greedyCardMove(CardSet hand, CardSet field, std::optional<Pending> pending) {
    using Action = decltype(Move::action);
    return pending ? Move{Action::Take, dearestOf(field.matching(pending->card))}
                   : Move{Action::Play, greedyPlay(hand, field)};
}

/// Nothing for a legal move. Otherwise the first legal one tells what is being asked for: a card, a match or Next.
template <class Move>
std::optional<Message> refusalAmong(const std::vector<Move>& legal, Move move) {
    using Action = decltype(Move::action);
    if (std::ranges::find(legal, move) != legal.end()) {
        return std::nullopt;
    }
    if (legal.empty() || legal.front().action == Action::Next) {
        return Message("This round is over. Go on to the next.");
    }
    if (legal.front().action == Action::Take) {
        return Message("Take one of the two matching cards: %1 or %2.", idOf(legal[0].card), idOf(legal[1].card));
    }
    return move.action == Action::Play ? Message("%1 (%2) is not in your hand.", idOf(move.card), nameOf(move.card))
                                       : Message("Play a card from your hand.");
}

/// The cards that would have made a capture, if the mover laid one down instead.
inline CardSet passedUpIn(const Movement& movement, CardSet fieldBefore) {
    CardSet matches;
    if (!movement.landings.empty() && movement.landings.front().fate == Landing::Fate::Left) {
        for (const Card card : fieldBefore) {
            matches = matches | CardSet::of(monthOf(card));
        }
    }
    return matches;
}

/// All but the points, of a match with `terms`, a `round`, its `fieldSlots` and a `scoreSheet`.
template <class Match>
TableView tableViewOf(const Match& match, Seat seat) {
    const auto& round = match.round;
    const int played = static_cast<int>(match.scoreSheet.size());
    TableView table{.seat = seat,
                    .players = match.terms->players,
                    .hand = round.cards.hands[seat],
                    .captured = round.captured,
                    .field = round.cards.field,
                    .fieldSlots = match.fieldSlots,
                    .stock = round.cards.stock.size(),
                    .pending = round.pending,
                    .dealer = round.dealer,
                    .turn = round.finished() ? std::nullopt : std::optional(round.turn),
                    .round = played + (round.finished() ? 0 : 1),
                    .rounds = match.terms->rounds,
                    .over = played == match.terms->rounds,
                    .naming = match.terms->naming};
    for (const Seat holder : table.seats()) {
        table.handSizes[holder] = round.cards.hands[holder].size();
    }
    return table;
}

/// A finished round, for the timeline.
inline Highlight highlightOfRound(const TableView& table, Seat winner, int score) {
    if (score < 0) {
        return {Highlight::Kind::Loss, Message("%1 lost, −%2", nameOf(table.month()), -score)};
    }
    return {Highlight::Kind::Stage, winner == table.seat ? Message("%1 won, +%2", nameOf(table.month()), score)
                                                         : Message("%1, +%2", nameOf(table.month()), score)};
}

inline Highlight highlightOfYaku(const TableView& table, Seat maker, const Message& name) {
    return maker == table.seat ? Highlight{Highlight::Kind::Gain, name}
                               : Highlight{Highlight::Kind::Loss, Message("An opponent's %1", name)};
}

} // namespace modori::hanafuda
