#pragma once

#include "ui/life/scene/raster.h"
#include "ui/life/scene/viewport.h"

class QPainter;

/// Cells at every scale: tiles close to, and specks from afar. All of it takes time by the pixel, not by the cell.
namespace modori::ui {

struct LifeScene {
    LifeSketch now;
    life::Pattern before; ///< What `now` is growing out of. At `progress` 1 it is gone.
    double progress = 1;
    bool explained = false; ///< Whether each cell shows its neighbours and its fate.
};

/// `view` gives the rule and the generation. Returns whether any live cell is in sight.
bool paintLifeCells(QPainter& painter, const LifeViewport& viewport, const life::View& view, const LifeScene& scene);

/// Cells that live only on this board are vermilion. Those that live only on the other are rings, or from afar pale.
void paintLifeDifference(QPainter& painter, const LifeViewport& viewport, const life::Pattern& onlyHere,
                         const life::Pattern& onlyThere);

/// A pattern that is not on the board yet. `place` is the box that it comes in.
void paintLifeHeldCells(QPainter& painter, const LifeViewport& viewport, const life::Pattern& cells,
                        const life::Area& place);

/// The key to an explained scene, at the foot of `area` on its trailing side. Unless `numbered`, it says how to see the
/// counts.
void paintLifeLegend(QPainter& painter, const QRectF& area, bool numbered);

} // namespace modori::ui
