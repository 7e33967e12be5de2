#pragma once

#include "ui/timeline/story.h"
#include "ui/timeline/timeline_graph.h"

#include <QSlider>

namespace modori::ui {

/// The cursor as a slider, with the game's graph and marks along it. A press anywhere jumps there, and the board
/// follows the drag. The wheel zooms.
class TimelineSlider : public QSlider {
    Q_OBJECT

public:
    TimelineSlider(Controller& controller, const Story& story, QString gaugeName, bool hasChapters);

    [[nodiscard]] TimelineScale scale() const;
    [[nodiscard]] QPointF positionOf(Step step) const;
    /// A mark draws the pointer to itself from a few pixels away.
    [[nodiscard]] Step stepAt(double x) const;

    void setLogarithmic(bool logarithmic);
    /// Makes room for a line that is longer than the active one.
    void setLongestLine(Step steps);
    /// In place of the usual graph, until it is given nothing.
    void showComparison(std::optional<ComparedGraphs> graphs);
    /// Written above the right end of the graph.
    void setNote(const QString& note);
    /// A factor above 1 zooms in. The step `pivot` stays where it is.
    void zoom(double factor, Step pivot);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void scaleChanged();
    /// The step under the pointer, or nothing once it has left or is dragging.
    void pointed(std::optional<modori::Step> step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { updateGeometry(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Window {
        Step first = 0;
        Step span = 0;
    };

    void follow();
    [[nodiscard]] Step extent() const { return std::max(longestLine_, controller_->session().steps()); }
    [[nodiscard]] QRectF track() const;
    void paintCaptions(QPainter& painter, const TimelineGraph& graph) const;
    void paintMarks(QPainter& painter) const;
    void paintTrack(QPainter& painter) const;
    void paintRuler(QPainter& painter) const;
    void paintGrades(QPainter& painter) const;
    /// The review's, where the cursor is within one, and otherwise the game's own.
    [[nodiscard]] TimelineGraph graph() const;
    /// A QSlider's range is an int, so on a longer line one unit of it stands for 2^shift steps.
    [[nodiscard]] int shift() const;

    Controller* controller_;
    const Story* story_;
    QString gaugeName_;
    QString note_;
    std::optional<Step> computedTo_; ///< While a long computation is on its way to the cursor.
    std::optional<Window> zoomed_;
    std::optional<ComparedGraphs> compared_;
    Step longestLine_ = 0;
    bool hasChapters_;
    bool following_ = false;
    bool logarithmic_ = false;
};

} // namespace modori::ui
