#pragma once

#include "ui/life/scene/raster.h"
#include "ui/life/scene/viewport.h"

class QPainter;

namespace modori::ui {

/// History's empty states lie under the live cells, and the badges of its live ones over them. Each has a shape of its
/// own as well as a colour.
enum class LifeStateLayer : std::uint8_t { Under, Over };

/// Returns whether any cell of the layer is in sight.
bool paintLifeMarks(QPainter& painter, const LifeViewport& viewport, const LifeSketch& sketch, LifeStateLayer layer);

/// False from so far away that there are too many cells in sight to look at each.
bool canPaintLifeColours(const LifeViewport& viewport, const LifeSketch& sketch);

/// The cells of any other family, each in the colour of its state, and with its number if it is `numbered` and large
/// enough. Returns whether any is in sight.
bool paintLifeColours(QPainter& painter, const LifeViewport& viewport, const LifeSketch& sketch,
                      const life::Family& family, bool numbered);

/// One whole cell, as the palette shows it.
void paintLifeSwatch(QPainter& painter, const QRectF& cell, const life::Family& family, life::CellState state,
                     bool hexagonal);

} // namespace modori::ui
