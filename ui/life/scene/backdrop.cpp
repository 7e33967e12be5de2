#include "ui/life/scene/backdrop.h"

#include "ui/life/scene/art.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"

#include <QtMath>

namespace modori::ui {

void LifeBackdrop::paint(QPainter& painter, const LifeViewport& viewport, const life::Grid& grid) {
    const Look look{.canvas = viewport.canvas(),
                    .middle = viewport.middle(),
                    .middleCorner = viewport.rectOf(viewport.middle()).topLeft(),
                    .cellSize = viewport.cellSize(),
                    .hexagonal = viewport.isHexagonal(),
                    .grid = grid,
                    .paper = theme().paper.rgb(),
                    .sharpness = painter.device()->devicePixelRatioF()};
    if (std::exchange(look_, look) != look) {
        const QSizeF exact = look.canvas.size() * look.sharpness;
        if (const QSize size(qCeil(exact.width()), qCeil(exact.height())); size != picture_.size()) {
            picture_ = QPixmap(size);
        }
        picture_.setDevicePixelRatio(look.sharpness);
        QPainter ground(&picture_);
        paintPaper(ground, look.canvas.adjusted(0, 0, 1, 1));
        ground.setRenderHint(QPainter::Antialiasing);
        paintLifeGround(ground, viewport, grid);
    }
    painter.drawPixmap(0, 0, picture_);
}

} // namespace modori::ui
