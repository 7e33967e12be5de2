#pragma once

#include "ui/board/game_module.h"
#include "ui/look/card_page.h"
#include "ui/store/progress_store.h"

class QLabel;
class QTabWidget;

namespace modori::ui {

class Gallery;
class GameStore;

/// All that can be collected in each game, with how often the player has made it and when first.
class AlbumPage : public CardPage {
    Q_OBJECT

public:
    AlbumPage(ProgressStore& progress, const GameStore& store, const GameModule* playing);

signals:
    void momentChosen(const modori::Keepsake& keepsake);

protected:
    void accept() override;

private:
    struct Shelf {
        const GameModule* game;
        QList<Collectable> pages;
        Gallery* gallery;
    };

    void refresh();
    void describe();
    [[nodiscard]] std::vector<Keepsake> keepsakesAt(const Shelf& shelf, qsizetype page) const;
    /// Of the current page, the first whose game is still in the library.
    [[nodiscard]] std::optional<Keepsake> firstKept() const;

    ProgressStore* progress_;
    const GameStore* store_;
    QList<Shelf> shelves_;
    QTabWidget* tabs_;
    QLabel* about_;
    QPushButton* open_;
};

} // namespace modori::ui
