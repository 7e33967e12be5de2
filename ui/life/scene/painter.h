#pragma once

#include "ui/life/scene/backdrop.h"
#include "ui/life/scene/cell_art.h"
#include "ui/look/motion.h"

#include <QCoreApplication>

namespace modori::ui {

/// What the player's work adds to the cells.
struct LifeOverlay {
    struct Held {
        life::CellStates cells; ///< Counted from the corner of `place`.
        life::Area place;
    };

    const life::Stroke* stroke = nullptr; ///< That is being drawn.
    std::optional<Held> held;
    std::optional<life::Area> selection;
    std::optional<Held> ghost; ///< Where the selection was before it was moved.
    bool lifted = false;       ///< Whether `held` is the selection, on its way elsewhere.
    std::optional<QPointF> pointer;
    bool marksPointedCell = false;
    bool explained = false; ///< Whether each cell shows its neighbours and its fate.
    life::Pattern trail;
    QString caption;
    QString whenNoneInSight; ///< What to do about a view without a live cell.
};

/// Paints a generation as it grows out of the one before, or as it differs from another.
class LifePainter {
    Q_DECLARE_TR_FUNCTIONS(LifePainter)

public:
    /// `viewport` must outlive this.
    LifePainter(QWidget* board, const LifeViewport& viewport) : board_(board), viewport_(&viewport), growth_(board) {}

    /// Cells that are too small to show it do not grow.
    void growFrom(const life::Pattern& before, Milliseconds time);
    void finishGrowing();

    void compare(const life::View& here, const life::View& there);
    /// Empty unless it has compared.
    [[nodiscard]] const life::Pattern& onlyHere() const { return onlyHere_; }

    void paintBackdrop(QPainter& painter, const life::Grid& grid) { backdrop_.paint(painter, *viewport_, grid); }
    /// Over the backdrop.
    void paint(QPainter& painter, const life::View& view, const LifeSketch& sketch, const LifeOverlay& overlay) const;
    /// With its own ground, and without small print.
    void paintPicture(QPainter& painter, const life::View& view) const;

private:
    /// Returns whether any live cell is in sight.
    bool paintCells(QPainter& painter, const life::View& view, const LifeScene& scene) const;
    void paintSmallPrint(QPainter& painter, const LifeOverlay& overlay, bool lifeInSight, bool byColour) const;

    QWidget* board_;
    const LifeViewport* viewport_;
    LifeBackdrop backdrop_;
    life::Pattern onlyHere_;
    life::Pattern onlyThere_;
    life::Pattern before_;
    Tween growth_;
};

} // namespace modori::ui
