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
    void recall(Notes notes, bool titled);

    /// It comes from a file, and so may hold anything.
    [[nodiscard]] std::optional<QString> note(const std::string& name) const;
    /// Nothing forgets it.
    void keep(const std::string& name, const std::optional<QString>& text);
    /// Whether the game had a title when it was opened.
    [[nodiscard]] bool wasTitled() const { return titled_; }

signals:
    void changed(const modori::ui::BoardMemory::Notes& notes);
    void titleChosen(const QString& title);

private:
    Notes notes_;
    bool titled_ = false;
};

} // namespace modori::ui
