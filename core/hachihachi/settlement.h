#pragma once

#include "core/hachihachi/round.h"

namespace modori::hachihachi {

/// The card points, and the chaff and willows, that those endings take.
inline constexpr int doubleEights = 168;
inline constexpr int plainSixteen = 16;

/// The first that fits is used.
enum class Ending : std::uint8_t { Shoubu, Cancel, RanOut, AllEights, DoubleEights, PlainSixteen, CardPoints };

/// What one seat is owed by each opponent, in points before the multiplier.
struct Dues {
    int forEnding = 0; ///< Dekiyaku, half of them, or one of the three rare endings.
    int forHand = 0;   ///< Teyaku, Diving and Escape.

    bool operator==(const Dues&) const = default;
};

/// What a finished round comes to: one row of the score sheet.
struct Settlement {
    Ending ending = Ending::CardPoints;
    Seat winner = Seat::First;
    int multiplier = 1;
    BySeat<CardSet> captured;
    BySeat<Claim> claims;
    BySeat<Dues> dues;
    std::optional<Seat> solePayer; ///< The lone caller of sage, who pays both shares of a shoubu.

    static Settlement of(const Round& round, int multiplier);

    /// What the dues of `payee` bring to a seat or take from it, before the multiplier.
    [[nodiscard]] int ofEnding(Seat payee, Seat seat) const;
    [[nodiscard]] int ofHand(Seat payee, Seat seat) const { return dues[payee].forHand * (seat == payee ? 2 : -1); }
    [[nodiscard]] BySeat<int> changes() const;

    bool operator==(const Settlement&) const = default;
};

} // namespace modori::hachihachi
