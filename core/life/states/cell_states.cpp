#include "core/life/states/cell_states.h"

#include <algorithm>

namespace modori::life {

CellStates::CellStates(std::vector<Pattern> planes) : planes_(std::move(planes)) {
    while (!planes_.empty() && planes_.back().empty()) {
        planes_.pop_back();
    }
    planes_.resize(std::max<std::size_t>(planes_.size(), 1));
}

CellStates CellStates::uniform(const Pattern& cells, CellState state) {
    std::vector<Pattern> planes;
    for (unsigned bits = state; bits != 0; bits /= 2) {
        planes.push_back(bits % 2 == 1 ? cells : Pattern());
    }
    return CellStates(std::move(planes));
}

bool CellStates::sharesStorageWith(const CellStates& other) const {
    return std::ranges::equal(planes_, other.planes_, &Pattern::sharesStorageWith);
}

Pattern CellStates::occupied() const {
    Pattern all = planes_.front();
    for (const Pattern& cells : std::span(planes_).subspan(1)) {
        all = all.with(cells);
    }
    return all;
}

std::optional<Area> CellStates::area() const {
    std::optional<Area> all;
    for (const Pattern& cells : planes_) {
        if (const auto part = cells.area()) {
            const Area rest = all.value_or(*part);
            all = Area{std::min(rest.left, part->left), std::min(rest.top, part->top),
                       std::max(rest.right, part->right), std::max(rest.bottom, part->bottom)};
        }
    }
    return all;
}

std::map<CellState, Pattern> CellStates::byState() const {
    std::map<CellState, Pattern> groups{{planeCount() == 1 ? 1 : 0, occupied()}};
    for (std::size_t bit = 0; planeCount() > 1 && bit < planeCount(); ++bit) {
        for (const auto& [state, cells] : std::map(groups)) {
            groups[state] = cells.without(plane(bit));
            if (const Pattern rest = cells.without(groups[state]); !rest.empty()) {
                groups[static_cast<CellState>(state | (1U << bit))] = rest;
            }
        }
    }
    std::erase_if(groups, [](const auto& group) { return group.second.empty(); });
    return groups;
}

Pattern CellStates::differingFrom(const CellStates& other) const {
    Pattern differing;
    for (std::size_t bit = 0; bit < std::max(planeCount(), other.planeCount()); ++bit) {
        differing = differing.with(plane(bit).without(other.plane(bit))).with(other.plane(bit).without(plane(bit)));
    }
    return differing;
}

CellState CellStates::at(Cell cell) const {
    return raster({cell.x, cell.y, cell.x, cell.y}).front();
}

// From the highest bit down, as each plane can only set the lowest bit of a byte.
std::vector<CellState> CellStates::raster(const Area& area) const {
    std::vector<CellState> states(area.width() * area.height());
    for (std::size_t bit = planeCount(); bit-- > 0;) {
        std::ranges::transform(states, states.begin(), [](CellState state) { return CellState(state * 2); });
        plane(bit).rasterise(area, 0, states.data(), area.width());
    }
    return states;
}

std::size_t CellStates::memoryUsed() const {
    std::size_t bytes = 0;
    for (const Pattern& cells : planes_) {
        bytes += cells.memoryUsed();
    }
    return bytes;
}

CellStates CellStates::with(const CellStates& added) const {
    const std::size_t count = std::max(planeCount(), added.planeCount());
    const CellStates kept = count == 1 ? *this : without(added.occupied());
    std::vector<Pattern> planes(count);
    for (std::size_t bit = 0; bit < count; ++bit) {
        planes[bit] = kept.plane(bit).with(added.plane(bit));
    }
    return CellStates(std::move(planes));
}

CellStates CellStates::without(const Pattern& removed) const {
    return changed([&](const Pattern& cells) { return cells.without(removed); });
}

CellStates CellStates::within(const Area& area) const {
    return changed([&](const Pattern& cells) { return cells.within(area); });
}

CellStates CellStates::outside(const Area& area) const {
    return changed([&](const Pattern& cells) { return cells.outside(area); });
}

CellStates CellStates::moved(const BigInt& right, const BigInt& down) const {
    return changed([&](const Pattern& cells) { return cells.moved(right, down); });
}

} // namespace modori::life
