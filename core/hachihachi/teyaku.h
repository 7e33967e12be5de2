#pragma once

#include "core/hachihachi/dekiyaku.h"

namespace modori::hachihachi {

enum class TeyakuKind : std::uint8_t {
    Triplet,
    StandingTriplet,
    TwoTriplets,
    TripletAndStanding,
    TwoStanding,
    ThreePairs,
    Four,
    TripletAndTwoPairs,
    OneTwoFour,
    FourThree,
    // Those of chaff.
    Red,
    OneRibbon,
    OneAnimal,
    OneBright,
    EmptyHand,
};

/// A yaku of the dealt hand. Its cards are those that are shown.
using Teyaku = Yaku<TeyakuKind>;

/// To teyaku and to Plain Sixteen, all of the willow is chaff and nothing else.
inline constexpr CardSet chaffAndWillow = cards::chaff | CardSet::of(Month::November);

constexpr int chaffCountOf(CardSet cards) {
    return (cards & chaffAndWillow).size();
}

/// The teyaku of one hand, which every seat knows.
struct Claim {
    std::optional<Teyaku> ofMonths;
    std::optional<Teyaku> ofChaff;

    /// For the seven cards that were dealt.
    static Claim of(CardSet hand);

    [[nodiscard]] std::vector<Teyaku> list() const;
    [[nodiscard]] CardSet shown() const { return ofMonths.value_or(Teyaku()).cards | ofChaff.value_or(Teyaku()).cards; }
    [[nodiscard]] int kan() const { return ofMonths.value_or(Teyaku()).points + ofChaff.value_or(Teyaku()).points; }
    /// The months of which all four cards would make Diving.
    [[nodiscard]] CardSet divingCards() const;
    [[nodiscard]] bool dives(CardSet captured) const;
    [[nodiscard]] bool mayEscape() const { return ofChaff && ofChaff->kind != TeyakuKind::OneBright; }
    [[nodiscard]] bool escapes(CardSet captured) const { return mayEscape() && cardPointsOf(captured) > par; }

    bool operator==(const Claim&) const = default;
};

Message nameOf(TeyakuKind kind);

} // namespace modori::hachihachi
