#include "ui/life/states/state_palette.h"

#include "ui/life/states/state_art.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QScrollBar>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace modori::ui {

/// A row is a cell, its number, and its name if there is room.
class LifeStatePalette::Swatches : public QStyledItemDelegate {
public:
    static constexpr int rowHeight = 27;
    static constexpr int nameStart = 54;

    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {1, zoomed(rowHeight)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PainterGuard guard(*painter);
        const QRectF row = zoomInto(*painter, option.rect);
        const auto state = static_cast<life::CellState>(index.row() + 1);
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        if (chosen) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(QPen(theme().selection, option.state.testFlag(QStyle::State_HasFocus) ? 2.5 : 1.2));
            painter->setBrush(withAlpha(theme().selection, 0.1));
            painter->drawRoundedRect(row - (QMarginsF() + 1.5), 6, 6);
        }
        paintLifeSwatch(*painter, QRectF(row.left() + 6, row.center().y() - 9, 18, 18), *family, state, hexagonal);
        painter->setPen(theme().ink);
        painter->setFont(textFont(type::caption, chosen ? QFont::DemiBold : QFont::Normal));
        painter->drawText(QRectF(row.left() + 25, row.top(), nameStart - 29, row.height()), Qt::AlignCenter,
                          QString::number(state));
        const QRectF name = row - QMarginsF(nameStart, 0, 4, 0);
        if (name.width() > 0) {
            painter->drawText(
                name, Qt::AlignVCenter,
                painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, qRound(name.width())));
        }
    }

    std::shared_ptr<const life::Family> family; ///< Null while there is nothing to offer.
    bool hexagonal = false;
};

LifeStatePalette::LifeStatePalette(QWidget* board)
    : LifeCard(board), list_(new QListWidget), swatches_(new Swatches(this)) {
    list_->setAccessibleName(tr("State to draw"));
    list_->setItemDelegate(swatches_);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setStyleSheet("QListWidget { background: transparent; border: none; padding: 0; }");
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(QMargins() + (spacing::tight + 1));
    column->addWidget(list_);
    connect(list_, &QListWidget::currentRowChanged, this, &LifeStatePalette::choose);
    for (int row = 0; row < 9; ++row) {
        connect(new QShortcut(QKeySequence(QString::number(row + 1)), this), &QShortcut::activated, this, [this, row] {
            if (row == list_->currentRow()) {
                choose(row);
            } else if (row < list_->count()) {
                list_->setCurrentRow(row);
            }
        });
    }
    hide();
}

void LifeStatePalette::offer(const life::AnyRule& rule) {
    const auto family = rule.stateCount() > 2 ? rule.family : nullptr;
    if (std::exchange(swatches_->family, family) == family) {
        return;
    }
    swatches_->hexagonal = rule.isHexagonal();
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (unsigned state = 1; family && state < family->stateCount(); ++state) {
        const QString name = translated(family->nameOf(static_cast<life::CellState>(state))).left(200);
        (new QListWidgetItem(name, list_))
            ->setToolTip(plainToolTip(state <= 9 ? tr("%1 (%2)").arg(name, QString::number(state)) : name));
    }
    list_->setCurrentRow(0);
    setVisible(family != nullptr);
}

void LifeStatePalette::choose(int row) {
    if (row >= 0) {
        emit chosen(static_cast<life::CellState>(row + 1), list_->item(row)->text());
    }
}

int LifeStatePalette::place(int top, const QRect& obstacle) {
    if (list_->count() == 0) {
        return 0;
    }
    const int gap = zoomed(spacing::small);
    const QFontMetrics metrics(textFont(type::caption, QFont::DemiBold));
    int names = 0;
    // Names need a wide board, and must say more than the numbers do.
    for (int row = 0; parentWidget()->width() >= zoomed(640) && row < list_->count(); ++row) {
        const QString name = list_->item(row)->text();
        names = name == translated(Message("State %1", row + 1))
                    ? names
                    : std::clamp(metrics.horizontalAdvance(name) + 10, names, 140);
    }
    if (parentWidget()->width() - obstacle.right() < zoomed(Swatches::nameStart + names) + (5 * gap)) {
        top = obstacle.bottom();
    }
    const int rowHeight = zoomed(Swatches::rowHeight);
    const int rows = std::clamp((parentWidget()->height() - top - zoomed(72)) / rowHeight, 1, list_->count());
    const int scrolling = rows < list_->count() ? list_->verticalScrollBar()->sizeHint().width() : 0;
    list_->setVerticalScrollBarPolicy(scrolling > 0 ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    resize(QSize(zoomed(Swatches::nameStart + names) + scrolling, rows * rowHeight)
               .grownBy(layout()->contentsMargins() + contentsMargins()));
    move(parentWidget()->width() - width() - gap, top + gap);
    return width() + gap;
}

} // namespace modori::ui
