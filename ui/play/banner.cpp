#include "ui/play/banner.h"

#include "ui/look/widgets.h"

#include <QBoxLayout>

namespace modori::ui {

Banner::Banner(const Content& content, QWidget* board) : QFrame(board) {
    setProperty("role", "card");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    setAccessibleName(content.title);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::large, spacing::medium, spacing::large, spacing::medium);
    column->setSpacing(spacing::small);
    for (QLabel* label : {makeLabel(content.title, type::heading + 2, QFont::Bold), makeMutedLabel(content.text)}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        column->addWidget(label);
        label->setVisible(!label->text().isEmpty());
    }
    if (content.detail != nullptr) {
        column->addWidget(content.detail);
    }

    auto* row = new QHBoxLayout;
    column->addSpacing(spacing::tight);
    column->addLayout(row);
    row->addStretch();
    for (const Choice& choice : content.choices) {
        QPushButton* button = makeButton(choice.label, mainChoice_ ? Emphasis::Plain : Emphasis::Primary);
        connect(button, &QPushButton::clicked, this, choice.act);
        row->addWidget(button);
        if (!mainChoice_) {
            mainChoice_ = choice.act;
        }
    }
    row->addStretch();
}

void Banner::centreOn(QPointF centre) {
    constexpr int usualWidth = 340;
    ensurePolished();
    const QRect room = parentWidget()->rect().marginsRemoved(QMargins() + spacing::small);
    const int width = std::min(room.width(), std::max(usualWidth, minimumSizeHint().width()));
    resize(width, std::min(room.height(), hasHeightForWidth() ? heightForWidth(width) : sizeHint().height()));
    const QPoint corner = centre.toPoint() - rect().center();
    move(std::max(room.left(), std::min(corner.x(), room.right() + 1 - this->width())),
         std::max(room.top(), std::min(corner.y(), room.bottom() + 1 - height())));
}

void Banner::takeMainChoice() const {
    if (mainChoice_) {
        mainChoice_();
    }
}

} // namespace modori::ui
