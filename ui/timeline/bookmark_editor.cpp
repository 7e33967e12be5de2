#include "ui/timeline/bookmark_editor.h"

#include "ui/look/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace modori::ui {

BookmarkEditor::BookmarkEditor(Controller& controller)
    : controller_(&controller), step_(makeLabel({})), note_(new QLineEdit) {
    note_->setAccessibleName(tr("Note"));
    note_->setPlaceholderText(tr("A note, if you like"));
    note_->setMaxLength(Annotations::longestNote / 4);
    QPushButton* keep = makeButton(tr("Keep"), Emphasis::Primary);
    QPushButton* remove = makeButton(tr("Remove"));
    remove->setAutoDefault(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(spacing::medium, spacing::small, spacing::medium, 0);
    row->addWidget(step_);
    row->addWidget(note_, 1);
    row->addWidget(keep);
    row->addWidget(remove);
    connect(keep, &QPushButton::clicked, this, [this] { finish(true); });
    connect(remove, &QPushButton::clicked, this, [this] { finish(false); });
    hide();
}

void BookmarkEditor::open() {
    controller_->stopAtShown();
    const Session& session = controller_->session();
    place_ = session.place();
    const auto& bookmarks = session.record().annotations.bookmarks;
    step_->setText((controller_->simulates() ? tr("Bookmark at generation %L1") : tr("Bookmark at step %L1"))
                       .arg(qulonglong{controller_->numberOf(place_)}));
    note_->setText(bookmarks.contains(place_) ? QString::fromStdString(bookmarks.at(place_)) : QString());
    show();
    note_->setFocus();
}

void BookmarkEditor::finish(bool keep) {
    controller_->lines().annotate([&](Annotations& annotations) {
        if (keep) {
            annotations.bookmarks[place_] = storable(note_->text(), Annotations::longestNote);
        } else {
            annotations.bookmarks.erase(place_);
        }
    });
    emit done();
}

void BookmarkEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        finish(true);
    } else if (event->key() == Qt::Key_Escape) {
        emit done();
    }
}

} // namespace modori::ui
