#include "ui/timeline/move_list.h"

#include "ui/look/paint.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"

#include <QCache>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStaticText>
#include <QStyledItemDelegate>
#include <QtMath>

namespace modori::ui {
namespace {

/// Seats 1 to 4 are a dot, a ring, a diamond and its outline.
void paintSeatMark(QPainter& painter, int seat, QPointF centre, const QColor& colour) {
    painter.setBrush(seat % 2 == 1 ? QBrush(colour) : Qt::NoBrush);
    if (seat <= 2) {
        painter.drawEllipse(centre, 3, 3);
    } else {
        painter.drawPolygon(QPolygonF({{0, -4}, {4, 0}, {0, 4}, {-4, 0}}).translated(centre));
    }
}

class MoveDelegate : public QStyledItemDelegate {
public:
    MoveDelegate(const MoveListModel& moves, QObject* parent) : QStyledItemDelegate(parent), moves_(&moves) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int cursorRow = moves_->cursorIndex().row();
        const bool current = index.row() == cursorRow;
        const bool future = index.row() > cursorRow;
        const QColor quiet = current ? theme().onSelection : theme().muted;
        const PainterGuard guard(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        QRect area = zoomInto(*painter, option.rect).adjusted(spacing::tight, 1, -spacing::tight, -1);
        if (current || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(current ? theme().selection : theme().wash);
            painter->drawRoundedRect(area, 6, 6);
        }

        const QString step = option.locale.toString(index.data(MoveListModel::NumberRole).toULongLong());
        painter->setFont(figureFont(type::caption));
        const QStaticText& number = laidOut(step, *painter, unlimited);
        const int stepWidth = std::max(24, qCeil(number.size().width()) + spacing::small);
        painter->setPen(quiet);
        painter->drawStaticText(QPointF(area.left() + stepWidth - number.size().width(),
                                        QRectF(area).center().y() - (number.size().height() / 2)),
                                number);
        area.setLeft(area.left() + stepWidth + spacing::small);

        if (const int seat = index.data(MoveListModel::SeatRole).toInt(); seat > 0) {
            paintSeatMark(*painter, seat, QPointF(area.left() + 3, QRectF(area).center().y()), quiet);
            area.setLeft(area.left() + 12);
        }
        if (const auto grade = index.data(Qt::DecorationRole).value<QIcon>(); !grade.isNull()) {
            const QRect badge(area.right() - 20, area.center().y() - 8, 17, 17);
            grade.paint(painter, badge);
            area.setRight(badge.left() - 2);
        }
        for (const auto& [role, icon] :
             {std::pair(MoveListModel::ForkRole, "fork"), {MoveListModel::BookmarkRole, "bookmark"}}) {
            if (index.data(role).toBool()) {
                const QRect badge(area.right() - 20, area.center().y() - 8, 16, 16);
                themedIcon(icon, current ? Emphasis::Primary : Emphasis::Plain).paint(painter, badge);
                area.setRight(badge.left());
            }
        }

        // What is too long for one line gets two, in smaller type.
        const QString text = index.data().toString();
        QFont font = textFont(type::body - 1);
        font.setItalic(future);
        painter->setFont(font);
        if (laidOut(text, *painter, unlimited).size().width() > area.width() - 2) {
            font.setPixelSize(type::caption - 1);
            painter->setFont(font);
        }
        painter->setPen(current || future ? quiet : theme().ink);
        const QStaticText& label = laidOut(text, *painter, area.width() - 2);
        painter->drawStaticText(QPointF(area.left(), QRectF(area).center().y() - (label.size().height() / 2)), label);
    }

private:
    static constexpr int unlimited = 10000;

    /// Shaping text is most of what a row costs, and most rows say what another has said.
    const QStaticText& laidOut(const QString& text, const QPainter& painter, int width) const {
        const QString key =
            QStringLiteral("%1 %2 ").arg(painter.font().italic() ? -width : width).arg(painter.font().pixelSize()) +
            text;
        if (!texts_.contains(key)) {
            auto* made = new QStaticText(text);
            made->setTextFormat(Qt::PlainText);
            made->prepare({}, painter.font());
            if (made->size().width() > width) {
                made->setText(painter.fontMetrics().elidedText(text, Qt::ElideRight, width * 7 / 4));
                made->setTextWidth(width);
                made->prepare({}, painter.font());
            }
            texts_.insert(key, made);
        }
        return *texts_[key];
    }

    mutable QCache<QString, QStaticText> texts_{500};
    const MoveListModel* moves_;
};

} // namespace

MoveList::MoveList(Controller& controller, const Reviewer& reviewer)
    : controller_(&controller), moves_(new MoveListModel(controller, reviewer, this)) {
    setWindowTitle(tr("Moves"));
    setAccessibleName(windowTitle());
    QTableView::setModel(moves_);
    setItemDelegate(new MoveDelegate(*moves_, this));
    setSelectionMode(NoSelection); // The delegate marks the cursor, and the style would paint a selection behind it.
    setShowGrid(false);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(0, spacing::tight, 0, 0);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(30);
    connect(&controller, &Controller::timelineChanged, this, &MoveList::follow);
    connect(&controller, &Controller::treeChanged, viewport(), qOverload<>(&QWidget::update));
    follow();
}

void MoveList::follow() {
    const QScopedValueRollback guard(following_, true);
    setCurrentIndex(moves_->cursorIndex());
    viewport()->update();
}

void MoveList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (!following_ && current.isValid() && current != moves_->cursorIndex()) {
        controller_->seek(current.data(MoveListModel::StepRole).toULongLong());
    }
}

void MoveList::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    scrollTo(currentIndex());
}

void MoveList::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    scrollTo(currentIndex());
}

} // namespace modori::ui
