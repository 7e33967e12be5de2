#pragma once

#include "core/life/big_int.h"
#include "core/life/rule.h"

namespace modori::life::hashlife {

/// A number of generations, as each level of the tree sees it. A square of level n takes the number modulo 2^(n-2):
/// the higher bits are whole leaps, which the levels above it ask for.
class Stride {
public:
    /// Each Stride that a store sees needs a `serial` of its own. One that starts on an odd generation is of length 1.
    Stride(BigInt generations, Parity start, std::uint64_t serial)
        : generations_(std::move(generations)), start_(start), serial_(serial),
          lowestBit_(mpz_scan1(generations_.get_mpz_t(), 0)),
          lowBits_(static_cast<std::uint64_t>(*narrowed(generations_ % (BigInt(1) << exactBits)))) {}

    [[nodiscard]] const BigInt& generations() const { return generations_; }
    [[nodiscard]] Parity start() const { return start_; }

    /// The share of the 32x32 squares.
    [[nodiscard]] int baseShare() const { return static_cast<int>(lowBits_ % 8); }
    /// Whether the share of this level includes a leap of the level below.
    [[nodiscard]] bool leapsBelow(int level) const { return mpz_tstbit(generations_.get_mpz_t(), level - 3) != 0; }
    [[nodiscard]] bool restsAt(int level) const { return lowestBit_ >= static_cast<std::size_t>(level - 2); }

    /// The share of a level that does not rest, if it fits; then a result can serve later strides as well.
    /// Otherwise a number that no other stride uses. Never 0.
    [[nodiscard]] std::uint64_t keyAt(int level) const {
        if (start_ == Parity::Odd) {
            return std::uint64_t{1} << exactBits;
        }
        if (level - 2 <= exactBits) {
            return lowBits_ & ((std::uint64_t{1} << (level - 2)) - 1);
        }
        return (std::uint64_t{2} << exactBits) | serial_;
    }

private:
    static constexpr int exactBits = 62;

    BigInt generations_;
    Parity start_;
    std::uint64_t serial_;
    std::size_t lowestBit_;
    std::uint64_t lowBits_;
};

} // namespace modori::life::hashlife
