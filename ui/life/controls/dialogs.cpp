#include "ui/life/controls/dialogs.h"

#include "ui/life/controls/destination.h"
#include "ui/look/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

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

LifeAboutDialog::LifeAboutDialog(QWidget* board)
    : LifeDialog(board, tr("About this pattern")), text_(new QPlainTextEdit) {
    text_->setReadOnly(true);
    text_->setAccessibleName(tr("Name and comments"));
    // Comments come broken into lines of about 70 letters.
    text_->setFont(textFont(type::body - 1));
    text_->setFixedSize(490, 220);
    text_->document()->setDocumentMargin(0);
    column().addWidget(text_);
    setFocusProxy(text_);
}

void LifeAboutDialog::open(const life::View& view) {
    // Laying out text takes time, and a file may hold any amount.
    constexpr std::size_t mostBytes = 100'000;
    std::string text = view.name.empty() ? std::string() : view.name.substr(0, mostBytes) + "\n\n";
    for (const std::string& comment : view.comments) {
        if (text.size() > mostBytes) {
            text += "…";
            break;
        }
        text.append(comment, 0, mostBytes).push_back('\n');
    }
    text_->setPlainText(QString::fromStdString(text).trimmed());
    text_->setPlaceholderText(tr("This pattern has no name and no comments."));
    appear();
}

} // namespace modori::ui
