#include "core/life/internal/tiles/rim.h"

#include <algorithm>

namespace modori::life::tiles {
namespace {

bool isPlainTorus(const Grid& grid) {
    return grid.surface() == Grid::Surface::Torus && grid.across().shift == 0 && grid.down().shift == 0;
}

/// Shows the cells from `source` on, which are all in one tile, in the part `target` of `window`.
Patch patchOf(Cell source, const Area& target, const Area& window) {
    const auto byte = [](Coordinate value) { return static_cast<std::uint8_t>(value); };
    const Area sourceWindow = grown(areaOf(placeOf(source)), margin);
    return {.source = placeOf(source),
            .fromX = byte(source.x - sourceWindow.left),
            .fromY = byte(source.y - sourceWindow.top),
            .toX = byte(target.left - window.left),
            .toY = byte(target.top - window.top),
            .width = byte(target.width()),
            .height = byte(target.height())};
}

/// Coordinates from `first` to `last` that show those from `source` on.
struct Stretch {
    Coordinate first = 0;
    Coordinate last = 0;
    Coordinate source = 0;
};

/// Cuts a range along one axis of a torus wherever it wraps, or passes from one tile to the next.
std::vector<Stretch> stretchesOf(Coordinate first, Coordinate last, Coordinate length) {
    const Coordinate start = -(length / 2);
    std::vector<Stretch> stretches;
    for (Coordinate at = first; at <= last; at = stretches.back().last + 1) {
        const Coordinate source = length == 0 ? at : start + ((((at - start) % length) + length) % length);
        const Coordinate tileEnd = areaOf(placeOf({source, 0})).right;
        const Coordinate end = length == 0 ? tileEnd : std::min(tileEnd, start + length - 1);
        stretches.push_back({at, std::min(last, at + (end - source)), source});
    }
    return stretches;
}

std::vector<Patch> torusPatches(const Area& own, const Area& window, const Grid& grid) {
    const Area needed = grown(own, margin);
    const std::vector<Stretch> across = stretchesOf(needed.left, needed.right, grid.across().length);
    std::vector<Patch> patches;
    for (const Stretch& y : stretchesOf(needed.top, needed.bottom, grid.down().length)) {
        for (const Stretch& x : across) {
            if (x.source != x.first || y.source != y.first) {
                patches.push_back(patchOf({x.source, y.source}, {x.first, y.first, x.last, y.last}, window));
            }
        }
    }
    return patches;
}

std::vector<Patch> cellPatches(const Area& own, const Area& window, const Grid& grid) {
    const Area needed = grown(own, 1);
    std::vector<Patch> patches;
    for (Coordinate y = needed.top; y <= needed.bottom; ++y) {
        const Coordinate step = y < own.top || y > own.bottom ? 1 : needed.width() - 1;
        for (Coordinate x = needed.left; x <= needed.right; x += step) {
            if (const auto source = grid.resolve({x, y}); source && *source != Cell{x, y}) {
                patches.push_back(patchOf(*source, {x, y, x, y}, window));
            }
        }
    }
    return patches;
}

} // namespace

int longestStrideOn(const Grid& grid) {
    return grid.surface() == Grid::Surface::Plane || isPlainTorus(grid) ? margin : 1;
}

Area boardOf(const Grid& grid) {
    constexpr Coordinate beyond = Coordinate{1} << 61U;
    Area board = grid.area();
    if (grid.across().length == 0) {
        board.left = -beyond;
        board.right = beyond;
    }
    if (grid.down().length == 0) {
        board.top = -beyond;
        board.bottom = beyond;
    }
    return board;
}

std::unique_ptr<const Rim> rimOf(Cell place, const Grid& grid) {
    const Area window = grown(areaOf(place), margin);
    const Area onBoard = *overlap(window, boardOf(grid));
    if (onBoard == window) {
        return nullptr;
    }
    auto rim = std::make_unique<Rim>();
    for (Coordinate y = onBoard.top; y <= onBoard.bottom; ++y) {
        rim->onBoard.row(static_cast<int>(y - window.top)) =
            bitRange(static_cast<int>(onBoard.left - window.left), static_cast<int>(onBoard.width()));
    }
    if (grid.surface() != Grid::Surface::Plane) {
        const Area own = *overlap(areaOf(place), onBoard);
        rim->patches = isPlainTorus(grid) ? torusPatches(own, window, grid) : cellPatches(own, window, grid);
        std::ranges::sort(rim->patches, {}, &Patch::source);
    }
    return rim;
}

} // namespace modori::life::tiles
