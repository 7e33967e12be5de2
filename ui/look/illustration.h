#pragma once

#include <functional>

class QPainter;
class QRectF;

namespace modori::ui {

/// A picture that paints itself into a rectangle of any size and shape.
using Illustration = std::function<void(QPainter& painter, const QRectF& area)>;

} // namespace modori::ui
