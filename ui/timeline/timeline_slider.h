#pragma once

#include "ui/play/controller.h"

#include <QSlider>

namespace modori::ui {

/// The cursor as a slider, with a mark at each fork. A press anywhere jumps there, and the board follows the drag.
class TimelineSlider : public QSlider {
    Q_OBJECT

public:
    explicit TimelineSlider(Controller& controller);

    [[nodiscard]] QPointF positionOf(Step step) const;
    [[nodiscard]] QSize sizeHint() const override { return {240, 40}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {80, 40}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void follow();
    [[nodiscard]] QRectF track() const;
    [[nodiscard]] Step stepAt(double x) const;
    /// A QSlider's range is an int, so on a longer line one unit of it stands for 2^shift steps.
    [[nodiscard]] int shift() const;

    Controller* controller_;
    bool following_ = false;
};

} // namespace modori::ui
