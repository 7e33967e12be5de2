#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace modori {

using Seed = std::uint64_t;

/// One outcome of chance: a number below the bound that the rules asked for.
using Draw = std::uint32_t;

/// SplitMix64. It is written out because the standard library's distributions differ between platforms,
/// and because its n-th number can be had without the ones before it.
class Random {
public:
    explicit constexpr Random(Seed seed, std::uint64_t skipped = 0) : state_(seed + (skipped * increment)) {}

    constexpr std::uint64_t next() {
        std::uint64_t z = state_ += increment;
        z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
        z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
        return z ^ (z >> 31U);
    }

    /// floor(next() * bound / 2^64). It always takes exactly one number, so draws can be counted.
    constexpr Draw below(std::size_t bound) {
        const std::uint64_t number = next();
        const std::uint64_t carry = ((number & 0xFFFFFFFFU) * bound) >> 32U;
        return static_cast<Draw>((((number >> 32U) * bound) + carry) >> 32U);
    }

private:
    static constexpr std::uint64_t increment = 0x9E3779B97F4A7C15U;
    std::uint64_t state_;
};

/// The only source of chance that rules may use. It either draws afresh and records, or replays a record.
class Chance {
public:
    /// Fresh draws for a line on which `ordinal` draws have been made already.
    Chance(Seed seed, std::uint64_t ordinal) : random_(seed, ordinal) {}

    static Chance replaying(std::span<const Draw> record);

    /// A number from 0 to bound - 1. Throws Error when a record has no such number to give.
    Draw below(std::size_t bound);

    [[nodiscard]] std::span<const Draw> draws() const { return draws_; }

    /// Throws Error when part of the record was never asked for.
    void requireSpent() const;

private:
    Random random_;
    std::vector<Draw> draws_;
    std::size_t used_ = 0;
    bool replaying_ = false;
};

/// Fisher-Yates from the front, stopping once the first `count` items are settled.
template <class Item, class Source>
void shuffleFront(std::span<Item> items, std::size_t count, Source& source) {
    for (std::size_t i = 0; i < count && i + 1 < items.size(); ++i) {
        std::swap(items[i], items[i + source.below(items.size() - i)]);
    }
}

/// A seed for a game that was not given one. It has at most nine digits, so that it can be read out.
Seed freshSeed();

} // namespace modori
