#pragma once

#include "ui/board/game_module.h"
#include "ui/store/progress_store.h"

#include <QObject>

namespace modori::ui {

class CurrentGame;
class GameOpener;
class GamePage;
class GameStore;
class PageStack;
class RecordStore;

/// Leads into the journeys and the album, and tells each game that is entered of its part in them.
class Journeys : public QObject {
    Q_OBJECT

public:
    Journeys(PageStack& pages, CurrentGame& current, GameOpener& opener, GameStore& store, RecordStore& records,
             ProgressStore& progress);

    void showJourney(const GameModule& module);
    void showAlbum();

private:
    void addBar(GamePage& page);
    void collectFrom(GamePage& page);
    void begin(const GameModule& module, qsizetype stage);
    void goTo(const Keepsake& keepsake);

    PageStack* pages_;
    CurrentGame* current_;
    GameOpener* opener_;
    GameStore* store_;
    RecordStore* records_;
    ProgressStore* progress_;
};

} // namespace modori::ui
