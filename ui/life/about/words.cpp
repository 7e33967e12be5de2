#include "ui/life/about/words.h"

#include "core/timeline/game_record.h"
#include "ui/board/board_memory.h"
#include "ui/look/widgets.h"

namespace modori::ui {

void LifeWords::open(const life::View& view, bool atStart) {
    std::string text;
    for (auto line = view.comments.begin(); line != view.comments.end() && whole_; ++line) {
        whole_ = text.size() + line->size() < Annotations::longestBoardNote;
        text += whole_ ? *line + '\n' : "…";
    }
    comments_ = QString::fromStdString(text).trimmed();
    if (const auto rewritten = memory_->note("comments")) {
        whole_ = rewrite(*rewritten);
    }
    const auto renamed = memory_->note("name");
    const std::string name = storable(renamed.value_or(QString::fromStdString(view.name)), Annotations::longestName);
    name_ = QString::fromStdString(name);
    if (renamed) {
        newName_ = name;
    } else if (atStart && !name.empty() && memory_->title().isEmpty()) {
        emit memory_->titleChosen(name_);
    }
}

QString LifeWords::nameForFile() const {
    return name_.isEmpty() ? memory_->title() : name_;
}

life::View LifeWords::appliedTo(life::View view) const {
    view.name = newName_.value_or(view.name);
    if (newComments_) {
        view.comments = *newComments_;
    }
    return view;
}

void LifeWords::rename(const QString& name) {
    name_ = QString::fromStdString(newName_.emplace(storable(name, Annotations::longestName)));
    memory_->keep("name", name_);
    emit memory_->titleChosen(name_);
}

bool LifeWords::rewrite(const QString& comments) {
    if (std::cmp_greater(comments.toUtf8().size(), Annotations::longestBoardNote)) {
        return false;
    }
    comments_ = comments;
    newComments_.emplace();
    for (const QString& line : comments.isEmpty() ? QStringList() : QString(comments).remove('\r').split('\n')) {
        newComments_->push_back(line.toStdString());
    }
    memory_->keep("comments", comments);
    return true;
}

} // namespace modori::ui
