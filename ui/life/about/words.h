#pragma once

#include "core/life/game.h"

#include <QString>

namespace modori::ui {

class BoardMemory;

/// A pattern's name and comments: those that it came with, until the player rewrites them.
class LifeWords {
public:
    /// `memory` must outlive this.
    explicit LifeWords(BoardMemory& memory) : memory_(&memory) {}

    /// With the first frame. A new game without a title takes the pattern's name.
    void open(const life::View& view, bool atStart);

    [[nodiscard]] QString name() const { return name_; }
    /// A nameless pattern has the title of its game, which came from its file.
    [[nodiscard]] QString nameForFile() const;
    /// Cut short if they are too long to be kept, and then they cannot be edited.
    [[nodiscard]] QString comments() const { return comments_; }
    [[nodiscard]] bool commentsAreWhole() const { return whole_; }
    [[nodiscard]] life::View appliedTo(life::View view) const;

    void rename(const QString& name);
    /// False, and nothing is kept, when they are too long.
    bool rewrite(const QString& comments);

private:
    BoardMemory* memory_;
    QString name_;
    QString comments_;
    bool whole_ = true;
    std::optional<std::string> newName_;
    std::optional<std::vector<std::string>> newComments_;
};

} // namespace modori::ui
