#include "ui/twenty48/twenty48_layout.h"

#include <cmath>

namespace modori::ui {

QPointF unitStep(twenty48::Direction direction) {
    constexpr std::array steps{QPointF(-1, 0), QPointF(1, 0), QPointF(0, -1), QPointF(0, 1)};
    return steps[static_cast<std::size_t>(direction)];
}

Twenty48Layout::Twenty48Layout(QSize board, int cellsPerSide, double share) : cellsPerSide_(cellsPerSide) {
    const double room = share * std::min(board.width(), board.height());
    gap_ = std::max(1.0, std::round(0.095 * room / cellsPerSide));
    // The rim is a gap and a half wide.
    tileSide_ = std::max(1.0, std::floor((room - ((cellsPerSide + 2) * gap_)) / cellsPerSide));
    const double side = (cellsPerSide * tileSide_) + ((cellsPerSide - 1) * gap_) + (2 * std::round(1.5 * gap_));
    tray_ = {std::round((board.width() - side) / 2), std::round((board.height() - side) / 2), side, side};
}

QRectF Twenty48Layout::cell(twenty48::Cell cell) const {
    const double rim = std::round(1.5 * gap_);
    return {tray_.topLeft() + QPointF(rim, rim) + (QPointF(cell.x, cell.y) * (tileSide_ + gap_)),
            QSizeF(tileSide_, tileSide_)};
}

} // namespace modori::ui
