#include "ui/board/board_memory.h"

namespace modori::ui {

void BoardMemory::recall(Notes notes, QString title) {
    notes_ = std::move(notes);
    title_ = std::move(title);
}

std::optional<QString> BoardMemory::note(const std::string& name) const {
    const auto found = notes_.find(name);
    return found == notes_.end() ? std::nullopt : std::optional(QString::fromStdString(found->second));
}

void BoardMemory::keep(const std::string& name, const std::optional<QString>& text) {
    if (text == note(name)) {
        return;
    }
    if (text) {
        notes_[name] = text->toStdString();
    } else {
        notes_.erase(name);
    }
    emit changed(notes_);
}

} // namespace modori::ui
