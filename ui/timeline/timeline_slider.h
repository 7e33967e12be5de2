#pragma once

#include "ui/play/controller.h"
#include "ui/timeline/timeline_scale.h"

#include <QSlider>

namespace modori::ui {

/// The cursor as a slider, with a mark at each fork. A press anywhere jumps there, and the board follows the drag.
/// A simulation's has the graph of its gauge along it.
class TimelineSlider : public QSlider {
    Q_OBJECT

public:
    TimelineSlider(Controller& controller, QString gaugeName);

    [[nodiscard]] QPointF positionOf(Step step) const;
    void setLogarithmic(bool logarithmic);
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {80, hasGraph() ? 62 : 40}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void follow();
    [[nodiscard]] QRectF track() const;
    [[nodiscard]] TimelineScale scale() const { return {controller_->session().steps(), logarithmic_}; }
    [[nodiscard]] bool hasGraph() const { return controller_->session().rules().isSimulation(); }
    void paintGraph(QPainter& painter) const;
    void paintTrack(QPainter& painter) const;
    /// A QSlider's range is an int, so on a longer line one unit of it stands for 2^shift steps.
    [[nodiscard]] int shift() const;

    Controller* controller_;
    QString gaugeName_;
    std::optional<Step> computedTo_; ///< While a long computation is on its way to the cursor.
    bool following_ = false;
    bool logarithmic_ = false;
};

} // namespace modori::ui
