#include "ui/life/controls/dialogs.h"

#include "ui/life/controls/destination.h"
#include "ui/look/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace modori::ui {

LifeDialog::LifeDialog(QWidget* board, const QString& title) : LifeCard(board), column_(new QVBoxLayout(this)) {
    auto* close = new QAction(themedIcon("close"), tr("Close"), this);
    connect(close, &QAction::triggered, this, &LifeDialog::dismiss);
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(title, type::body, QFont::DemiBold), 1);
    heading->addWidget(makeToolButton(close));
    column_->setContentsMargins(spacing::medium, spacing::tight, spacing::small, spacing::medium);
    column_->setSpacing(spacing::tight);
    column_->setSizeConstraint(QLayout::SetFixedSize);
    column_->addLayout(heading);
    hide();
}

void LifeDialog::appear() {
    show();
    raise();
    setFocus();
}

void LifeDialog::dismiss() {
    if (isAncestorOf(window()->focusWidget())) {
        parentWidget()->setFocus();
    }
    hide();
    parentWidget()->update(); // For the shadow.
}

// No key goes on to the board, where Enter and the arrows mean something else.
void LifeDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    }
}

LifeGoToDialog::LifeGoToDialog(QWidget* board)
    : LifeDialog(board, tr("Go to generation")), figure_(new QLineEdit), help_(makeMutedLabel({}, type::caption)) {
    figure_->setAccessibleName(tr("Generation"));
    figure_->setMaxLength(2000);
    figure_->setMinimumWidth(250);
    QPushButton* go = makeButton(tr("Go"), Emphasis::Primary);
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::small);
    row->addWidget(figure_);
    row->addWidget(go);
    column().addLayout(row);
    column().addWidget(help_);
    setFocusProxy(figure_);
    connect(figure_, &QLineEdit::returnPressed, this, &LifeGoToDialog::submit);
    connect(go, &QPushButton::clicked, this, &LifeGoToDialog::submit);
}

void LifeGoToDialog::open(std::function<life::BigInt()> now) {
    now_ = std::move(now);
    help_->setText(tr("1,000,000, 1e9, 2^30, +100 or -100. For a cell: x, y."));
    figure_->selectAll();
    appear();
}

void LifeGoToDialog::submit() {
    if (const auto destination = parseDestination(figure_->text(), now_())) {
        dismiss();
        if (const auto* cell = std::get_if<life::Cell>(&*destination)) {
            emit cellChosen(*cell);
        } else {
            emit chosen(std::get<life::BigInt>(*destination));
        }
    } else {
        help_->setText(tr("That is not a whole number such as 500 or +1e9, nor a cell such as 12, -5."));
        figure_->selectAll();
    }
}

} // namespace modori::ui
