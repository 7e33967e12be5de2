#include "ui/timeline/branch_graph.h"

#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/look/zoom.h"
#include "ui/timeline/timeline_graph.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainterPath>
#include <QStyledItemDelegate>

namespace modori::ui {
namespace {

constexpr int lineNameWidth = 176;

class LineNameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(option.rect.left() + spacing::tight, option.rect.top(), zoomed(lineNameWidth + 60),
                            option.rect.height());
    }
};

} // namespace

BranchGraph::BranchGraph(Controller& controller, LinesModel& lines, TimelineSlider& slider)
    : controller_(&controller), lines_(&lines), slider_(&slider) {
    setObjectName("branchGraph");
    setAccessibleName(tr("Lines"));
    QTableView::setModel(&lines);
    setItemDelegate(new LineNameDelegate(this));
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(rowHeight);
    verticalHeader()->setDefaultSectionSize(rowHeight);
    connect(&slider, &TimelineSlider::scaleChanged, viewport(), qOverload<>(&QWidget::update));
}

int BranchGraph::sliderLeft() const {
    return viewport()->mapFrom(window(), slider_->mapTo(window(), QPoint())).x();
}

QPointF BranchGraph::positionOf(int row, Step step) const {
    return {sliderLeft() + slider_->positionOf(step).x(), ((row + 0.5) * zoomed(rowHeight)) - verticalOffset()};
}

std::optional<std::pair<int, Step>> BranchGraph::spotAt(QPoint point) const {
    const int row = rowAt(point.y());
    if (row < 0) {
        return std::nullopt;
    }
    const TreeLine& line = lines_->lines()[row];
    const bool onLine = point.x() >= std::max<double>(sliderLeft(), positionOf(row, line.fork).x() - spacing::small);
    const Step first = std::min(line.end, line.fork + (row > 0 ? 1 : 0));
    return onLine
               ? std::optional(std::pair(row, std::clamp(slider_->stepAt(point.x() - sliderLeft()), first, line.end)))
               : std::nullopt;
}

// A line drops from its parent's row, and turns into its own. Even one that is too short for the scale gets its bend.
QPainterPath BranchGraph::pathOf(int row, Step until) const {
    const TreeLine& line = lines_->lines()[row];
    const QPointF corner = positionOf(row, line.fork);
    const double bend = row > 0 ? zoomed(7) : 0;
    QPainterPath path(QPointF(corner.x(), std::max(-10.0, positionOf(static_cast<int>(line.parent), 0).y())));
    path.lineTo(corner - QPointF(0, bend));
    path.quadTo(corner, corner + QPointF(bend, 0));
    path.lineTo(std::max(corner.x() + bend, positionOf(row, until).x()), corner.y());
    return path;
}

void BranchGraph::paintNames(QPainter& painter, int firstRow, int lastRow) const {
    const Session& game = controller_->session();
    const auto live = game.rewindsLeft() ? std::optional(liveEndOf(game.history(), game.protagonist())) : std::nullopt;
    for (int row = firstRow; row <= lastRow; ++row) {
        const QRect area = visualRect(lines_->index(row)).adjusted(spacing::tight, 1, -spacing::tight, -1);
        if (row == currentIndex().row()) {
            painter.setPen(hasFocus() ? QPen(theme().ink, 1.5) : QPen(Qt::NoPen));
            painter.setBrush(theme().wash);
            painter.drawRoundedRect(area, 6, 6);
        }
        const TreeLine& line = lines_->lines()[row];
        const QString plain = row == 0 ? tr("%1 (main)") : QStringLiteral("%1");
        const QString inPlay = row == 0 ? tr("%1 (main, in play)") : tr("%1 (in play)");
        const QString name = (line.tip() == live ? inPlay : plain).arg(LinesModel::nameOf(line));
        painter.setFont(textFont(zoomed(type::body - 1), row == lines_->activeRow() ? QFont::Bold : QFont::Normal));
        painter.setPen(row == lines_->activeRow() ? theme().accent : theme().ink);
        painter.drawText(area.adjusted(zoomed(spacing::small), 0, 0, 0), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(name, Qt::ElideMiddle, zoomed(lineNameWidth)));
        painter.setFont(textFont(zoomed(type::caption)));
        painter.setPen(theme().muted);
        painter.drawText(area.adjusted(0, 0, -zoomed(spacing::small), 0), Qt::AlignVCenter | Qt::AlignRight,
                         lines_->resultOf(line));
    }
}

void BranchGraph::paintLines(QPainter& painter, int firstRow, int lastRow) const {
    const std::vector<TreeLine>& lines = lines_->lines();
    const QColor colour = mixed(theme().surface, theme().selection, 0.75);
    // Lines further down pass through on their way from a parent above. Many may share a column.
    QList<QLine> passing;
    int lastColumn = std::numeric_limits<int>::min();
    for (auto row = static_cast<std::size_t>(lastRow) + 1; row < lines.size(); ++row) {
        if (std::cmp_less_equal(lines[row].parent, lastRow)) {
            const QPoint top = positionOf(static_cast<int>(lines[row].parent), lines[row].fork).toPoint();
            if (std::abs(static_cast<qint64>(top.x()) - lastColumn) > 3) {
                passing.append({top.x(), std::max(0, top.y()), top.x(), height()});
                lastColumn = top.x();
            }
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(theme().faint, 0));
    painter.drawLines(passing);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = firstRow; row <= lastRow; ++row) {
        const QPainterPath path = pathOf(row, lines[row].end);
        painter.strokePath(path, QPen(colour, zoomed(row == 0 ? 3 : 2), Qt::SolidLine, Qt::RoundCap));
        painter.setPen(QPen(colour, zoomed(2)));
        painter.setBrush(theme().surface);
        painter.drawEllipse(path.currentPosition(), zoomed(3.5), zoomed(3.5));
    }
}

void BranchGraph::paintActiveLine(QPainter& painter) const {
    const std::vector<TreeLine>& lines = lines_->lines();
    const Step cursor = controller_->session().step();
    std::optional<QPointF> handle;
    Step until = controller_->session().steps();
    for (int row = lines_->activeRow();; until = lines[row].fork, row = static_cast<int>(lines[row].parent)) {
        const QPainterPath path = pathOf(row, until);
        if (path.controlPointRect().top() < height() && path.controlPointRect().bottom() > 0) {
            painter.strokePath(path, QPen(theme().accent, zoomed(3), Qt::SolidLine, Qt::RoundCap));
        }
        if (!handle && (cursor > lines[row].fork || row == 0)) {
            handle = pathOf(row, cursor).currentPosition();
        }
        if (row == 0) {
            break;
        }
    }
    painter.setPen(QPen(theme().surface, 2));
    painter.setBrush(theme().accent);
    painter.drawEllipse(handle.value_or(QPointF()), zoomed(7), zoomed(7));
}

void BranchGraph::paintEvent(QPaintEvent* /*event*/) {
    if (lines_->rowCount() == 0) {
        return;
    }
    const int firstRow = std::max(0, rowAt(0));
    const int lastRow = std::min(lines_->rowCount() - 1, firstRow + (viewport()->height() / zoomed(rowHeight)) + 1);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    paintNames(painter, firstRow, lastRow);
    if (lines_->rowCount() == 1 && lines_->stubCount() == 0) {
        painter.drawText(viewport()->rect().adjusted(0, zoomed(rowHeight), 0, 0), Qt::AlignCenter,
                         tr("Go back and make another move, and a new line begins. The old one stays here."));
    }
    painter.setClipRect(sliderLeft(), 0, slider_->width() + zoomed(spacing::small), height());
    paintLines(painter, firstRow, lastRow);
    for (const auto& [row, step] : lines_->bookmarks()) {
        paintTimelineMark(painter, TimelineMark::Kind::Bookmark, positionOf(row, step) + QPointF(0, zoomed(11)));
    }
    paintActiveLine(painter);
}

void BranchGraph::mousePressEvent(QMouseEvent* event) {
    QTableView::mousePressEvent(event);
    if (const auto spot = spotAt(event->pos()); spot && event->button() == Qt::LeftButton) {
        emit pointed(std::nullopt, {});
        controller_->switchLine(lines_->lines()[spot->first].tip(), spot->second);
    }
}

void BranchGraph::mouseMoveEvent(QMouseEvent* event) {
    const auto spot = spotAt(event->pos());
    viewport()->setCursor(spot ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!spot) {
        emit pointed(std::nullopt, {});
    } else if (const Place tip = lines_->lines()[spot->first].tip(); event->buttons().testFlag(Qt::LeftButton)) {
        controller_->switchLine(tip, spot->second);
    } else {
        emit pointed(placeOnWayTo(controller_->session().history(), tip, spot->second),
                     {event->pos().x(), rowViewportPosition(spot->first)});
    }
}

void BranchGraph::keyPressEvent(QKeyEvent* event) {
    if (state() != EditingState && currentIndex().isValid() &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        const TreeLine& line = lines_->lines()[currentIndex().row()];
        controller_->switchLine(line.tip(), line.end);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void BranchGraph::leaveEvent(QEvent* /*event*/) {
    emit pointed(std::nullopt, {});
}

} // namespace modori::ui
