#include "ui/life/scene/painter.h"

#include "ui/life/scene/art.h"
#include "ui/life/scene/captions.h"
#include "ui/life/scene/cell_art.h"
#include "ui/life/scene/cell_sprites.h"
#include "ui/life/states/state_art.h"
#include "ui/life/states/state_colours.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"

#include <QWidget>

namespace modori::ui {
namespace {

void paintHeld(QPainter& painter, const LifeViewport& viewport, const LifeOverlay::Held& held,
               const life::Family* family) {
    const LifeViewport fromCorner = viewport.countedFrom({held.place.left, held.place.top});
    const life::Area place{0, 0, held.place.width() - 1, held.place.height() - 1};
    const LifeSketch sketch{.planes = held.cells.planes()};
    const PainterGuard guard(painter);
    if (!isShownByColour(family)) {
        paintLifeMarks(painter, fromCorner, sketch, LifeStateLayer::Under);
        paintLifeHeldCells(painter, fromCorner, held.cells.plane(0), place);
        paintLifeMarks(painter, fromCorner, sketch, LifeStateLayer::Over);
    } else if (canPaintLifeColours(fromCorner, sketch)) {
        painter.setOpacity(0.7 * painter.opacity());
        paintLifeColours(painter, fromCorner, sketch, *family, false);
    } else {
        paintLifeHeldCells(painter, fromCorner, held.cells.occupied(), place);
    }
}

void paintLifeGhost(QPainter& painter, const LifeViewport& viewport, const LifeOverlay::Held& ghost,
                    const life::Family* family) {
    const life::Area& place = ghost.place;
    const PainterGuard guard(painter);
    painter.setPen(QPen(theme().muted, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    if (const auto shown = life::overlap(place, viewport.areaIn(viewport.canvas() + (QMarginsF() + spacing::small)))) {
        painter.drawPolygon(viewport.slant().map(viewport.rectOf(*shown)));
    }
    painter.setOpacity(0.35);
    paintHeld(painter, viewport, ghost, family);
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

// History's trails would differ wherever the two have ever differed, so there only the live cells count.
void LifePainter::compare(const life::View& here, const life::View& there) {
    onlyThere_ = there.cells.without(here.cells);
    onlyHere_ = isShownByColour(here.family.get())
                    ? life::statesOf(here).differingFrom(life::statesOf(there)).without(onlyThere_)
                    : here.cells.without(there.cells);
}

bool LifePainter::paintCells(QPainter& painter, const life::View& view, const LifeScene& scene) const {
    if (isShownByColour(view.family.get())) {
        return canPaintLifeColours(*viewport_, scene.now)
                   ? paintLifeColours(painter, *viewport_, scene.now, *view.family, scene.explained)
                   : paintLifeCells(painter, *viewport_, view, scene);
    }
    const bool marksInSight = paintLifeMarks(painter, *viewport_, scene.now, LifeStateLayer::Under);
    const bool lifeInSight = paintLifeCells(painter, *viewport_, view, scene);
    if (!scene.explained) { // The badges would hide the counts.
        paintLifeMarks(painter, *viewport_, scene.now, LifeStateLayer::Over);
    }
    return lifeInSight || marksInSight;
}

void LifePainter::paintPicture(QPainter& painter, const life::View& view) const {
    paintLifeGround(painter, *viewport_, view.rule.grid());
    {
        // Among many colours, vermilion would not stand out.
        const PainterGuard guard(painter);
        painter.setOpacity(isShownByColour(view.family.get()) && !(onlyHere_.empty() && onlyThere_.empty()) ? 0.35 : 1);
        paintCells(painter, view, {.now = {view.cells, {}, view.planes}});
    }
    paintLifeDifference(painter, *viewport_, onlyHere_, onlyThere_);
}

void LifePainter::paint(QPainter& painter, const life::View& view, const LifeSketch& sketch,
                        const LifeOverlay& overlay) const {
    if (!overlay.trail.empty()) {
        paintLifeMarks(painter, *viewport_, {.planes = {{}, overlay.trail}}, LifeStateLayer::Under);
    }
    if (overlay.ghost) {
        paintLifeGhost(painter, *viewport_, *overlay.ghost, view.family.get());
    }
    if (overlay.stroke != nullptr) {
        paintLifeTrail(painter, *viewport_, overlay.stroke->cells, overlay.stroke->alive);
    }
    const bool lifeInSight =
        paintCells(painter, view, {sketch, before_, growth_.progress(QEasingCurve::OutQuad), overlay.explained});
    if (const auto left = overlay.lifted && overlay.selection ? life::overlap(*overlay.selection, viewport_->visible())
                                                              : std::nullopt) {
        const PainterGuard guard(painter);
        painter.setTransform(viewport_->slant(), true);
        painter.fillRect(viewport_->rectOf(*left), withAlpha(theme().surface, 0.7));
    }
    if (overlay.held) {
        paintLifeOutline(painter, *viewport_, overlay.held->place, theme().gold);
        paintHeld(painter, *viewport_, *overlay.held, view.family.get());
    } else if (overlay.pointer && overlay.marksPointedCell) {
        paintLifeCursor(painter, *viewport_, viewport_->cellAt(*overlay.pointer));
    }
    if (overlay.selection && !overlay.lifted) {
        paintLifeOutline(painter, *viewport_, *overlay.selection, theme().selection);
    }
    paintSmallPrint(painter, overlay, lifeInSight, isShownByColour(view.family.get()));
}

void LifePainter::paintSmallPrint(QPainter& painter, const LifeOverlay& overlay, bool lifeInSight,
                                  bool byColour) const {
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
        const bool numbered = viewport_->cellSize() >= LifeCellSprites::smallestNumberedCell;
        if (byColour) {
            paintLifeLabel(painter, above, Qt::AlignBottom | Qt::AlignTrailing,
                           numbered ? tr("Each cell shows its state.") : tr("Zoom in to see the states' numbers."),
                           type::caption);
        } else if (viewport_->cellSize() >= LifeViewport::smallestTile) {
            paintLifeLegend(painter, above, numbered);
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
