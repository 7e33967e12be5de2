#pragma once

#include "core/life/grid.h"
#include "ui/life/scene/viewport.h"

#include <QPainterPath>

class QColor;
class QImage;
class QPainter;

namespace modori::ui {

/// The ruled ground, and a bounded board's edges: solid where they are walls, dashed where they are joined.
void paintLifeGround(QPainter& painter, const LifeViewport& viewport, const life::Grid& grid);

/// A rounded square, or a hexagon that is as wide as `cell` and somewhat taller. `radius` is a share of its width.
QPainterPath lifeCellShape(const QRectF& cell, bool hexagonal, double radius);

/// A picture with a pixel for each of these cells, or for each block of them, from `first` on.
void paintLifeSpecks(QPainter& painter, const LifeViewport& viewport, life::Cell first, const QImage& specks);

/// A wash under the cells that a stroke has passed over.
void paintLifeTrail(QPainter& painter, const LifeViewport& viewport, const life::Cells& cells, bool alive);

/// The outline of the cell under the pointer.
void paintLifeCursor(QPainter& painter, const LifeViewport& viewport, life::Cell cell);

/// A tinted frame around a selection, or around a pattern that is about to be put down.
void paintLifeOutline(QPainter& painter, const LifeViewport& viewport, const life::Area& area, const QColor& colour);

/// A few words on a slip of paper, placed within `area` and cut to its width. Returns where the slip is.
QRectF paintLifeLabel(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text, int pixels);

} // namespace modori::ui
