#include "core/life/formats/internal/cell_sink.h"

#include <algorithm>

namespace modori::life::formats {

void CellSink::addBits(Cell first, std::uint64_t bits) {
    const auto column = static_cast<unsigned>(first.x & (leafSide - 1));
    const auto row = static_cast<unsigned>(first.y & (leafSide - 1));
    Cell corner{first.x - column, first.y - row};
    addToLeaf(corner, row, static_cast<std::uint16_t>(bits << column));
    for (bits >>= leafSide - column; bits != 0; bits >>= leafSide) {
        corner.x += leafSide;
        addToLeaf(corner, row, static_cast<std::uint16_t>(bits));
    }
}

void CellSink::addRun(Cell first, Coordinate length) {
    if (static_cast<std::uint64_t>(length / leafSide) > mostSpeltLeaves) {
        throw TooManyCells();
    }
    for (Coordinate done = 0; done < length; done += 64) {
        addBits({first.x + done, first.y}, ~std::uint64_t{0} >> (64 - std::min<Coordinate>(64, length - done)));
    }
}

void CellSink::addToLeaf(Cell corner, std::size_t row, std::uint16_t bits) {
    if (bits == 0) {
        return;
    }
    Slot& slot = band_[static_cast<std::size_t>(corner.x >> leafLevel) % bandLength];
    if (slot.used && slot.corner != corner) {
        canvas_.addLeaf(slot.corner, slot.leaf);
        slot.leaf = {};
        if (canvas_.leafCount() > mostSpeltLeaves) {
            throw TooManyCells();
        }
    }
    slot.corner = corner;
    slot.used = true;
    slot.leaf[row] |= bits;
}

Pattern CellSink::finish() && {
    for (const Slot& slot : band_) {
        if (slot.used) {
            canvas_.addLeaf(slot.corner, slot.leaf);
        }
    }
    return canvas_.finish();
}

} // namespace modori::life::formats
