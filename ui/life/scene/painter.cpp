#include "ui/life/scene/painter.h"

#include "ui/life/scene/art.h"
#include "ui/life/scene/captions.h"
#include "ui/life/scene/cell_art.h"
#include "ui/life/scene/cell_sprites.h"
#include "ui/life/states/state_art.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"

#include <QWidget>

namespace modori::ui {
namespace {

void paintLifeGhost(QPainter& painter, const LifeViewport& viewport, const life::Pattern& cells,
                    const life::Area& place) {
    const PainterGuard guard(painter);
    painter.setPen(QPen(theme().muted, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(viewport.rectOf(place) & (viewport.canvas() + (QMarginsF() + spacing::small)));
    painter.setOpacity(0.35);
    paintLifeHeldCells(painter, viewport, cells, place);
}

} // namespace

void LifePainter::growFrom(const life::Pattern& before, Milliseconds time) {
    constexpr double smallestGrowingCell = 8;
    if (viewport_->cellSize() < smallestGrowingCell) {
        finishGrowing();
    } else {
        before_ = before;
        growth_.run(time);
    }
}

void LifePainter::finishGrowing() {
    before_ = {};
    growth_.finish();
}

void LifePainter::compare(const life::Pattern& here, const life::Pattern& there) {
    onlyHere_ = here.without(there);
    onlyThere_ = there.without(here);
}

void LifePainter::paintPicture(QPainter& painter, const life::View& view) const {
    paintLifeGround(painter, *viewport_, view.rule.grid());
    const LifeSketch sketch{view.cells, {}, view.higherPlanes};
    paintLifeStates(painter, *viewport_, sketch, LifeStateLayer::Under);
    paintLifeCells(painter, *viewport_, view, {.now = sketch});
    paintLifeStates(painter, *viewport_, sketch, LifeStateLayer::Over);
    paintLifeDifference(painter, *viewport_, onlyHere_, onlyThere_);
}

void LifePainter::paint(QPainter& painter, const life::View& view, const LifeSketch& sketch,
                        const LifeOverlay& overlay) const {
    if (!overlay.trail.empty()) {
        paintLifeStates(painter, *viewport_, {.higherPlanes = {overlay.trail}}, LifeStateLayer::Under);
    }
    const bool marksInSight = paintLifeStates(painter, *viewport_, sketch, LifeStateLayer::Under);
    if (overlay.ghost) {
        paintLifeGhost(painter, *viewport_, overlay.ghost->cells, overlay.ghost->place);
    }
    if (overlay.stroke != nullptr) {
        paintLifeTrail(painter, *viewport_, overlay.stroke->cells, overlay.stroke->alive);
    }
    const bool lifeInSight = paintLifeCells(
        painter, *viewport_, view, {sketch, before_, growth_.progress(QEasingCurve::OutQuad), overlay.explained});
    if (!overlay.explained) { // The badges would hide the counts.
        paintLifeStates(painter, *viewport_, sketch, LifeStateLayer::Over);
    }
    if (overlay.lifted && overlay.selection) {
        painter.fillRect(viewport_->rectOf(*overlay.selection) & viewport_->canvas(), withAlpha(theme().surface, 0.7));
    }
    if (overlay.held) {
        paintLifeOutline(painter, *viewport_, overlay.held->place, theme().gold);
        paintLifeHeldCells(painter, *viewport_, overlay.held->cells, overlay.held->place);
    } else if (overlay.pointer && overlay.marksPointedCell) {
        paintLifeCursor(painter, *viewport_, viewport_->cellAt(*overlay.pointer));
    }
    if (overlay.selection && !overlay.lifted) {
        paintLifeOutline(painter, *viewport_, *overlay.selection, theme().selection);
    }
    paintSmallPrint(painter, overlay, lifeInSight || marksInSight);
}

void LifePainter::paintSmallPrint(QPainter& painter, const LifeOverlay& overlay, bool lifeInSight) const {
    const QRectF inside = QRectF(board_->rect()) - (QMarginsF() + spacing::small);
    const auto marked = overlay.held ? overlay.held->place : overlay.selection;
    QRectF rest = inside;
    if (const QString readout = lifeReadout(*viewport_, marked, overlay.pointer, board_->locale());
        !readout.isEmpty()) {
        const QRectF slip =
            paintLifeLabel(painter, inside, Qt::AlignBottom | Qt::AlignTrailing, readout, type::caption);
        const double taken = slip.width() + spacing::small;
        rest -= board_->isRightToLeft() ? QMarginsF(taken, 0, 0, 0) : QMarginsF(0, 0, taken, 0);
    }
    const QRectF slip =
        paintLifeLabel(painter, rest, Qt::AlignBottom | Qt::AlignLeading, overlay.caption, type::caption);

    if (overlay.explained) {
        const QRectF above = inside - QMarginsF(0, 0, 0, slip.height() + spacing::tight);
        if (viewport_->cellSize() >= LifeViewport::smallestTile) {
            paintLifeLegend(painter, above, viewport_->cellSize() >= LifeCellSprites::smallestNumberedCell);
        } else {
            paintLifeLabel(painter, above, Qt::AlignBottom | Qt::AlignTrailing, tr("Zoom in to see the neighbours."),
                           type::caption);
        }
    }
    if (!lifeInSight && overlay.stroke == nullptr && !marked && !overlay.whenNoneInSight.isEmpty()) {
        paintLifeLabel(painter, inside, Qt::AlignCenter, overlay.whenNoneInSight, type::body);
    }
}

} // namespace modori::ui
