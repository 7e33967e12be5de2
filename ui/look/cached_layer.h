#pragma once

#include <QPixmap>

#include <functional>

namespace modori::ui {

/// An opaque part of a scene that is painted once and then only copied, until it is forgotten or its size changes.
class CachedLayer {
public:
    void paint(QPainter& painter, QSize size, const std::function<void(QPainter&)>& paintAfresh);
    void forget() { valid_ = false; }

private:
    QPixmap picture_;
    bool valid_ = false;
};

} // namespace modori::ui
