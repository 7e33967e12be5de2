#pragma once

#include "ui/board/game_module.h"

#include <QMap>

namespace modori::ui {

/// The choice that is made on each line of a game's New Game page, and the options that they come to.
class OptionChoices {
public:
    static constexpr std::size_t longestText = 12;

    /// Those that were remembered last, or else the initial ones.
    explicit OptionChoices(const GameModule& module);

    [[nodiscard]] int chosen(qsizetype field) const { return chosen_[field]; }
    void choose(qsizetype field, int choice) { chosen_[field] = choice; }
    [[nodiscard]] QString text(qsizetype field) const { return texts_[field]; }
    void setText(qsizetype field, const QString& text) { texts_[field] = text; }
    /// Makes the choices that give these options. Lines about other options stay as they are.
    void prefer(Options wanted);

    [[nodiscard]] Options options() const;
    void remember() const;

private:
    [[nodiscard]] QString settingKey() const;
    [[nodiscard]] QString fingerprintOf(qsizetype field, const OptionField::Choice& choice) const;

    const GameModule* module_;
    QList<int> chosen_;
    QMap<qsizetype, QString> texts_;
};

} // namespace modori::ui
