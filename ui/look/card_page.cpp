#include "ui/look/card_page.h"

#include "ui/look/paint.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace modori::ui {

CardPage::CardPage(const QString& title, QSize largest) : largest_(largest), content_(new QVBoxLayout) {
    setFocusPolicy(Qt::ClickFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAccessibleName(title);
    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setLayout(content_);
    content_->setContentsMargins(QMargins() + spacing::large);
    content_->setSpacing(spacing::medium);
    content_->addWidget(makeLabel(title, type::title, QFont::Bold));
    auto* page = new QVBoxLayout(this);
    page->setSizeConstraint(QLayout::SetNoConstraint);
    page->addWidget(card);
}

QBoxLayout* CardPage::createButtons(const QString& acceptLabel) {
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    QPushButton* cancel = makeButton(acceptLabel.isEmpty() ? tr("Close") : tr("Cancel"));
    cancel->setAutoDefault(true); // Or Enter on it would reach the page, and accept it.
    connect(cancel, &QPushButton::clicked, this, &CardPage::cancelled);
    buttons->addWidget(cancel);
    if (!acceptLabel.isEmpty()) {
        QPushButton* main = makeButton(acceptLabel, Emphasis::Primary);
        main->setMinimumWidth(120);
        connect(main, &QPushButton::clicked, this, [this] { accept(); });
        buttons->addWidget(main);
    }
    return buttons;
}

QPushButton* CardPage::addButton(QBoxLayout& row, const QString& text, Emphasis emphasis,
                                 const std::function<void()>& act) {
    QPushButton* button = makeButton(text, emphasis);
    button->setAutoDefault(true);
    connect(button, &QPushButton::clicked, this, act);
    int gap = 0;
    while (row.itemAt(gap)->spacerItem() == nullptr) {
        ++gap;
    }
    row.insertWidget(gap, button);
    return button;
}

void CardPage::addField(QBoxLayout& form, const QString& label, const QString& help, QWidget* editor) {
    editor->setAccessibleName(label);
    form.addWidget(makeLabel(label, type::body, QFont::DemiBold));
    if (!help.isEmpty()) {
        QLabel* explanation = makeMutedLabel(help, type::caption);
        explanation->setWordWrap(true);
        form.addWidget(explanation);
    }
    form.addWidget(editor);
    form.addSpacing(spacing::medium);
}

void CardPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        accept();
    } else if (event->key() == Qt::Key_Escape) {
        emit cancelled();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void CardPage::resizeEvent(QResizeEvent* /*event*/) {
    const int across = std::max(zoomed(spacing::medium), (width() - zoomed(largest_.width())) / 2);
    const bool low = height() < 520;
    const int down =
        std::max(zoomed(low ? spacing::small : spacing::medium), (height() - zoomed(largest_.height())) / 2);
    const int inside = low ? spacing::medium : spacing::large;
    content_->setContentsMargins(QMargins(spacing::large, inside, spacing::large, inside) * zoom().factor());
    layout()->setContentsMargins(across, down, across, down);
}

void CardPage::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPaper(painter, rect());
}

} // namespace modori::ui
