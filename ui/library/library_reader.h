#pragma once

#include "core/timeline/session.h"
#include "ui/board/game_module.h"

#include <QCoreApplication>

namespace modori::ui {

/// What a stored game's file says of itself.
struct LibraryFacts {
    QString title; ///< The player's own, if any.
    std::optional<Category> category;
    QStringList notes; ///< Its bookmarks' and its lines' own words.
    Seed seed = 0;
    std::optional<Summary> summary;
    std::optional<Step> generations; ///< That a simulation has run for, on its active line.
    bool helped = false;
    QString trouble; ///< Why it cannot be opened, if it cannot.
    bool isNewer = false;

    /// Two lines: "Won, with help" and "Score 1,024".
    [[nodiscard]] QString result() const;

    Q_DECLARE_TR_FUNCTIONS(LibraryFacts)
};

/// Reads files for the library, on any one thread. It never throws: a file that cannot be read has its trouble.
class LibraryReader {
public:
    /// Without playing its moves, where its first line has a summary.
    LibraryFacts skim(const QString& path);

    struct Whole {
        LibraryFacts facts;
        std::any view; ///< At the cursor, or as far as a simulation got before it was stopped.
        Step step = 0;
        std::string game;
    };
    /// Checks every move.
    Whole readWhole(const QString& path, const std::stop_token& stop);

private:
    LibraryFacts factsOf(const SavedGame& game);

    std::map<std::pair<std::string, Options>, std::optional<Category>> categories_;
};

} // namespace modori::ui
