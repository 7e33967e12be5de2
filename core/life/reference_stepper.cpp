#include "core/life/reference_stepper.h"

#include <array>
#include <memory_resource>
#include <unordered_set>

namespace modori::life::reference {
namespace {

struct CellHash {
    std::size_t operator()(Cell cell) const noexcept {
        return static_cast<std::size_t>(cell.x) + (static_cast<std::size_t>(cell.y) * 0x9E3779B1U);
    }
};

using HashedCells = std::pmr::unordered_set<Cell, CellHash>;

/// The positions of a 3x3 block, in reading order.
std::array<Cell, 9> blockAround(Cell centre) {
    const auto [x, y] = centre;
    return {{{x - 1, y - 1},
             {x, y - 1},
             {x + 1, y - 1}, //
             {x - 1, y},
             {x, y},
             {x + 1, y}, //
             {x - 1, y + 1},
             {x, y + 1},
             {x + 1, y + 1}}};
}

template <class Set>
Neighbourhood lookAround(Cell centre, const Set& live, const Grid& grid) {
    unsigned bits = 0;
    for (const Cell position : blockAround(centre)) {
        const auto cell = grid.resolve(position);
        bits = (bits << 1U) | (cell && live.contains(*cell) ? 1U : 0U);
    }
    return static_cast<Neighbourhood>(bits);
}

} // namespace

Neighbourhood neighbourhoodOf(Cell centre, const Cells& live, const Grid& grid) {
    return lookAround(centre, live, grid);
}

std::optional<Cells> step(const Cells& live, const Rule& rule, const std::stop_token& stop, Parity generation) {
    std::pmr::monotonic_buffer_resource memory;
    const HashedCells alive(live.begin(), live.end(), live.size(), &memory);
    HashedCells judged(4 * live.size(), &memory);
    std::vector<Cell> next;

    // Empty space stays empty, and on every grid two cells are each other's neighbours or neither's.
    // So whatever lives next is in the block around a cell that lives now.
    for (const Cell source : live) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        for (const Cell position : blockAround(source)) {
            const auto cell = rule.grid().resolve(position);
            if (cell && judged.insert(*cell).second &&
                rule.livesNext(lookAround(*cell, alive, rule.grid()), generation)) {
                next.push_back(*cell);
            }
        }
    }
    return Cells(std::move(next));
}

} // namespace modori::life::reference
