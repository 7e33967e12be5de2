#pragma once

#include "core/timeline/record_book.h"

#include <QWidget>

namespace modori::ui {

/// One kind of setup's results in the order of time: a dot for each clean one, a ring for each with help, and a line
/// for the best clean result so far.
class RecordsChart : public QWidget {
    Q_OBJECT

public:
    RecordsChart();

    /// It must outlive the chart.
    void plot(const Records& records);
    [[nodiscard]] QPointF positionOf(std::size_t entry) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRectF area() const;
    [[nodiscard]] double heightOf(std::int64_t score) const;
    void paintAxes(QPainter& painter) const;

    const Records* records_ = nullptr;
    std::int64_t lowest_ = 0;
    std::int64_t highest_ = 1;
};

} // namespace modori::ui
