#include "ui/board/banner.h"

#include "ui/look/widgets.h"

#include <QBoxLayout>

namespace modori::ui {

Banner::Banner(const Content& content, QWidget* parent)
    : QFrame(parent), body_(new QWidget), words_(createWords(content)) {
    setObjectName("banner");
    setAccessibleName(content.title);

    QWidget* scrolling = makeScrolling(words_);
    scrolling->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    scrolling->setFocusPolicy(Qt::TabFocus);
    scrolling->setAccessibleName(content.title);
    auto* column = new QVBoxLayout(body_);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    column->addWidget(scrolling, 1);
    for (const Choice& choice : content.choices) {
        QPushButton* button =
            makeButton(QString(choice.label).replace('&', "&&"), mainChoice_ ? Emphasis::Plain : Emphasis::Primary);
        button->setAutoDefault(true); // Enter presses the one with the focus.
        connect(button, &QPushButton::clicked, this, choice.act);
        column->addWidget(button);
        if (!mainChoice_) {
            mainChoice_ = choice.act;
        }
    }

    QPushButton* bringBack = makeButton(tr("Show It Again"));
    bringBack->setAccessibleDescription(content.title);
    connect(bringBack, &QPushButton::clicked, this, [this] { setAside(false); });
    bringBack_ = bringBack;
    auto* both = new QVBoxLayout(this);
    both->setContentsMargins(QMargins() + spacing::small);
    both->addWidget(body_);
    both->addWidget(bringBack_);
    bringBack_->hide();
}

QWidget* Banner::createWords(const Content& content) {
    QLabel* title = makeLabel(content.title, type::heading, QFont::Bold);
    title->setProperty("role", "gold");
    title->setAlignment(Qt::AlignCenter);
    QLabel* text = makeLabel(content.text, type::body - 1);
    text->setAlignment(content.detail == nullptr ? Qt::AlignCenter : Qt::AlignLeft);
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins(2, 2, 2, spacing::tight);
    column->setSpacing(spacing::tight + 2);
    for (QWidget* part : std::initializer_list<QWidget*>{title, content.detail, text}) {
        if (part != nullptr) {
            column->addWidget(part);
        }
    }
    for (QLabel* label : {title, text}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
        label->setVisible(!label->text().isEmpty());
    }
    return column->parentWidget();
}

int Banner::wholeHeightAt(int width) const {
    ensurePolished();
    const QMargins edge = layout()->contentsMargins() + contentsMargins();
    const int inner = width - edge.left() - edge.right();
    return edge.top() + edge.bottom() +
           (isAside() ? bringBack_->sizeHint().height() : body_->sizeHint().height() + words_->heightForWidth(inner));
}

void Banner::setAside(bool aside) {
    body_->setVisible(!aside);
    bringBack_->setVisible(aside);
    emit asideChanged();
}

void Banner::takeMainChoice() const {
    if (mainChoice_) {
        mainChoice_();
    }
}

} // namespace modori::ui
