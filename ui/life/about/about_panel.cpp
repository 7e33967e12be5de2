#include "ui/life/about/about_panel.h"

#include "core/timeline/game_record.h"
#include "ui/life/about/identifier.h"
#include "ui/life/about/words.h"
#include "ui/look/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QLocale>
#include <QPlainTextEdit>

namespace modori::ui {

LifeAboutPanel::LifeAboutPanel(LifeWords& words)
    : identifier_(new LifeIdentifier), name_(new QLineEdit), comments_(new QPlainTextEdit),
      limit_(makeMutedLabel({}, type::caption)) {
    setWindowTitle(tr("About"));
    name_->setAccessibleName(tr("Name"));
    name_->setPlaceholderText(tr("Name"));
    name_->setMaxLength(Annotations::longestName);
    comments_->setObjectName("field");
    comments_->setAccessibleName(tr("Comments"));
    comments_->setPlaceholderText(tr("Comments"));
    comments_->setFont(textFont(type::body - 1));
    comments_->setTabChangesFocus(true);
    comments_->setMinimumHeight(90);
    comments_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    limit_->setWordWrap(true);
    limit_->setText(tr("Comments of more than %1 bytes cannot be edited or kept here.")
                        .arg(locale().toString(qulonglong{Annotations::longestBoardNote})));
    limit_->hide();

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(QMargins() + spacing::small);
    column->setSpacing(spacing::small);
    column->addWidget(identifier_);
    column->addWidget(name_);
    column->addWidget(limit_);
    column->addWidget(comments_, 1);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(makeScrolling(content));

    connect(name_, &QLineEdit::textEdited, this, [this, &words](const QString& name) {
        words.rename(name);
        emit renamed();
    });
    connect(name_, &QLineEdit::returnPressed, this, &LifeAboutPanel::left);
    connect(comments_, &QPlainTextEdit::textChanged, this,
            [this, &words] { limit_->setVisible(!words.rewrite(comments_->toPlainText())); });
}

void LifeAboutPanel::showWords(const LifeWords& words) {
    const QSignalBlocker unedited(comments_);
    name_->setText(words.name());
    name_->setCursorPosition(0);
    comments_->setPlainText(words.comments());
    comments_->setReadOnly(!words.commentsAreWhole());
    limit_->setVisible(!words.commentsAreWhole());
}

void LifeAboutPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit left();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace modori::ui
