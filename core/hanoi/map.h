#pragma once

#include "core/hanoi/towers.h"

#include <compare>

/// Every position of three pegs, laid out so that a move is one short edge: the Sierpiński triangle.
namespace modori::hanoi {

inline constexpr int mostMappedDiscs = 7;

bool hasMap(const Towers& towers);

/// How many edges a position lies towards the corner where the whole tower is on the second peg, and on the third.
/// The corners are 2^discs - 1 edges apart.
struct MapPoint {
    std::uint8_t towardsSecond = 0;
    std::uint8_t towardsThird = 0;

    auto operator<=>(const MapPoint&) const = default;
};

/// A move and its reverse, with the lesser end first.
using MapEdge = std::pair<MapPoint, MapPoint>;

/// These need a position that has a map.
MapPoint placeOnMap(const Towers& towers);
MapEdge edgeOf(const Towers& towers, Move move);
/// From this position to the cleared one.
std::vector<MapPoint> shortestWay(Towers towers);

std::vector<MapEdge> allEdges(int discs);

} // namespace modori::hanoi
