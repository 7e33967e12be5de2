#include "core/hanoi/map.h"

#include <algorithm>
#include <set>

namespace modori::hanoi {

bool hasMap(const Towers& towers) {
    return towers.pegCount() == 3 && towers.discCount() <= mostMappedDiscs;
}

// The largest disc picks one of three half-size triangles. Within it the other two pegs change corners, because that
// disc can move to one of them only when all the rest are on the other.
MapPoint placeOnMap(const Towers& towers) {
    std::array<std::size_t, 3> cornerOf{0, 1, 2};
    std::array<int, 3> towards{};
    for (int disc = towers.discCount() - 1; disc >= 0; --disc) {
        const auto peg = static_cast<std::size_t>(towers.pegOf(static_cast<Disc>(disc)));
        towards[cornerOf[peg]] += 1 << disc;
        std::swap(cornerOf[(peg + 1) % 3], cornerOf[(peg + 2) % 3]);
    }
    return {static_cast<std::uint8_t>(towards[1]), static_cast<std::uint8_t>(towards[2])};
}

MapEdge edgeOf(const Towers& towers, Move move) {
    return std::minmax({placeOnMap(towers), placeOnMap(towers.after(move))});
}

std::vector<MapPoint> shortestWay(Towers towers) {
    std::vector<MapPoint> way{placeOnMap(towers)};
    while (!towers.cleared()) {
        towers = towers.after(std::ranges::min(towers.legalMoves(), {},
                                               [&towers](Move move) { return fewestMoves(towers.after(move)); }));
        way.push_back(placeOnMap(towers));
    }
    return way;
}

std::vector<MapEdge> allEdges(int discs) {
    std::set<MapEdge> edges;
    for (std::vector unvisited{Towers::stacked(discs, 3)}; !unvisited.empty();) {
        const Towers towers = unvisited.back();
        unvisited.pop_back();
        for (const Move move : towers.legalMoves()) {
            if (edges.insert(edgeOf(towers, move)).second) {
                unvisited.push_back(towers.after(move));
            }
        }
    }
    return {edges.begin(), edges.end()};
}

} // namespace modori::hanoi
