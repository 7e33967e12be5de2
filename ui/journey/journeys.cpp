#include "ui/journey/journeys.h"

#include "core/registry.h"
#include "ui/journey/album_page.h"
#include "ui/journey/journey_bar.h"
#include "ui/journey/journey_page.h"
#include "ui/shell/current_game.h"
#include "ui/shell/game_opener.h"
#include "ui/shell/game_page.h"
#include "ui/shell/page_stack.h"

#include <QFileInfo>

namespace modori::ui {

Journeys::Journeys(PageStack& pages, CurrentGame& current, GameOpener& opener, GameStore& store, RecordStore& records,
                   ProgressStore& progress)
    : pages_(&pages), current_(&current), opener_(&opener), store_(&store), records_(&records), progress_(&progress) {
    connect(&current, &CurrentGame::entering, this, [this](GamePage& page) {
        if (!page.controller().session().isPuzzle()) {
            addBar(page);
            collectFrom(page);
        }
    });
}

void Journeys::showJourney(const GameModule& module) {
    current_->saveIfChanged();
    auto* page = new JourneyPage(module, *records_, *store_);
    connect(page, &JourneyPage::stageChosen, this, [this, &module](qsizetype stage) { begin(module, stage); });
    connect(page, &JourneyPage::resumeChosen, opener_, &GameOpener::openFile);
    pages_->showCard(page);
}

void Journeys::showAlbum() {
    current_->saveIfChanged();
    auto* page =
        new AlbumPage(*progress_, *store_, current_->page() != nullptr ? &current_->page()->module() : nullptr);
    connect(page, &AlbumPage::momentChosen, this, &Journeys::goTo);
    pages_->showCard(page);
    progress_->refresh();
}

void Journeys::begin(const GameModule& module, qsizetype stage) {
    opener_->start({std::string(module.id), freshSeed(), module.journey.value().stages[stage].options});
}

void Journeys::addBar(GamePage& page) {
    const GameModule& module = page.module();
    const Session& game = page.controller().session();
    const qsizetype stage = module.journey ? stageWith(game.record().setup.options, *module.journey) : -1;
    if (stage < 0 || game.record().ghost) {
        return;
    }
    auto* bar = new JourneyBar(*module.journey, stage, game);
    connect(bar, &JourneyBar::stageChosen, this, [this, &module](qsizetype chosen) { begin(module, chosen); });
    connect(bar, &JourneyBar::pageChosen, this, [this, &module] { showJourney(module); });
    page.addBar(bar);
    if (game.record().setup.options == module.firstOptions) {
        bar->hide(); // The guide has enough to say.
    }
}

void Journeys::collectFrom(GamePage& page) {
    connect(&page.board(), &Board::keepsakeMade, this, [this, &page](const QString& id, int occasion) {
        const Session& game = page.controller().session();
        const Keepsake keepsake{game.record().setup.game,
                                id.toStdString(),
                                game.record().setup.seed,
                                occasion,
                                QFileInfo(page.path()).fileName().toStdString(),
                                game.step(),
                                fingerprintOf(game.history(), game.place()),
                                today()};
        if (!progress_->book().has(keepsake)) {
            progress_->add(keepsake);
        }
    });
}

void Journeys::goTo(const Keepsake& keepsake) {
    opener_->openAnd(
        store_->folderOf(keepsake.game) + '/' + QString::fromStdString(keepsake.file), [keepsake](GamePage& page) {
            const History& history = page.controller().session().history();
            for (NodeId node = 0; node < history.size(); ++node) {
                const Place place{node, keepsake.step};
                if (history.node(node).end == place.step && history.contains(place) &&
                    fingerprintOf(history, place) == keepsake.line) {
                    page.controller().switchLine(place, place.step);
                    return;
                }
            }
            emit page.board().remarked(tr("The line in which you made it has been deleted from this game."));
        });
}

} // namespace modori::ui
