#pragma once

#include "ui/life/scene/viewport.h"

#include <QPixmap>

namespace modori::ui {

/// The paper and its ruling, kept as a picture while the view stays put: ruling it takes longer than the cells do.
class LifeBackdrop {
public:
    void paint(QPainter& painter, const LifeViewport& viewport, const life::Grid& grid);

private:
    struct Look {
        QRectF canvas;
        life::Cell middle;
        QPointF middleCorner;
        double cellSize = 0;
        bool hexagonal = false;
        life::Grid grid;
        QRgb paper = 0;
        qreal sharpness = 0;

        bool operator==(const Look&) const = default;
    };

    Look look_;
    QPixmap picture_;
};

} // namespace modori::ui
