#include "core/life/internal/tiles/conversion.h"

#include "core/life/pattern_builder.h"

#include <algorithm>

namespace modori::life::tiles {
namespace {

constexpr int leavesAcross = side / leafSide;

/// A node, and its place counted in nodes of its level.
struct PlacedNode {
    Cell place;
    NodeIndex index = 0;
};

using PlacedNodes = std::vector<PlacedNode>;

/// Adds one of the three rows of a tile's leaves.
void addRowOfLeaves(const Tile& tile, std::size_t now, int row, PatternBuilder& builder, PlacedNodes& nodes) {
    std::array<Leaf, leavesAcross> leaves{};
    for (int y = 0; y < leafSide; ++y) {
        const std::uint64_t cells = tile.cells[now].row(margin + (row * leafSide) + y);
        for (int column = 0; column < leavesAcross; ++column) {
            leaves[column][y] = static_cast<std::uint16_t>(cells >> (margin + (column * leafSide)));
        }
    }
    for (int column = 0; column < leavesAcross; ++column) {
        if (const NodeIndex index = builder.addLeaf(leaves[column]); index != 0) {
            nodes.push_back({{(tile.place.x * leavesAcross) + column, (tile.place.y * leavesAcross) + row}, index});
        }
    }
}

PlacedNodes leavesInReadingOrder(std::span<Tile* const> tiles, std::size_t now, PatternBuilder& builder) {
    PlacedNodes nodes;
    nodes.reserve(tiles.size() * leavesAcross * leavesAcross);
    for (auto first = tiles.begin(); first != tiles.end();) {
        const auto end =
            std::find_if(first, tiles.end(), [&](const Tile* tile) { return tile->place.y != (*first)->place.y; });
        for (int row = 0; row < leavesAcross; ++row) {
            std::for_each(first, end, [&](const Tile* tile) { addRowOfLeaves(*tile, now, row, builder, nodes); });
        }
        first = end;
    }
    return nodes;
}

/// Takes the node of column `x` if it is the first of `row`.
NodeIndex takeFirst(std::span<const PlacedNode>& row, Coordinate x) {
    if (row.empty() || row.front().place.x != x) {
        return 0;
    }
    const NodeIndex index = row.front().index;
    row = row.subspan(1);
    return index;
}

/// Takes the nodes of row `y` from the front of `nodes`.
std::span<const PlacedNode> takeRow(std::span<const PlacedNode>& nodes, Coordinate y) {
    const auto end = std::ranges::partition_point(nodes, [y](const PlacedNode& node) { return node.place.y <= y; });
    const std::span<const PlacedNode> row(nodes.begin(), end);
    nodes = nodes.subspan(row.size());
    return row;
}

/// Merges each pair of rows into one row of branches. Reading order is kept, so no level needs a sort or a search.
PlacedNodes parentsOf(std::span<const PlacedNode> nodes, int level, PatternBuilder& builder) {
    const auto firstColumn = [](std::span<const PlacedNode> row) {
        return row.empty() ? std::numeric_limits<Coordinate>::max() : row.front().place.x;
    };
    PlacedNodes parents;
    parents.reserve(nodes.size() / 2);
    while (!nodes.empty()) {
        const Coordinate y = nodes.front().place.y >> 1;
        auto north = takeRow(nodes, 2 * y);
        auto south = takeRow(nodes, (2 * y) + 1);
        while (!north.empty() || !south.empty()) {
            const Coordinate x = std::min(firstColumn(north), firstColumn(south)) >> 1;
            const Quadrants quadrants{takeFirst(north, 2 * x), takeFirst(north, (2 * x) + 1), //
                                      takeFirst(south, 2 * x), takeFirst(south, (2 * x) + 1)};
            parents.push_back({{x, y}, builder.addBranch(level, quadrants)});
        }
    }
    return parents;
}

} // namespace

void addLeaf(Cell corner, const Leaf& leaf, Window& window) {
    const Area area = grown(areaOf(placeOf(corner)), margin);
    for (int y = 0; y < leafSide; ++y) {
        window.row(static_cast<int>(corner.y - area.top) + y) |= std::uint64_t{leaf[y]} << (corner.x - area.left);
    }
}

Pattern patternOf(std::span<Tile* const> tiles, std::size_t now) {
    PatternBuilder builder;
    PlacedNodes nodes = leavesInReadingOrder(tiles, now, builder);
    int level = leafLevel + 1;
    const auto touchesOrigin = [](const PlacedNode& node) { return Area{-1, -1, 0, 0}.contains(node.place); };
    while (!std::ranges::all_of(nodes, touchesOrigin)) {
        nodes = parentsOf(nodes, level++, builder);
    }
    Quadrants quadrants{};
    for (const auto& [place, index] : nodes) {
        quadrants[(2 * (place.y + 1)) + place.x + 1] = index;
    }
    const NodeIndex root = builder.addBranch(level, quadrants);
    return std::move(builder).finish(root, level);
}

} // namespace modori::life::tiles
