#pragma once

#include <QObject>

#include <map>
#include <optional>

namespace modori::ui {

/// For a board that keeps notes of its own in the saved game, beside the moves. It is a capability, made the board's
/// child like those of capabilities.h.
class BoardMemory : public QObject {
    Q_OBJECT

public:
    using Notes = std::map<std::string, std::string>;

    using QObject::QObject;

    /// Before the first frame.
    void recall(Notes notes, QString title);

    /// It comes from a file, and so may hold anything.
    [[nodiscard]] std::optional<QString> note(const std::string& name) const;
    /// Nothing forgets it.
    void keep(const std::string& name, const std::optional<QString>& text);
    /// That the game had when it was opened.
    [[nodiscard]] QString title() const { return title_; }

signals:
    void changed(const modori::ui::BoardMemory::Notes& notes);
    void titleChosen(const QString& title);

private:
    Notes notes_;
    QString title_;
};

} // namespace modori::ui
