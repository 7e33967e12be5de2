#include "ui/life/controls/dialogs.h"

#include "ui/life/controls/destination.h"
#include "ui/life/scene/figures.h"
#include "ui/look/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace modori::ui {

LifeDialog::LifeDialog(QWidget* board, const QString& title)
    : LifeCard(board), column_(new QVBoxLayout(this)), help_(makeMutedLabel({}, type::caption)),
      trouble_(makeLabel({}, type::caption)) {
    auto* close = new QAction(themedIcon("close"), tr("Close"), this);
    connect(close, &QAction::triggered, this, &LifeDialog::dismiss);
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(title, type::body, QFont::DemiBold), 1);
    heading->addWidget(makeToolButton(close));
    column_->setContentsMargins(spacing::medium, spacing::tight, spacing::small, spacing::medium);
    column_->setSpacing(spacing::tight);
    column_->setSizeConstraint(QLayout::SetFixedSize);
    column_->addLayout(heading);
    column_->addWidget(help_);
    column_->addWidget(trouble_);
    trouble_->setProperty("role", "trouble");
    hide();
}

void LifeDialog::addFields(QLineEdit* first, std::initializer_list<QWidget*> others) {
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::small);
    row->addWidget(first_ = first);
    for (QWidget* field : others) {
        row->addWidget(field);
    }
    column_->insertLayout(1, row);
    setFocusProxy(first);
}

void LifeDialog::appear(const QString& help) {
    showHelp(help);
    first_->selectAll();
    show();
    raise();
    setFocus();
}

void LifeDialog::showHelp(const QString& help) {
    help_->setText(help);
    help_->show();
    trouble_->hide();
}

void LifeDialog::refuse(const QString& reason) {
    trouble_->setText(reason);
    trouble_->show();
    help_->hide();
    first_->selectAll();
    setFocus();
}

void LifeDialog::resizeEvent(QResizeEvent* /*event*/) {
    parentWidget()->update(); // For the shadow.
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

LifeGoToDialog::LifeGoToDialog(QWidget* board) : LifeDialog(board, tr("Go to generation")), figure_(new QLineEdit) {
    figure_->setAccessibleName(tr("Generation"));
    figure_->setMaxLength(2000);
    figure_->setMinimumWidth(250);
    QPushButton* go = makeButton(tr("Go"), Emphasis::Primary);
    addFields(figure_, {go});
    connect(figure_, &QLineEdit::textEdited, this, [this] { showHelp(reading()); });
    connect(figure_, &QLineEdit::returnPressed, this, &LifeGoToDialog::submit);
    connect(go, &QPushButton::clicked, this, &LifeGoToDialog::submit);
}

void LifeGoToDialog::open(std::function<life::BigInt()> now) {
    now_ = std::move(now);
    appear(examples());
}

QString LifeGoToDialog::examples() {
    return tr("1,000,000, 1e9, 2^30, +100 or -100. For a cell: x, y.");
}

QString LifeGoToDialog::reading() const {
    const auto destination = parseDestination(figure_->text(), now_());
    if (!destination) {
        return examples();
    }
    if (const auto* cell = std::get_if<life::Cell>(&*destination)) {
        return tr("To the cell at x %L1, y %L2.").arg(cell->x).arg(cell->y);
    }
    return tr("To generation %1. For a cell: x, y with a space.")
        .arg(shortFigure(std::get<life::BigInt>(*destination), locale()));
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
        refuse(tr("That is not a whole number such as 500 or +1e9, nor a cell such as 12, -5."));
    }
}

} // namespace modori::ui
