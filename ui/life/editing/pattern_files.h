#pragma once

#include "core/life/game.h"
#include "core/life/states/family.h"
#include "ui/board/capabilities.h"
#include "ui/life/editing/work_queue.h"

namespace modori::ui {

/// The whole pattern on its way out of the game: into a file, or into a new game.
class LifePatternFiles : public QObject {
    Q_OBJECT

public:
    /// `queue` must outlive this.
    LifePatternFiles(QWidget* board, LifeWorkQueue& queue);

    /// As a new game.
    void openClipboard();
    /// What is saved is this generation, however long the player takes to answer.
    void askWhereToSave(const life::View& view);
    /// Starts a new game from this generation.
    void goOnUnder(const life::AnyRule& rule, const life::View& view);

signals:
    void remarked(const QString& text);
    void newGameRequested(const modori::Options& options);

private:
    QWidget* board_;
    LifeWorkQueue* queue_;
    Importer* importer_;
};

} // namespace modori::ui
