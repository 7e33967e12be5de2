#pragma once

#include "core/life/rule.h"
#include "ui/life/life_viewport.h"

class QPainter;

namespace modori::ui {

/// The ruled ground, and a bounded board's edges: solid where they are walls, dashed where they are joined.
void paintLifeGround(QPainter& painter, const LifeViewport& viewport, const life::Grid& grid);

/// The way from one set of cells to the next. At `progress` 1 only `now` is seen.
struct LifeChange {
    life::Cells before;
    life::Cells now;
    double progress = 1;
};

/// A cell that will live on is a full tile, and one that is about to die is a paler, round one.
void paintLifeCells(QPainter& painter, const LifeViewport& viewport, const life::Rule& rule, const LifeChange& change);

/// A wash under the cells that a stroke has passed over.
void paintLifeTrail(QPainter& painter, const LifeViewport& viewport, const life::Cells& cells, bool alive);

/// The outline of the cell under the pointer.
void paintLifeCursor(QPainter& painter, const LifeViewport& viewport, life::Cell cell);

/// A few words on a slip of paper, placed within `area`.
void paintLifeLabel(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text, int pixels);

} // namespace modori::ui
