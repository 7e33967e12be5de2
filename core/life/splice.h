#pragma once

#include "core/life/game.h"

namespace modori::life {

/// How cells join those that are there. `Copy` clears their rectangle first, and `Only` the whole board.
enum class Blend : std::uint8_t { Or, Xor, Copy, Only };

/// As soup searchers name them: C for turns, and D for mirrors too. C4 and D8 need a square.
enum class Symmetry : std::uint8_t { C1, C2, C4, D2, D4, D8 };

[[nodiscard]] constexpr bool needsSquare(Symmetry symmetry) {
    return symmetry == Symmetry::C4 || symmetry == Symmetry::D8;
}

/// What a Paste means in full: where its cells come from, and how they land. The released Move can take neither a new
/// alternative nor a new member, so all but the corner travels as the words of `Paste::body`.
struct Splice {
    /// A line of RLE.
    struct Drawn {
        std::string body;

        bool operator==(const Drawn&) const = default;
    };

    /// The cells of a rectangle, which is left empty.
    struct Cut {
        Area area;
        bool advanced = false; ///< By one generation, as if nothing else lived.

        bool operator==(const Cut&) const = default;
    };

    struct Soup {
        Coordinate width = 1;
        Coordinate height = 1;
        Coordinate percent = 50;
        Symmetry symmetry = Symmetry::C1;

        bool operator==(const Soup&) const = default;
    };

    Cell corner;
    std::variant<Drawn, Cut, Soup> source;
    Blend blend = Blend::Or;

    bool operator==(const Splice&) const = default;
};

[[nodiscard]] Paste pasteOf(const Splice& splice);
/// Nothing when the words make no sense. RLE is not looked into.
[[nodiscard]] std::optional<Splice> spliceIn(const Paste& paste);

[[nodiscard]] Message inWords(const Splice& splice);
/// The splice must be one that the game does not refuse.
[[nodiscard]] State spliced(State state, const Splice& splice);

} // namespace modori::life
