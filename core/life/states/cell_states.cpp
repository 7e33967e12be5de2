#include "core/life/states/cell_states.h"

#include <algorithm>

namespace modori::life {

CellStates::CellStates(Pattern lowest, std::vector<Pattern> higher)
    : lowest_(std::move(lowest)), higher_(std::move(higher)) {
    while (!higher_.empty() && higher_.back().empty()) {
        higher_.pop_back();
    }
}

CellStates CellStates::uniform(const Pattern& cells, CellState state) {
    std::vector<Pattern> higher;
    for (unsigned bits = state / 2U; bits != 0; bits /= 2) {
        higher.push_back(bits % 2 == 1 ? cells : Pattern());
    }
    return {state % 2 == 1 ? cells : Pattern(), std::move(higher)};
}

Pattern CellStates::plane(std::size_t bit) const {
    if (bit == 0) {
        return lowest_;
    }
    return bit < planeCount() ? higher_[bit - 1] : Pattern();
}

Pattern CellStates::occupied() const {
    Pattern all = lowest_;
    for (const Pattern& cells : higher_) {
        all = all.with(cells);
    }
    return all;
}

std::optional<Area> CellStates::area() const {
    std::optional<Area> all = lowest_.area();
    for (const Pattern& cells : higher_) {
        if (const auto part = cells.area()) {
            const Area rest = all.value_or(*part);
            all = Area{std::min(rest.left, part->left), std::min(rest.top, part->top),
                       std::max(rest.right, part->right), std::max(rest.bottom, part->bottom)};
        }
    }
    return all;
}

std::map<CellState, Pattern> CellStates::byState() const {
    std::map<CellState, Pattern> groups{{higher_.empty() ? 1 : 0, occupied()}};
    for (std::size_t bit = 0; !higher_.empty() && bit < planeCount(); ++bit) {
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
    std::size_t bytes = lowest_.memoryUsed();
    for (const Pattern& cells : higher_) {
        bytes += cells.memoryUsed();
    }
    return bytes;
}

CellStates CellStates::with(const CellStates& added) const {
    const std::size_t count = std::max(planeCount(), added.planeCount());
    const CellStates kept = count == 1 ? *this : without(added.occupied());
    std::vector<Pattern> higher;
    for (std::size_t bit = 1; bit < count; ++bit) {
        higher.push_back(kept.plane(bit).with(added.plane(bit)));
    }
    return {kept.lowest_.with(added.lowest_), std::move(higher)};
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
