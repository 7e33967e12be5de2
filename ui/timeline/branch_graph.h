#pragma once

#include "ui/timeline/lines_model.h"
#include "ui/timeline/timeline_slider.h"

#include <QTableView>

namespace modori::ui {

/// The lines as a graph: a row for each, drawn on the slider's own scale and joined where they fork.
/// A click on a line goes there; a click on its name only selects it.
class BranchGraph : public QTableView {
    Q_OBJECT

public:
    static constexpr int rowHeight = 24;

    BranchGraph(Controller& controller, LinesModel& lines, TimelineSlider& slider);

    /// In the viewport.
    [[nodiscard]] QPointF positionOf(int row, Step step) const;
    void keyboardSearch(const QString& /*search*/) override {}

signals:
    /// The place under the pointer, if any, and the point of the viewport above which to show it.
    void pointed(std::optional<modori::Place> place, QPoint foot);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// The slider's left edge, in the viewport.
    [[nodiscard]] int sliderLeft() const;
    /// The row and step that a point of the graph stands for.
    [[nodiscard]] std::optional<std::pair<int, Step>> spotAt(QPoint point) const;
    void paintNames(QPainter& painter, int firstRow, int lastRow) const;
    void paintLines(QPainter& painter, int firstRow, int lastRow) const;
    void paintActiveLine(QPainter& painter) const;
    [[nodiscard]] QPainterPath pathOf(int row, Step until) const;

    Controller* controller_;
    LinesModel* lines_;
    TimelineSlider* slider_;
};

} // namespace modori::ui
