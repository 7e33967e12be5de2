#pragma once

#include "ui/board/capabilities.h"
#include "ui/life/controls/actions.h"
#include "ui/life/editing/drawing.h"
#include "ui/life/editing/mover.h"
#include "ui/life/scene/camera.h"

class QKeyEvent;
class QMouseEvent;

namespace modori::ui {

/// The pointer and the keyboard's cursor, and what the chosen tool does with them: draw, select, pan or put down.
class LifeInput : public QObject {
    Q_OBJECT

public:
    /// All of these must outlive it.
    LifeInput(QWidget* board, const LifeActions& actions, LifeCamera& camera, LifeEditor& editor, LifeMover& mover,
              LifeDrawing& drawing, const RunControl& run);

    [[nodiscard]] const std::optional<QPointF>& pointer() const { return pointer_; }
    /// The cell under the pointer, or else the one in the middle. The pattern in hand is centred on it.
    [[nodiscard]] life::Cell aim() const { return viewport().cellAt(pointer_.value_or(viewport().centre())); }
    [[nodiscard]] bool isDragging() const { return dragButton_ != Qt::NoButton; }
    /// Whether the pattern in hand is being dragged in from outside the board.
    [[nodiscard]] bool isCarrying() const { return carrying_; }

    void press(const QMouseEvent& event);
    void move(QPointF pointer);
    void release(const QMouseEvent& event);
    void leave();
    /// False for a key that means nothing here.
    bool pressKey(const QKeyEvent& event);
    /// An arrow that is held down moves the selection in one step, when it comes up.
    void releaseKey(const QKeyEvent& event);
    void cancelDrag();
    /// Puts the keyboard's cursor in the middle of the view.
    void aimByKeys();

    /// A drag that began outside the board, at a point of the screen.
    void carry(const life::PatternFile& pattern, QPoint global);
    void drop(QPoint global);

signals:
    void strokeBegan();
    void moveMade(const modori::life::Move& move);
    void aimedByKeys();
    void remarked(const QString& text);

private:
    struct Arrow {
        QPoint direction;
        QAction* pan;
        QAction* aim;
    };

    [[nodiscard]] const LifeViewport& viewport() const { return camera_->viewport(); }
    [[nodiscard]] bool canDraw() const { return viewport().cellSize() >= 1; }
    /// False if the point is off the board.
    bool pointAt(QPoint global);
    void putDown(bool keepHolding);
    void selectToAim();
    /// False for any other key.
    bool pressArrow(const QKeyEvent& event);
    void nudge(QPoint cells);
    [[nodiscard]] bool canGrab() const;
    void useToolByKeys();
    void showCursor();

    QWidget* board_;
    const LifeActions* actions_;
    LifeCamera* camera_;
    LifeEditor* editor_;
    LifeMover* mover_;
    LifeDrawing* drawing_;
    const RunControl* run_;
    QList<Arrow> arrows_;

    std::optional<QPointF> pointer_;
    bool carrying_ = false;
    Qt::MouseButton dragButton_ = Qt::NoButton; ///< It draws a stroke, selects, moves by a grip, or pans.
    std::optional<life::Cell> anchor_;
    std::optional<life::Cell> grip_; ///< The cell by which the selection is being dragged.
};

} // namespace modori::ui
