#pragma once

#include "ui/life/scene/raster.h"
#include "ui/life/scene/viewport.h"

class QPainter;

/// The states beyond empty and alive. Each has a shape of its own as well as a colour.
namespace modori::ui {

/// The empty states lie under the live cells, and the badges of the live ones over them.
enum class LifeStateLayer : std::uint8_t { Under, Over };

/// Returns whether any cell of the layer is in sight.
bool paintLifeStates(QPainter& painter, const LifeViewport& viewport, const LifeSketch& sketch, LifeStateLayer layer);

/// One whole cell, as the palette shows it.
void paintLifeSwatch(QPainter& painter, const QRectF& cell, life::CellState state);

} // namespace modori::ui
