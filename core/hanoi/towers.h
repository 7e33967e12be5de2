#pragma once

#include "core/timeline/message.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace modori::hanoi {

/// Counted from 0. The notation and the window count pegs from 1.
enum class Peg : std::uint8_t {};

/// A disc's size: 0 is the smallest.
enum class Disc : std::uint8_t {};

constexpr int numberOf(Peg peg) {
    return static_cast<int>(peg) + 1;
}

constexpr int numberOf(Disc disc) {
    return static_cast<int>(disc) + 1;
}

struct Move {
    Peg from{};
    Peg to{};

    bool operator==(const Move&) const = default;
};

/// Four pegs have no closed form, and their table of distances grows fourfold with each disc.
constexpr int mostDiscs(int pegs) {
    return pegs == 3 ? 16 : 12;
}

/// Which peg each disc is on. Their order on a peg follows from their sizes, so no position is illegal.
class Towers {
public:
    /// Every disc on the first peg.
    static Towers stacked(int discs, int pegs);

    /// From each peg's discs, bottom to top. Nothing unless that is a legal position.
    static std::optional<Towers> fromStacks(const std::vector<std::vector<int>>& stacks);

    [[nodiscard]] int discCount() const { return discCount_; }
    [[nodiscard]] int pegCount() const { return pegCount_; }
    [[nodiscard]] Peg goal() const { return static_cast<Peg>(pegCount_ - 1); }
    [[nodiscard]] Peg pegOf(Disc disc) const { return pegOf_[static_cast<std::size_t>(disc)]; }
    [[nodiscard]] std::optional<Disc> top(Peg peg) const;
    /// Bottom to top.
    [[nodiscard]] std::vector<Disc> stack(Peg peg) const;
    [[nodiscard]] bool cleared() const;

    [[nodiscard]] std::optional<Message> refusal(Move move) const;
    [[nodiscard]] std::vector<Move> legalMoves() const;
    /// The move must be legal.
    [[nodiscard]] Towers after(Move move) const;

    bool operator==(const Towers&) const = default;

private:
    Towers(int discs, int pegs) : discCount_(discs), pegCount_(pegs) {}

    [[nodiscard]] bool allows(Move move) const;

    std::array<Peg, mostDiscs(3)> pegOf_{};
    int discCount_;
    int pegCount_;
};

/// The fewest moves that clear the position.
int fewestMoves(const Towers& towers);

/// The same for a whole tower on the first peg, without any search.
int fewestMovesForTower(int discs, int pegs);

} // namespace modori::hanoi
