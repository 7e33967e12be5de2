#include "ui/look/cached_layer.h"

#include "ui/look/theme.h"

#include <QPainter>

namespace modori::ui {

void CachedLayer::paint(QPainter& painter, QSize size, const std::function<void(QPainter&)>& paintAfresh) {
    const double ratio = painter.device()->devicePixelRatioF();
    if (picture_.size() != size * ratio || picture_.devicePixelRatio() != ratio) {
        picture_ = QPixmap(size * ratio);
        picture_.setDevicePixelRatio(ratio);
        picture_.fill(theme().paper); // At a fractional scale, painting may not reach the last row and column.
        valid_ = false;
    }
    if (!std::exchange(valid_, true)) {
        QPainter layer(&picture_);
        layer.setRenderHint(QPainter::Antialiasing);
        paintAfresh(layer);
    }
    painter.drawPixmap(0, 0, picture_);
}

} // namespace modori::ui
