#pragma once

#include "core/life/rule.h"

#include <algorithm>
#include <cstddef>

namespace modori::life::planes {

using Word = std::uint64_t;
inline constexpr std::ptrdiff_t wordBits = 64;

/// The bits from `first` to `last`, either of which may lie outside the word.
constexpr Word bitsBetween(Coordinate first, Coordinate last) {
    if (last < 0 || first >= wordBits) {
        return 0;
    }
    return (~Word{0} << std::max<Coordinate>(first, 0)) & (~Word{0} >> std::max<Coordinate>(wordBits - 1 - last, 0));
}

/// A rectangle of cells as a plane of bits for each bit of their states, the leftmost cell of a word lowest. The words
/// of a column follow each other, so a vector holds several rows, and the rows above are one word earlier.
struct Sheet {
    Word* words = nullptr;
    std::ptrdiff_t columns = 0;
    std::ptrdiff_t rows = 0;

    [[nodiscard]] std::ptrdiff_t planeSize() const { return columns * rows; }
    [[nodiscard]] Word* column(std::ptrdiff_t plane, std::ptrdiff_t index = 0) const {
        return words + (((plane * columns) + index) * rows);
    }
};

/// What a kernel's tiles look like.
struct Shape {
    std::ptrdiff_t planes = 1;
    std::ptrdiff_t reach = 1;
    /// The window has one more plane: the cells that differ from what they were two generations ago.
    bool readsChanges = false;

    /// In words. It grows with the reach, so that a window's margin is never most of the work.
    [[nodiscard]] std::ptrdiff_t columns() const { return ((4 * reach) + wordBits - 1) / wordBits; }
    [[nodiscard]] std::ptrdiff_t side() const { return columns() * wordBits; }
    /// The words of a window to either side of its tile. Above and below there are `reach` rows.
    [[nodiscard]] std::ptrdiff_t marginColumns() const { return (reach / wordBits) + 1; }
};

/// One generation of one tile.
struct Pass {
    Sheet window; ///< The tile and its margin. The kernel may spoil it.
    Sheet before; ///< The tile a generation ago, which is right again wherever nothing in reach has changed.
    Sheet next;
    Parity parity = Parity::Even;
};

/// A rule, as brute force runs it. Empty space must stay empty. Several threads use one at once.
class Kernel {
public:
    virtual ~Kernel() = default;

    [[nodiscard]] virtual Shape shape() const = 0;
    virtual void step(const Pass& pass) const = 0;
};

} // namespace modori::life::planes
