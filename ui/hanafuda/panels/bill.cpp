#include "ui/hanafuda/panels/bill.h"

#include "ui/hanafuda/cards/card_strip.h"
#include "ui/hanafuda/table/table_words.h"
#include "ui/look/motion.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"

#include <QApplication>
#include <QGridLayout>

namespace modori::ui {

using Kind = Bill::Row::Kind;

void Bill::add(const QString& name, Row::Kind kind, Seat seat, int amount, hanafuda::CardSet cards) {
    rows.emplaceBack(Row{name, kind, {}, cards}).amounts[seat] = amount;
}

BillView::BillView(const Bill& bill, Entrance entrance)
    : grid_(new QGridLayout(this)), columns_(std::max(1, static_cast<int>(bill.headings.size()))),
      roomForNames_(columns_ == 3 || bill.rows.size() > 8 ? 60 : 0) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(spacing::tight + (isCrowded() ? 0 : 2));
    grid_->setVerticalSpacing(1);
    addHeadings(bill.headings);
    for (int index = 0; const Bill::Row& row : bill.rows) {
        const int line = addName(row);
        for (const Seat seat : hanafuda::Seats(columns_)) {
            if (const std::optional<int> amount = row.amounts[seat]) {
                QLabel* figure = makeFigure(row.kind, *amount, index);
                figure->setAccessibleDescription(
                    tr("%1: %2").arg(bill.headings.value(static_cast<int>(seat)), row.name));
                grid_->addWidget(figure, line, static_cast<int>(seat) + 1);
            }
        }
        if (!row.cards.empty()) {
            grid_->addWidget(new CardStrip(row.cards, 20, 7), grid_->rowCount(), 0, 1, columns_ + 1, Qt::AlignLeft);
        }
        ++index;
    }
    if (entrance == Entrance::Counting && motionStyle() != MotionStyle::None) {
        const int rows = static_cast<int>(bill.rows.size());
        counting_.setStartValue(0.0);
        counting_.setEndValue(static_cast<double>(rows));
        counting_.setDuration(static_cast<int>(atChosenSpeed(Milliseconds(std::min(1900, 420 * rows))).count()));
        connect(&counting_, &QVariantAnimation::finished, this, [this] { qApp->removeEventFilter(this); });
        qApp->installEventFilter(this);
        counting_.start();
    }
}

void BillView::addHeadings(const QStringList& headings) {
    const int widest = isCrowded() ? ((190 - roomForNames_) / columns_) - spacing::tight : 48;
    grid_->setColumnStretch(0, isCrowded() ? 0 : 1);
    for (int column = 1; const QString& heading : headings) {
        QLabel* label = makeMutedLabel({}, type::caption - (isCrowded() ? 2 : 1));
        // The end of "Player 2" is what tells it from the others.
        label->setText(label->fontMetrics().elidedText(
            heading, heading.back().isDigit() ? Qt::ElideMiddle : Qt::ElideRight, widest));
        grid_->setColumnStretch(column, isCrowded() ? 1 : 0);
        grid_->addWidget(label, 0, column++, Qt::AlignRight);
    }
}

int BillView::addName(const Bill::Row& row) {
    const bool isSum = row.kind == Kind::Sum;
    const QFont::Weight weight = isSum ? QFont::Bold : QFont::Normal;
    QLabel* name = isCrowded() && !isSum ? makeMutedLabel(row.name, type::caption - 1)
                                         : makeLabel(row.name, isCrowded() ? type::caption : type::body - 1, weight);
    const bool standsAlone = isCrowded() && name->fontMetrics().horizontalAdvance(row.name) > roomForNames_;
    name->setWordWrap(!isCrowded() || standsAlone);
    name->setMinimumWidth(name->wordWrap() ? 1 : 0);
    name->setContentsMargins(0, standsAlone ? zoomed(spacing::tight) : 0, 0, 0);
    grid_->addWidget(name, grid_->rowCount(), 0, 1, standsAlone ? columns_ + 1 : 1);
    return grid_->rowCount() - (standsAlone ? 0 : 1);
}

QLabel* BillView::makeFigure(Kind kind, int amount, int row) {
    const bool isSum = kind == Kind::Sum;
    QLabel* label = makeLabel({}, isSum ? type::body + 2 : type::body - 1, isSum ? QFont::Bold : QFont::DemiBold);
    label->setProperty("role", isSum ? "gold" : "");
    const auto textOf = [kind](int value) {
        if (kind == Kind::Factor) {
            return QStringLiteral("×%1").arg(value);
        }
        return kind == Kind::Change || kind == Kind::Sum ? TableWords::change(value) : TableWords::number(value);
    };
    label->setText(textOf(amount));
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(label->text()) + 2); // So that nothing shifts.
    const bool counts = kind != Kind::Factor && kind != Kind::Balance;
    connect(&counting_, &QVariantAnimation::valueChanged, label, [=](const QVariant& reached) {
        const double share = during(reached.toDouble(), row, row + 0.8);
        label->setText(share == 0 ? QString() : textOf(counts ? qRound(amount * share) : amount));
    });
    return label;
}

bool BillView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::KeyPress) {
        counting_.setCurrentTime(counting_.duration());
    }
    return false;
}

} // namespace modori::ui
