#pragma once

#include "core/timeline/message.h"

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <optional>

namespace modori::hanafuda {

inline constexpr int monthCount = 12;
inline constexpr int cardsInMonth = 4;
inline constexpr int cardCount = monthCount * cardsInMonth;

enum class Month : std::uint8_t {
    January,
    February,
    March,
    April,
    May,
    June,
    July,
    August,
    September,
    October,
    November,
    December
};

/// From the dearest to the cheapest.
enum class Kind : std::uint8_t { Bright, Animal, Ribbon, Chaff };
inline constexpr std::array allKinds{Kind::Bright, Kind::Animal, Kind::Ribbon, Kind::Chaff};

/// 0 to 47, in the order of the ids: A1, A2... L4. The jokers M1 to M3 follow, and belong to no month.
enum class Card : std::uint8_t {};

/// `rank` is from 1 to 4, as in an id.
constexpr Card cardOf(Month month, int rank) {
    return static_cast<Card>((static_cast<int>(month) * cardsInMonth) + rank - 1);
}

constexpr Month monthOf(Card card) {
    return static_cast<Month>(static_cast<int>(card) / cardsInMonth);
}

constexpr int rankOf(Card card) {
    return (static_cast<int>(card) % cardsInMonth) + 1;
}

/// Any of the cards, one bit each. It is iterated in the order of the ids.
class CardSet {
public:
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = Card;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = Card;

        constexpr Iterator() = default;
        explicit constexpr Iterator(std::uint64_t left) : left_(left) {}

        constexpr Card operator*() const { return static_cast<Card>(std::countr_zero(left_)); }
        constexpr Iterator& operator++() {
            left_ &= left_ - 1;
            return *this;
        }
        constexpr Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t left_ = 0;
    };

    constexpr CardSet() = default;
    constexpr CardSet(std::initializer_list<Card> cards) {
        for (const Card card : cards) {
            insert(card);
        }
    }

    /// The 48 that every game has.
    static constexpr CardSet all() { return CardSet((std::uint64_t{1} << cardCount) - 1); }
    static constexpr CardSet of(Month month) {
        return CardSet(std::uint64_t{0xF} << (cardsInMonth * static_cast<int>(month)));
    }

    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    /// Without the instruction, which x86-64 does not promise, std::popcount is a call that would dominate a search.
    [[nodiscard]] constexpr int size() const {
        std::uint64_t sums = bits_ - ((bits_ >> 1U) & 0x5555555555555555U);
        sums = (sums & 0x3333333333333333U) + ((sums >> 2U) & 0x3333333333333333U);
        return static_cast<int>((((sums + (sums >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U) >> 56U);
    }
    [[nodiscard]] constexpr bool contains(Card card) const { return (bits_ & bitOf(card)) != 0; }
    [[nodiscard]] constexpr bool containsAll(CardSet cards) const { return (cards - *this).empty(); }
    /// The cards here that are of the same month as `card`.
    [[nodiscard]] constexpr CardSet matching(Card card) const { return *this & all() & of(monthOf(card)); }

    constexpr void insert(Card card) { bits_ |= bitOf(card); }
    constexpr void erase(Card card) { bits_ &= ~bitOf(card); }

    [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
    [[nodiscard]] constexpr Iterator end() const { return {}; }

    friend constexpr CardSet operator|(CardSet a, CardSet b) { return CardSet(a.bits_ | b.bits_); }
    friend constexpr CardSet operator&(CardSet a, CardSet b) { return CardSet(a.bits_ & b.bits_); }
    friend constexpr CardSet operator-(CardSet a, CardSet b) { return CardSet(a.bits_ & ~b.bits_); }
    bool operator==(const CardSet&) const = default;

private:
    explicit constexpr CardSet(std::uint64_t bits) : bits_(bits) {}

    static constexpr std::uint64_t bitOf(Card card) { return std::uint64_t{1} << static_cast<int>(card); }

    std::uint64_t bits_ = 0;
};

namespace cards {

inline constexpr Card crane = cardOf(Month::January, 1);
inline constexpr Card warbler = cardOf(Month::February, 1);
inline constexpr Card curtain = cardOf(Month::March, 1);
inline constexpr Card cuckoo = cardOf(Month::April, 1);
inline constexpr Card bridge = cardOf(Month::May, 1);
inline constexpr Card butterflies = cardOf(Month::June, 1);
inline constexpr Card boar = cardOf(Month::July, 1);
inline constexpr Card moon = cardOf(Month::August, 1);
inline constexpr Card geese = cardOf(Month::August, 2);
inline constexpr Card sakeCup = cardOf(Month::September, 1);
inline constexpr Card deer = cardOf(Month::October, 1);
inline constexpr Card rainMan = cardOf(Month::November, 1);
inline constexpr Card swallow = cardOf(Month::November, 2);
inline constexpr Card lightning = cardOf(Month::November, 4);
inline constexpr Card phoenix = cardOf(Month::December, 1);

inline constexpr CardSet brights{crane, curtain, moon, rainMan, phoenix};
inline constexpr CardSet animals{warbler, cuckoo, bridge, butterflies, boar, geese, sakeCup, deer, swallow};
inline constexpr CardSet poemRibbons{cardOf(Month::January, 2), cardOf(Month::February, 2), cardOf(Month::March, 2)};
inline constexpr CardSet blueRibbons{cardOf(Month::June, 2), cardOf(Month::September, 2), cardOf(Month::October, 2)};
inline constexpr CardSet grassRibbons{cardOf(Month::April, 2), cardOf(Month::May, 2), cardOf(Month::July, 2)};
inline constexpr Card willowRibbon = cardOf(Month::November, 3);
inline constexpr CardSet plainRibbons = grassRibbons | CardSet{willowRibbon};
inline constexpr CardSet ribbons = poemRibbons | blueRibbons | plainRibbons;
inline constexpr CardSet chaff = CardSet::all() - brights - animals - ribbons;
inline constexpr CardSet jokers{Card{cardCount}, Card{cardCount + 1}, Card{cardCount + 2}};
/// In Korean games.
inline constexpr CardSet doubleChaff{lightning, cardOf(Month::December, 2)};
inline constexpr Card tripleJoker{cardCount + 2};
/// No deck has these. They stand for the turns without a card that a hand is owed, so that a table can show them.
inline constexpr CardSet blanks{Card{52}, Card{53}, Card{54}, Card{55}, Card{56}, Card{57}};

} // namespace cards

constexpr CardSet cardsOf(Kind kind) {
    return std::array{cards::brights, cards::animals, cards::ribbons, cards::chaff}[static_cast<std::size_t>(kind)];
}

/// The sake cup is an animal here. Whether it also counts as chaff is up to the rule set.
constexpr Kind kindOf(Card card) {
    for (const Kind kind : {Kind::Bright, Kind::Animal, Kind::Ribbon}) {
        if (cardsOf(kind).contains(card)) {
            return kind;
        }
    }
    return Kind::Chaff;
}

/// A bright is 20, an animal 10, a ribbon 5 and chaff 1, which makes 264 in all.
constexpr int cardPointsOf(CardSet cards) {
    return (20 * (cards & cards::brights).size()) + (10 * (cards & cards::animals).size()) +
           (5 * (cards & cards::ribbons).size()) + (cards & cards::chaff).size();
}

constexpr int cardPointsOf(Card card) {
    return std::array{20, 10, 5, 1}[static_cast<std::size_t>(kindOf(card))];
}

/// Korean decks call the paulownia November, and the willow December.
enum class Calendar : std::uint8_t { Japanese, Korean };

/// What the cards of that month are called. It is its own inverse.
constexpr Month calledIn(Calendar calendar, Month month) {
    if (calendar == Calendar::Japanese || (month != Month::November && month != Month::December)) {
        return month;
    }
    return month == Month::November ? Month::December : Month::November;
}

/// "A1"
std::string idOf(Card card);
/// One of the 48, or of the cards that a game is played with. Takes either letter case.
std::optional<Card> parseCard(std::string_view id);
std::optional<Card> parseCardAmong(CardSet cards, std::string_view id);

/// "January, crane"
Message nameOf(Card card);
Message nameIn(Calendar calendar, Card card);
/// "crane", "poem ribbon" or "chaff"
Message subjectOf(Card card);
/// "the deer", or "the plum ribbon".
Message mentionOf(Card card);
Message nameOf(Month month);
/// "pine"
Message plantOf(Month month);
Message nameOf(Kind kind);

} // namespace modori::hanafuda
