#include "core/gostop/internal/policy.h"

#include "core/hanafuda/internal/greedy.h"

namespace modori::gostop {

namespace {

/// A chongtong, a joker or a bomb, which neither policy passes up.
std::optional<Move> windfallIn(const Table& table, CardSet hand) {
    if (table.allowsChongtong(hand)) {
        return Move{Action::Chongtong};
    }
    if (const CardSet jokers = hand & cards::jokers; !jokers.empty()) {
        return Move{Action::Play, *jokers.begin()};
    }
    for (const Card card : hand) {
        if (!table.field.matching(card).empty()) {
            if (const auto bomb = table.flourishWith(card, hand)) {
                return bomb;
            }
        }
    }
    return std::nullopt;
}

/// What capturing each card is worth to the mover, where plain chaff is 10.
class Appraisal {
public:
    Appraisal(const Table& table, CardSet hand) : table_(&table), hand_(hand) {
        for (const Seat seat : table.seats) {
            gone_ = gone_ | table.players[seat].captured;
        }
        for (const Seat seat : table.seats) {
            const CardSet pile = table.players[seat].captured;
            for (const CardSet set : {godori, cards::poemRibbons, cards::blueRibbons, cards::grassRibbons}) {
                if (pile.containsAll(set & gone_)) {
                    add(set - gone_, std::array{0, 30, 10, 2}[(set - gone_).size()] * (set == godori ? 5 : 3) / 3);
                }
            }
            add(cards::brights - gone_, std::array{0, 4, 22, 14, 80, 0}[(pile & cards::brights).size()]);
        }
    }

    [[nodiscard]] int of(Card card) const {
        return plainWorth[static_cast<std::size_t>(card)] + ofYaku_[static_cast<std::size_t>(card)];
    }
    [[nodiscard]] Card bestOf(CardSet cards) const {
        return std::ranges::max(cards, {}, [this](Card card) { return of(card); });
    }

    /// What is won by playing the card now, over keeping it.
    [[nodiscard]] int ofPlaying(Card card) const {
        const CardSet matches = table_->field.matching(card);
        const CardSet unseen = CardSet::of(monthOf(card)) - gone_ - table_->field - hand_;
        if (unseen.empty()) { // With the rest of the month in sight, nobody else can have it.
            return matches.empty() ? 0 : 3;
        }
        const int atLarge = of(bestOf(unseen));
        return matches.empty() ? -of(card) - (atLarge / 2) : of(bestOf(matches)) + (of(card) / 2) - (atLarge / 6);
    }

private:
    static constexpr std::array<int, cardCount> plainWorth = [] {
        std::array<int, cardCount> worth{};
        for (const Card card : CardSet::all()) {
            worth[static_cast<std::size_t>(card)] =
                richChaff.contains(card) ? 21 : std::array{14, 6, 7, 10}[static_cast<std::size_t>(kindOf(card))];
        }
        return worth;
    }();

    void add(CardSet cards, int worth) {
        for (const Card card : cards) {
            ofYaku_[static_cast<std::size_t>(card)] += worth;
        }
    }

    const Table* table_;
    CardSet hand_;
    CardSet gone_;
    std::array<int, cardCount> ofYaku_{};
};

bool isSafeToGo(const Table& table, int turnsLeft) {
    const bool forTwo = table.seats.size() == 2;
    return turnsLeft >= 2 && std::ranges::all_of(table.seats, [&](Seat seat) {
               const CardSet pile = table.players[seat].captured;
               return seat == table.turn || (forTwo ? scoreOf(pile) <= 2 : scoreOf(pile) == 0 && pile.size() <= 8);
           });
}

} // namespace

Move greedyMove(const Table& table, CardSet hand) {
    if (table.asksGo) {
        return {Action::Stop};
    }
    if (table.pending) {
        return {Action::Take, dearestOf(table.field.matching(table.pending->card))};
    }
    if (const auto windfall = windfallIn(table, hand)) {
        return *windfall;
    }
    if (hand.empty()) {
        return {Action::Blank};
    }
    const Card card = greedyPlay(hand, table.field);
    return table.players[table.turn].blanks > 0 && table.field.matching(card).empty() ? Move{Action::Blank}
                                                                                      : Move{Action::Play, card};
}

Move shrewdMove(const Table& table, CardSet hand) {
    const int blanks = table.players[table.turn].blanks;
    if (table.asksGo) {
        return {isSafeToGo(table, hand.size() + blanks) ? Action::Go : Action::Stop};
    }
    if (table.pending) {
        return {Action::Take, Appraisal(table, hand).bestOf(table.field.matching(table.pending->card))};
    }
    if (const auto windfall = windfallIn(table, hand)) {
        return *windfall;
    }
    if (hand.size() + blanks == 1 || hand.empty()) {
        return greedyMove(table, hand);
    }
    const Appraisal appraisal(table, hand);
    std::pair best(std::numeric_limits<int>::min(), Card{});
    for (const Card card : hand) {
        best = std::max(best, std::pair(appraisal.ofPlaying(card), card));
    }
    if (blanks > 0 && best.first <= 0) {
        return {Action::Blank};
    }
    return table.flourishWith(best.second, hand).value_or(Move{Action::Play, best.second});
}

} // namespace modori::gostop
