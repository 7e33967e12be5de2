#include "core/life/internal/hashlife/packing.h"

#include "core/life/internal/pattern_tree.h"
#include "core/life/pattern_builder.h"
#include "core/life/states/aligned_planes.h"

#include <cstring>

namespace modori::life::hashlife {

namespace {

constexpr int packedSide = leafSide >> packingLevels;
/// The states, row by row, and then nothing.
using PackedLeaf = std::array<CellState, sizeof(Leaf)>;
using Planes = std::array<Leaf, std::tuple_size_v<AlignedPlanes::Nodes>>;

/// Packs each square once. Its levels are those of the cells as they really are.
class Packer {
public:
    explicit Packer(const CellStates& cells) : planes_(cells), planeCount_(cells.planeCount()) {}

    Pattern pattern() && {
        const NodeIndex root = nodeOf(planes_.root(), planes_.level());
        return std::move(builder_).finish(root, planes_.level() + int{packingLevels});
    }

private:
    NodeIndex nodeOf(const AlignedPlanes::Nodes& nodes, int level) {
        if (nodes == AlignedPlanes::Nodes{}) {
            return 0;
        }
        const auto [number, isNew] = seen_.enter({nodes, level});
        if (isNew) {
            packed_.push_back(0);
            const NodeIndex node =
                level == leafLevel ? nodeOfLeaves(nodes) : branchOf(level, [&](std::size_t quadrant) {
                    return nodeOf(planes_.quadrantOf(nodes, quadrant), level - 1);
                });
            packed_[number] = node;
        }
        return packed_[number];
    }

    NodeIndex nodeOfLeaves(const AlignedPlanes::Nodes& nodes) {
        Planes leaves{};
        std::ranges::transform(nodes, leaves.begin(), [this](NodeIndex node) { return planes_.leafAt(node); });
        return branchOf(leafLevel, [&](std::size_t half) {
            return branchOf(leafLevel - 1, [&](std::size_t quarter) {
                return leafAt(leaves, cornerOfQuadrant(cornerOfQuadrant({}, leafLevel, half), leafLevel - 1, quarter));
            });
        });
    }

    NodeIndex leafAt(const Planes& leaves, Cell corner) {
        std::array<std::uint32_t, sizeof(Leaf) / packedSide> rows{};
        for (std::size_t bit = 0; bit < planeCount_; ++bit) {
            for (int y = 0; y < packedSide; ++y) {
                // The product spreads four bits over four bytes.
                rows[y] |= ((((leaves[bit][corner.y + y] >> corner.x) & 0xFU) * 0x204081U) & 0x1010101U) << bit;
            }
        }
        return builder_.addLeaf(std::bit_cast<Leaf>(rows));
    }

    template <class Part>
    NodeIndex branchOf(int level, const Part& part) {
        return builder_.addBranch(level + int{packingLevels}, {part(0), part(1), part(2), part(3)});
    }

    struct Square {
        AlignedPlanes::Nodes nodes;
        int level;
    };

    AlignedPlanes planes_;
    std::size_t planeCount_;
    PatternBuilder builder_;
    Numbering<Square> seen_;
    std::vector<NodeIndex> packed_;
};

/// Takes one bit of the states out of packed cells, each square once.
class Unpacker {
public:
    Unpacker(NodeTable& table, unsigned bit) : table_(table), bit_(bit) {}

    Pattern pattern(NodeTable::Square root) && {
        const int level = root.level - int{packingLevels};
        const NodeIndex node = nodeOf(root.node, level);
        return std::move(builder_).finish(node, level);
    }

private:
    static constexpr NodeIndex unknown = ~NodeIndex{0};

    NodeIndex nodeOf(NodeIndex node, int level) {
        if (node == 0) {
            return 0;
        }
        unpacked_.resize(std::max<std::size_t>(unpacked_.size(), node + 1), unknown);
        if (unpacked_[node] == unknown) {
            const Quadrants quadrants = table_.quadrantsOf(node);
            const auto part = [&](std::size_t quadrant) { return nodeOf(quadrants[quadrant], level - 1); };
            const NodeIndex found = level == leafLevel
                                        ? builder_.addLeaf(leafOf(quadrants))
                                        : builder_.addBranch(level, {part(0), part(1), part(2), part(3)});
            unpacked_[node] = found;
        }
        return unpacked_[node];
    }

    [[nodiscard]] Leaf leafOf(const Quadrants& halves) const {
        Leaf leaf{};
        for (std::size_t index = 0; index < 16; ++index) {
            const Cell corner = cornerOfQuadrant(cornerOfQuadrant({}, leafLevel, index / 4), leafLevel - 1, index % 4);
            const auto rows = std::bit_cast<std::array<std::uint32_t, sizeof(Leaf) / packedSide>>(
                table_.leafAt(table_.quadrantsOf(halves[index / 4])[index % 4]));
            for (int y = 0; y < packedSide; ++y) {
                // The product gathers a bit from each of four bytes.
                leaf[corner.y + y] |=
                    static_cast<std::uint16_t>(((((rows[y] >> bit_) & 0x1010101U) * 0x10204080U) >> 28U) << corner.x);
            }
        }
        return leaf;
    }

    NodeTable& table_;
    unsigned bit_;
    PatternBuilder builder_;
    std::vector<NodeIndex> unpacked_;
};

constexpr std::ptrdiff_t squareSide = std::ptrdiff_t{2} * packedSide;

/// The places of a square of four packed leaves that are at least `Margin` from its edge.
template <std::size_t Margin>
constexpr auto placesWithin = [] {
    constexpr std::size_t side = squareSide - (2 * Margin);
    std::array<std::uint16_t, side * side> places{};
    for (std::size_t index = 0; index < places.size(); ++index) {
        places[index] = static_cast<std::uint16_t>(((Margin + (index / side)) * squareSide) + Margin + (index % side));
    }
    return places;
}();

} // namespace

Pattern packed(const CellStates& cells) {
    return Packer(cells).pattern();
}

CellStates unpacked(const Pattern& cells, unsigned stateCount) {
    NodeTable table(cells);
    const auto root = table.widened(table.base(), std::max(cells.level(), leafLevel + 1 + int{packingLevels}));
    std::vector<Pattern> planes;
    for (unsigned bit = 0; (stateCount - 1) >> bit != 0; ++bit) {
        planes.push_back(Unpacker(table, bit).pattern(root));
    }
    return CellStates(std::move(planes));
}

Leaf runPacked(const RuleTree& tree, const std::array<const Leaf*, 4>& leaves, int generations) {
    std::array<std::array<CellState, squareSide * squareSide>, 2> squares{};
    for (std::ptrdiff_t index = 0; index < 2 * squareSide; ++index) {
        const std::ptrdiff_t y = index / 2;
        const Leaf& leaf = *leaves[(y / packedSide * 2) + (index % 2)];
        std::memcpy(&squares[0][index * packedSide], &leaf[y % packedSide * packedSide / 2], packedSide);
    }
    const int steps = generations >> packingLevels;
    if (steps == 2) {
        tree.step(squares[0].data(), squareSide, placesWithin<1>, squares[1].data());
        tree.step(squares[1].data(), squareSide, placesWithin<2>, squares[0].data());
    } else if (steps == 1) {
        tree.step(squares[0].data(), squareSide, placesWithin<2>, squares[1].data());
    }
    PackedLeaf middle{};
    for (std::ptrdiff_t y = 0; y < packedSide; ++y) {
        std::memcpy(&middle[y * packedSide], &squares[steps % 2][((y + 2) * squareSide) + 2], packedSide);
    }
    return std::bit_cast<Leaf>(middle);
}

} // namespace modori::life::hashlife
