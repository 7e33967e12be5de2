#include "core/gostop/table.h"

#include "core/hanafuda/deck.h"

namespace modori::gostop {

std::optional<Seat> Table::winner() const {
    return !ending || ending == Ending::Nagari || ending == Ending::FourOfAMonth ? std::nullopt : std::optional(turn);
}

CardSet Table::lyingWith(Card card) const {
    CardSet lying = field.matching(card);
    for (const Card joker : field& cards::jokers) {
        if (jokerPiles[rankOf(joker) - 1] == monthOf(card)) {
            lying.insert(joker);
        }
    }
    return lying;
}

std::vector<FieldPile> Table::piles() const {
    std::vector<FieldPile> all;
    for (const Card card : field) {
        if (const CardSet month = field.matching(card); month.size() == 3 && *month.begin() == card) {
            const auto* owner =
                std::ranges::find_if(seats, [&](Seat seat) { return players[seat].ownPiles.contains(card); });
            all.push_back({lyingWith(card), owner == seats.end() ? std::nullopt : std::optional(*owner)});
        }
    }
    return all;
}

std::optional<Move> Table::flourishWith(Card card, CardSet hand) const {
    const int held = hand.matching(card).size();
    const int lying = held < 2 ? 0 : field.matching(card).size();
    if (held >= 3) {
        return lying == 0 ? Move{Action::Shake, card} : Move::bomb(monthOf(card));
    }
    return rules.twoCardBombs && lying == 2 ? std::optional(Move::bomb(monthOf(card))) : std::nullopt;
}

bool Table::allowsChongtong(CardSet hand) const {
    return players[turn].turns == 0 && hasWholeMonth(hand);
}

std::vector<Move> Table::movesWith(CardSet hand) const {
    if (ending) {
        return {{Action::Next}};
    }
    if (asksGo) {
        return {{Action::Go}, {Action::Stop}};
    }
    std::vector<Move> moves;
    if (pending) {
        std::ranges::transform(field.matching(pending->card), std::back_inserter(moves),
                               [](Card match) { return Move{Action::Take, match}; });
        return moves;
    }
    for (const Card card : hand) {
        if (const auto flourish = flourishWith(card, hand); flourish && std::ranges::count(moves, *flourish) == 0) {
            moves.push_back(*flourish);
        }
        moves.push_back({Action::Play, card});
    }
    if (players[turn].blanks > 0) {
        moves.push_back({Action::Blank});
    }
    if (allowsChongtong(hand)) {
        moves.push_back({Action::Chongtong});
    }
    return moves;
}

} // namespace modori::gostop
