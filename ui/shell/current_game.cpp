#include "ui/shell/current_game.h"

#include "core/coach/rivalry.h"
#include "ui/animation/animation_page.h"
#include "ui/registry.h"
#include "ui/shell/game_page.h"
#include "ui/shell/menus.h"
#include "ui/shell/page_stack.h"
#include "ui/shell/pages/option_choices.h"
#include "ui/store/record_store.h"

#include <QMenu>

#include <utility>

namespace modori::ui {

CurrentGame::CurrentGame(PageStack& pages, Menus& menus, GameStore& store, RecordStore& records, Speaker& speaker)
    : pages_(&pages), menus_(&menus), store_(&store), records_(&records), speaker_(&speaker) {
    connect(&pages, &PageStack::currentChanged, this, &CurrentGame::followPages);
    connectMenus();
    followPages();
}

CurrentGame::~CurrentGame() {
    menus_->timeline->attach(nullptr, nullptr);
}

bool CurrentGame::isShown() const {
    return page_ != nullptr && pages_->currentWidget() == page_;
}

GamePage& CurrentGame::enter(StoredGame game) {
    const bool isCopy = game.isCopy;
    const GameModule& module = moduleOf(game.session.rules().id());
    leave();
    page_ = new GamePage(module, std::move(game), *store_, *records_, menus_->header, *menus_->timeline, *speaker_);
    connectPage();
    menus_->board->addActions(page_->board().actions());
    emit entering(*page_);
    pages_->showPlace(page_);
    page_->controller().open();
    if (isCopy) {
        emit page_->board().remarked(
            tr("This game is open in another window, or cannot be locked. You are playing a copy."));
    }
    emit entered(*page_);
    return *page_;
}

void CurrentGame::show() {
    pages_->closeCard();
}

void CurrentGame::leave() {
    if (GamePage* page = std::exchange(page_, nullptr)) {
        page->leave();
        menus_->board->clear();
        pages_->removePlace();
    }
}

void CurrentGame::saveIfChanged() {
    if (page_ != nullptr) {
        page_->saveIfChanged();
    }
}

void CurrentGame::connectMenus() {
    connect(menus_->header.hint, &QAction::triggered, this, [this] { page_->hint(); });
    connect(menus_->header.demo, &QAction::triggered, this,
            [this] { page_->demo().setRunning(!page_->demo().running()); });
    connect(menus_->restart, &QAction::triggered, this, [this] {
        Setup setup = page_->controller().session().record().setup;
        setup.seed = freshSeed();
        if (const GameModule& module = page_->module();
            !setup.options.empty() && setup.options == module.firstOptions) {
            setup.options = OptionChoices(module).options(); // The guided game would be the same again.
        }
        emit startRequested(setup);
    });
    connect(menus_->review, &QAction::triggered, this, [this] { page_->review(); });
    connect(menus_->showMe, &QAction::triggered, this, [this] { page_->showContinuation(); });
    connect(menus_->animate, &QAction::triggered, this, [this] {
        pages_->showCard(new AnimationPage(page_->module(), page_->controller().session(), page_->board(),
                                           page_->controller().numberOf({})));
    });
}

void CurrentGame::connectPage() {
    const Board* board = &page_->board();
    connect(board, &Board::homeRequested, this, &CurrentGame::homeRequested);
    connect(board, &Board::restartRequested, menus_->restart, &QAction::trigger);
    connect(board, &Board::newGameRequested, this, [this, id = page_->module().id](const Options& options) {
        emit startRequested({std::string(id), freshSeed(), options});
    });
    connect(page_, &GamePage::openRequested, this, &CurrentGame::importRequested);
    connect(&page_->controller(), &Controller::timelineChanged, this, &CurrentGame::refreshMenus);
    connect(&page_->ending(), &GoalWatcher::decided, page_,
            [records = records_, page = page_] { records->add(page->controller().session()); });
    connect(&page_->controller().hints(), &Hints::banChanged, this, &CurrentGame::refreshMenus);
    connect(&page_->demo(), &Demo::runningChanged, this, &CurrentGame::refreshMenus);
}

void CurrentGame::followPages() {
    const bool shown = isShown();
    menus_->timeline->attach(shown ? &page_->controller() : nullptr, shown ? &page_->playback() : nullptr);
    refreshMenus();
}

void CurrentGame::refreshMenus() {
    const bool shown = isShown();
    const bool isPuzzle = shown && page_->controller().session().isPuzzle();
    for (QAction* action : {menus_->header.newGame, menus_->header.sidePanel, menus_->saveAs, menus_->animate}) {
        action->setEnabled(shown);
    }
    menus_->restart->setEnabled(shown && !isPuzzle);
    menus_->share->setEnabled(shown && !isPuzzle);
    menus_->review->setEnabled(shown && page_->isCoached() && page_->controller().hints().ban().isEmpty());
    menus_->showMe->setEnabled(menus_->review->isEnabled());
    menus_->raceAdvisor->setEnabled(menus_->review->isEnabled() && canBeRaced(page_->controller().session()));
    menus_->header.hint->setEnabled(isPuzzle || (shown && page_->controller().hints().available()));
    menus_->header.demo->setEnabled(shown && page_->demo().canRun());
    menus_->showDemoRunning(shown && page_->demo().running());
    menus_->board->menuAction()->setVisible(shown && !menus_->board->isEmpty());
}

} // namespace modori::ui
