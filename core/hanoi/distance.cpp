#include "core/hanoi/towers.h"

#include <bit>
#include <mutex>

namespace modori::hanoi {
namespace {

// A disc that is not where it is wanted moves once, after all the smaller ones have gathered on the third peg,
// and then they follow it: 2^size moves in all.
int threePegDistance(const Towers& towers) {
    int moves = 0;
    int wanted = static_cast<int>(towers.goal());
    for (int disc = towers.discCount() - 1; disc >= 0; --disc) {
        if (const int peg = static_cast<int>(towers.pegOf(static_cast<Disc>(disc))); peg != wanted) {
            moves += 1 << disc;
            wanted = 3 - peg - wanted;
        }
    }
    return moves;
}

/// Two bits a disc, the smallest lowest, that say which of four pegs it is on.
using PackedTowers = std::uint32_t;

/// The lower bit of each peg's top disc, or 0 for an empty peg.
std::array<PackedTowers, 4> topDiscs(PackedTowers towers, PackedTowers lowerBits) {
    const PackedTowers low = towers & lowerBits;
    const PackedTowers high = (towers >> 1U) & lowerBits;
    std::array tops{~low & ~high & lowerBits, low & ~high, ~low & high, low & high};
    for (PackedTowers& discs : tops) {
        discs &= ~discs + 1;
    }
    return tops;
}

// Breadth-first from the cleared position, which has every bit set.
std::vector<std::uint8_t> searchFourPegs(int discs) {
    constexpr std::uint8_t unreached = 0xFF;
    const PackedTowers cleared = (PackedTowers{1} << (2 * discs)) - 1;
    std::vector<std::uint8_t> distances(cleared + 1, unreached);
    distances[cleared] = 0;
    std::vector<PackedTowers> frontier{cleared};
    for (std::uint8_t distance = 1; !frontier.empty(); ++distance) {
        std::vector<PackedTowers> next;
        for (const PackedTowers towers : frontier) {
            const auto tops = topDiscs(towers, cleared & 0x55555555U);
            for (PackedTowers one = 0; one < 4; ++one) {
                for (PackedTowers other = one + 1; other < 4; ++other) {
                    // Between two pegs only the smaller top disc can move. Subtracting 1 makes "none" the largest.
                    const PackedTowers moved =
                        towers ^ ((std::min(tops[one] - 1, tops[other] - 1) + 1) * (one ^ other));
                    if (distances[moved] == unreached) {
                        distances[moved] = distance;
                        next.push_back(moved);
                    }
                }
            }
        }
        frontier = std::move(next);
    }
    return distances;
}

int fourPegDistance(const Towers& towers) {
    static std::array<std::once_flag, mostDiscs(4) + 1> searched;
    static std::array<std::vector<std::uint8_t>, mostDiscs(4) + 1> tables;
    const int discs = towers.discCount();
    std::call_once(searched[discs], [discs] { tables[discs] = searchFourPegs(discs); });

    PackedTowers packed = 0;
    for (int disc = 0; disc < discs; ++disc) {
        packed |= static_cast<PackedTowers>(towers.pegOf(static_cast<Disc>(disc))) << (2 * disc);
    }
    return tables[discs][packed];
}

} // namespace

int fewestMoves(const Towers& towers) {
    if (towers == Towers::stacked(towers.discCount(), towers.pegCount())) {
        return fewestMovesForTower(towers.discCount(), towers.pegCount());
    }
    return towers.pegCount() == 3 ? threePegDistance(towers) : fourPegDistance(towers);
}

// Frame and Stewart's numbers: on four pegs one disc costs 1 move, the next two 2 each, the next three 4 each...
int fewestMovesForTower(int discs, int pegs) {
    int moves = 0;
    for (int group = 0; discs > 0; ++group) {
        const int members = std::min(discs, pegs == 3 ? 1 : group + 1);
        moves += members << group;
        discs -= members;
    }
    return moves;
}

} // namespace modori::hanoi
