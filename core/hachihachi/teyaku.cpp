#include "core/hachihachi/teyaku.h"

#include "core/hanafuda/deck.h"

namespace modori::hachihachi {

namespace {

std::optional<Teyaku> teyakuOfMonths(CardSet hand) {
    using enum TeyakuKind;
    constexpr CardSet standingCards = (CardSet::of(Month::April) | CardSet::of(Month::May) | CardSet::of(Month::July) |
                                       CardSet::of(Month::December)) -
                                      CardSet{cards::phoenix};
    std::array<CardSet, cardsInMonth + 1> bySize;
    int standing = 0;
    for (CardSet left = hand; !left.empty();) {
        const CardSet month = left.matching(*left.begin());
        bySize[month.size()] = bySize[month.size()] | month;
        standing += month.size() == 3 && standingCards.containsAll(month) ? 1 : 0;
        left = left - month;
    }
    const auto& [none, singles, pairs, triplets, four] = bySize;
    if (!four.empty()) {
        if (!triplets.empty()) {
            return Teyaku{FourThree, 20, hand};
        }
        return pairs.empty() ? Teyaku{Four, 6, four} : Teyaku{OneTwoFour, 8, hand};
    }
    if (triplets.size() == 6) {
        return Teyaku{std::array{TwoTriplets, TripletAndStanding, TwoStanding}[standing], 6 + standing, triplets};
    }
    if (!triplets.empty()) {
        return singles.empty() ? Teyaku{TripletAndTwoPairs, 7, hand}
                               : Teyaku{std::array{Triplet, StandingTriplet}[standing], 2 + standing, triplets};
    }
    return pairs.size() == 6 ? std::optional(Teyaku{ThreePairs, 4, pairs}) : std::nullopt;
}

std::optional<Teyaku> teyakuOfChaff(CardSet hand) {
    using enum TeyakuKind;
    const CardSet chaff = hand & chaffAndWillow;
    const CardSet others = hand - chaff;
    if (others.empty()) {
        return Teyaku{EmptyHand, 4, chaff};
    }
    if (others.size() > 1) {
        return cards::ribbons.containsAll(others) ? std::optional(Teyaku{Red, 2, chaff}) : std::nullopt;
    }
    switch (kindOf(*others.begin())) {
    case Kind::Bright: return Teyaku{OneBright, 4, chaff};
    case Kind::Animal: return Teyaku{OneAnimal, 3, chaff};
    default: return Teyaku{OneRibbon, 3, chaff};
    }
}

} // namespace

Claim Claim::of(CardSet hand) {
    return {teyakuOfMonths(hand), teyakuOfChaff(hand)};
}

std::vector<Teyaku> Claim::list() const {
    std::vector<Teyaku> both;
    for (const auto& teyaku : {ofMonths, ofChaff}) {
        if (teyaku) {
            both.push_back(*teyaku);
        }
    }
    return both;
}

CardSet Claim::divingCards() const {
    CardSet months;
    if (ofMonths && ofMonths->kind != TeyakuKind::FourThree) {
        for (const Card card : ofMonths->cards) {
            if (ofMonths->cards.matching(card).size() == 3) {
                months = months | CardSet::of(monthOf(card));
            }
        }
    }
    return months;
}

bool Claim::dives(CardSet captured) const {
    return ofMonths && hasWholeMonth(captured & divingCards());
}

Message nameOf(TeyakuKind kind) {
    static const std::array names{Message("Triplet"),
                                  Message("Standing Triplet"),
                                  Message("Two Triplets"),
                                  Message("Triplet and Standing Triplet"),
                                  Message("Two Standing Triplets"),
                                  Message("Three Pairs"),
                                  Message("Four of a Month"),
                                  Message("Triplet and Two Pairs"),
                                  Message("One-Two-Four"),
                                  Message("Four-Three"),
                                  Message("Red Hand"),
                                  Message("One Ribbon"),
                                  Message("One Animal"),
                                  Message("One Bright"),
                                  Message("Empty Hand")};
    return names[static_cast<std::size_t>(kind)];
}

} // namespace modori::hachihachi
