#pragma once

#include "core/life/pattern.h"

namespace modori::life::hashlife {

/// Twice a node's place in its store, and one more for a leaf. Equal squares have equal ids.
using NodeId = std::uint32_t;

/// The empty square of any level.
inline constexpr NodeId emptyNode = 0;
/// In place of a result that has not been computed.
inline constexpr NodeId unknownNode = ~NodeId{0};

constexpr bool isLeaf(NodeId id) {
    return (id & 1U) != 0;
}

constexpr std::uint32_t placeOf(NodeId id) {
    return id >> 1U;
}

/// North-west, north-east, south-west, south-east.
using Quad = std::array<NodeId, 4>;

/// A square of level n above the leaves, and what is known of its future. Nothing outside it can reach its middle
/// (a square of level n - 1) within 2^(n-2) generations, so that much of its future is the same wherever it stands.
struct Square {
    Quad quadrants;
    NodeId leapt;          ///< Its middle after all those 2^(n-2) generations.
    NodeId stepped;        ///< Its middle after fewer: as many as `stepKey` stands for.
    std::uint64_t stepKey; ///< See Stride::keyAt(). 0 when there is no `stepped`.
};

/// Either kind fills half a cache line. The id says which it is. All zeros is the empty node, read as either.
union alignas(32) Node {
    Square square;
    Leaf leaf;
};
static_assert(sizeof(Node) == 32);

} // namespace modori::life::hashlife
