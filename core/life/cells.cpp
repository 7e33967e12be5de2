#include "core/life/cells.h"

#include <algorithm>

namespace modori::life {

std::optional<Area> overlap(const Area& one, const Area& other) {
    const Area common{std::max(one.left, other.left), std::max(one.top, other.top), std::min(one.right, other.right),
                      std::min(one.bottom, other.bottom)};
    return common.left <= common.right && common.top <= common.bottom ? std::optional(common) : std::nullopt;
}

Cells::Cells(std::vector<Cell> cells) {
    if (!std::ranges::is_sorted(cells)) {
        std::ranges::sort(cells);
    }
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    cells.shrink_to_fit();
    cells_ = std::make_shared<const std::vector<Cell>>(std::move(cells));
}

bool Cells::contains(Cell cell) const {
    return std::ranges::binary_search(all(), cell);
}

Cells Cells::within(const Area& area) const {
    const auto first = std::ranges::lower_bound(all(), Cell{area.left, area.top});
    const auto last = std::ranges::upper_bound(first, end(), Cell{area.right, area.bottom});
    std::vector<Cell> inside;
    std::copy_if(first, last, std::back_inserter(inside), [&](Cell cell) { return area.contains(cell); });
    return Cells(std::move(inside));
}

std::optional<Area> Cells::bounds() const {
    if (empty()) {
        return std::nullopt;
    }
    const auto [leftmost, rightmost] = std::ranges::minmax(all(), {}, &Cell::x);
    return Area{leftmost.x, all().front().y, rightmost.x, all().back().y};
}

Cells Cells::with(const Cells& added) const {
    std::vector<Cell> cells;
    std::ranges::set_union(all(), added.all(), std::back_inserter(cells));
    return Cells(std::move(cells));
}

Cells Cells::without(const Cells& removed) const {
    std::vector<Cell> cells;
    std::ranges::set_difference(all(), removed.all(), std::back_inserter(cells));
    return Cells(std::move(cells));
}

bool Cells::operator==(const Cells& other) const {
    return cells_ == other.cells_ || std::ranges::equal(all(), other.all());
}

} // namespace modori::life
