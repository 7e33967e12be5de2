#pragma once

#include "core/life/game.h"
#include "core/life/states/family.h"
#include "ui/board/capabilities.h"
#include "ui/life/editing/work_queue.h"

namespace modori::ui {

class LifeWords;

/// A pattern on its way out of the game: into a file, a stamp or a new game.
class LifePatternFiles : public QObject {
    Q_OBJECT

public:
    /// `queue` and `words` must outlive this.
    LifePatternFiles(QWidget* board, LifeWorkQueue& queue, const LifeWords& words);

    /// As a new game.
    void openClipboard();
    /// What is saved is this generation, however long the player takes to answer.
    void askWhereToSave(const life::View& view);
    /// Starts a new game from this generation.
    void goOnUnder(const life::AnyRule& rule, const life::View& view);
    /// The selected cells, or else all of them.
    void keepStamp(const life::View& view, const std::optional<life::Area>& selection);

signals:
    void stampKept(const QString& path);
    void remarked(const QString& text);
    void newGameRequested(const modori::Options& options);

private:
    QWidget* board_;
    LifeWorkQueue* queue_;
    const LifeWords* words_;
    Importer* importer_;
};

} // namespace modori::ui
