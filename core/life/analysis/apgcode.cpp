#include "core/life/analysis/apgcode.h"

#include <map>

namespace modori::life {
namespace {

constexpr std::string_view apgDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr unsigned orientationCount = 8;

Cell oriented(Cell cell, unsigned orientation) {
    const Cell flipped{(orientation & 1U) != 0 ? -cell.x : cell.x, (orientation & 2U) != 0 ? -cell.y : cell.y};
    return (orientation & 4U) != 0 ? Cell{flipped.y, flipped.x} : flipped;
}

bool isSymmetryOf(const Rule& rule, unsigned orientation) {
    for (std::size_t block = 0; block < neighbourhoodCount; ++block) {
        std::size_t image = 0;
        for (int bit = 0; bit < 9; ++bit) {
            const Cell cell = oriented({(bit % 3) - 1, (bit / 3) - 1}, orientation);
            image |= ((block >> bit) & 1U) << ((3 * (cell.y + 1)) + cell.x + 1);
        }
        if (rule.table(Parity::Even)[block] != rule.table(Parity::Even)[image]) {
            return false;
        }
    }
    return true;
}

void appendGap(std::string& code, Coordinate columns) {
    constexpr Coordinate longestGap = 39;
    for (; columns > longestGap; columns -= longestGap) {
        code += "yz";
    }
    if (columns >= 4) {
        code += {'y', apgDigits[columns - 4]};
    } else if (columns > 0) {
        code += "0wx"[columns - 1];
    }
}

/// The extended Wechsler format: bands of five rows, with a digit for each column.
std::string wechslerOf(const Cells& cells, const Area& bounds, unsigned orientation) {
    const Cell one = oriented({bounds.left, bounds.top}, orientation);
    const Cell other = oriented({bounds.right, bounds.bottom}, orientation);
    std::map<Cell, unsigned> columns;
    for (const Cell cell : cells) {
        const Cell place = oriented(cell, orientation);
        const Coordinate row = place.y - std::min(one.y, other.y);
        columns[{place.x - std::min(one.x, other.x), row / 5}] |= 1U << (row % 5);
    }
    std::string code;
    Cell next;
    for (const auto& [column, bits] : columns) {
        code.append(column.y - next.y, 'z');
        appendGap(code, column.y == next.y ? column.x - next.x : column.x);
        code += apgDigits[bits];
        next = {column.x + 1, column.y};
    }
    return code;
}

void keepCanonical(std::optional<std::string>& best, std::optional<std::string> code) {
    if (code && (!best || code->size() < best->size() || (code->size() == best->size() && *code < *best))) {
        best = std::move(code);
    }
}

} // namespace

std::optional<std::string> shapeCodeOf(const Cells& cells, const Rule& rule) {
    const Area bounds = cells.bounds().value_or(Area{});
    if (std::max(bounds.width(), bounds.height()) > longestEncodedSide) {
        return std::nullopt;
    }
    std::optional<std::string> best;
    for (unsigned orientation = 0; orientation < orientationCount; ++orientation) {
        if (isSymmetryOf(rule, orientation)) {
            keepCanonical(best, wechslerOf(cells, bounds, orientation));
        }
    }
    return best;
}

std::optional<std::string> apgcodeOf(StateEvolver& evolver, Specimen phase, const Recurrence& recurrence,
                                     const std::stop_token& stop) {
    if (phase.family) {
        return std::nullopt;
    }
    std::string kind = (recurrence.travel == Cell{} ? 'p' : 'q') + std::to_string(recurrence.period);
    if (kind == "p1") {
        kind = 's' + phase.cells.population().get_str();
    }
    std::optional<std::string> best;
    for (std::uint64_t age = 0; age < recurrence.period; ++age) {
        // Under a B0 rule a code is read as an even generation.
        if (!phase.rule.alternates() || phase.generation % 2 == 0) {
            keepCanonical(best, shapeCodeOf(phase.cells.cells(), phase.rule));
        }
        if (!phase.advance(evolver, 1, stop)) {
            return std::nullopt;
        }
    }
    return best ? 'x' + kind + '_' + *best : "ov_" + kind;
}

} // namespace modori::life
