#pragma once

#include "core/twenty48/grid.h"

#include <QRectF>

namespace modori::ui {

/// One cell's distance in a direction.
QPointF unitStep(twenty48::Direction direction);

/// Where the tray and its cells lie in a board of a given size. Cells are on whole pixels, so that tiles are sharp.
class Twenty48Layout {
public:
    /// `share` is how much of the board's shorter side the tray takes.
    Twenty48Layout(QSize board, int cellsPerSide, double share);

    [[nodiscard]] int cellsPerSide() const { return cellsPerSide_; }
    [[nodiscard]] QRectF tray() const { return tray_; }
    [[nodiscard]] double gap() const { return gap_; }
    [[nodiscard]] double tileSide() const { return tileSide_; }
    [[nodiscard]] QRectF cell(twenty48::Cell cell) const;

private:
    int cellsPerSide_;
    double gap_;
    double tileSide_;
    QRectF tray_;
};

} // namespace modori::ui
