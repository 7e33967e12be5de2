#pragma once

#include "core/hanafuda/deal.h"
#include "core/hanafuda/players.h"
#include "core/hanafuda/table_view.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>
#include <stop_token>
#include <vector>

namespace modori::hanafuda {

/// `count` of the cards in a random order, laid out in `storage`.
inline std::span<Card> shuffledInto(Deck& storage, CardSet cards, std::size_t count, Random& random) {
    const std::span<Card> laidOut(storage.begin(), std::ranges::copy(cards, storage.begin()).out);
    shuffleFront(laidOut, count, random);
    return laidOut.first(count);
}

inline CardSet anyOf(CardSet cards, int count, Random& random) {
    Deck storage{};
    CardSet chosen;
    for (const Card card : shuffledInto(storage, cards, count, random)) {
        chosen.insert(card);
    }
    return chosen;
}

/// How the cards could lie now. Each other hand is dealt, as far as it can be, from outside `unlikely`.
inline Deal imagineDeal(const TableView& table, const BySeat<CardSet>& unlikely, Random& random) {
    Deal deal{.field = table.field};
    deal.hands[table.seat] = table.hand;
    CardSet unseen = table.unseen();
    for (const Seat seat : table.seats()) {
        if (seat != table.seat) {
            // Not everyone captures whenever they can, so no play is taken as proof.
            const CardSet likely = random.below(8) == 0 ? unseen : unseen - unlikely[seat];
            const int size = table.handSizes[seat] - table.shown[seat].size();
            deal.hands[seat] = table.shown[seat] | anyOf(likely.size() >= size ? likely : unseen, size, random);
            unseen = unseen - deal.hands[seat];
        }
    }
    Deck storage{};
    deal.stock = Stock(shuffledInto(storage, unseen, table.stock, random));
    return deal;
}

/// Two chaff of one month, of which a search need try only one. A game in which their ids matter must not ask.
constexpr bool areAlike(Card one, Card other) {
    return one == other || (monthOf(one) == monthOf(other) && cards::chaff.containsAll({one, other}));
}

/// What a way of playing can be expected to bring.
struct Prospect {
    double merit = 0; ///< Mostly the chance of winning the match. This is what a search chooses by.
    double points = 0;
    double chance = 0; ///< Of winning the match against an equal.

    Prospect operator+(Prospect other) const {
        return {merit + other.merit, points + other.points, chance + other.chance};
    }
    Prospect operator*(double weight) const { return {merit * weight, points * weight, chance * weight}; }
};

/// Against weaker players the chance is better. `edge` is what one round against them adds to the log-odds, and over
/// many rounds it grows as luck does not: by the square root.
inline double withEdge(double chance, double edge, double roundsToPlay) {
    const double even = std::clamp(chance, 0.0, 1.0);
    const double favoured = even * std::exp(edge * std::sqrt(roundsToPlay));
    return favoured / (favoured + (1 - even));
}

/// The master's edge at this table, from that over one player of each lower level.
inline double edgeAt(const TableView& table, double overNovice, double overAdept) {
    const auto count = [&table](std::string_view name) {
        return static_cast<double>(std::ranges::count(table.players, name, levelOf));
    };
    return ((overNovice * count(novicePlayer)) + (overAdept * count(adeptPlayer))) / (table.seats().size() - 1);
}

/// Flat sampling: every move is played out in the same imagined deals, so that luck cancels out of the comparison.
/// `imagine()` gives a deal, and `playOut(deal, move)` the points. Of equal moves, `usual` is chosen.
template <class Move, class Imagine, class PlayOut>
Move bestInImaginedDeals(const std::vector<Move>& moves, Move usual, std::size_t deals, const std::stop_token& stop,
                         Imagine imagine, PlayOut playOut) {
    std::vector<std::pair<Move, int>> totals;
    std::ranges::transform(moves, std::back_inserter(totals), [](Move move) { return std::pair(move, 0); });
    for (std::size_t dealt = 0; totals.size() > 1 && dealt < deals && !stop.stop_requested(); ++dealt) {
        const auto deal = imagine();
        for (auto& [move, total] : totals) {
            total += playOut(deal, move);
        }
    }
    return std::ranges::max(totals, {},
                            [usual](const auto& entry) { return std::pair(entry.second, entry.first == usual); })
        .first;
}

/// A move under trial. The Trial keeps what came of it, and has a `prospect()`.
template <class Trial>
struct Candidate {
    Trial trial;
    Prospect prospect;
};

/// Successive halving: all the candidates meet the same imagined deals, and after each stage the worse half are left
/// behind. Those keep their distance from the leader, which the same deals have measured better than either's own
/// worth. The best comes first. The budget is a count and not a time, so that every machine finds the same move.
template <class Trial, class Imagine, class Explore>
void rankInImaginedDeals(std::span<Candidate<Trial>> all, int playouts, const std::stop_token& stop, Imagine imagine,
                         Explore explore) {
    const int stages = std::max(1, static_cast<int>(std::bit_width(all.size() - 1)));
    std::size_t left = all.size();
    for (int stage = 0; stage < stages; ++stage, left = (left + 1) / 2) {
        const int deals = playouts / stages / static_cast<int>(std::max<std::size_t>(left, 2));
        for (int dealt = 0; dealt < deals && !stop.stop_requested(); ++dealt) {
            const auto deal = imagine();
            for (Candidate<Trial>& candidate : all.first(left)) {
                explore(candidate.trial, deal);
            }
        }
        const Prospect shift = all[0].trial.prospect() + (all[0].prospect * -1);
        for (std::size_t index = 0; index < all.size(); ++index) {
            all[index].prospect = index < left ? all[index].trial.prospect() : all[index].prospect + shift;
        }
        std::ranges::stable_sort(all.first(left), std::greater(), [](const auto& one) { return one.prospect.merit; });
    }
}

} // namespace modori::hanafuda
