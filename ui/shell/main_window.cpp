#include "ui/shell/main_window.h"

#include "ui/journey/journeys.h"
#include "ui/library/library_page.h"
#include "ui/library/records_page.h"
#include "ui/library/share_page.h"
#include "ui/network/join_page.h"
#include "ui/preferences/language.h"
#include "ui/preferences/settings.h"
#include "ui/registry.h"
#include "ui/shell/challenges.h"
#include "ui/shell/current_game.h"
#include "ui/shell/game_opener.h"
#include "ui/shell/game_saver.h"
#include "ui/shell/menus.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/page_stack.h"
#include "ui/shell/pages/family_page.h"
#include "ui/shell/pages/help_page.h"
#include "ui/shell/pages/home_page.h"
#include "ui/shell/pages/keys_page.h"
#include "ui/shell/pages/new_game_page.h"
#include "ui/shell/window_size.h"
#include "ui/store/best_result.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDir>
#include <QMenu>
#include <QMimeData>
#include <QShortcut>

namespace modori::ui {
namespace {

void applyChosenTheme() {
    applyTheme(settings().choice<ThemeChoice>("theme", {"system", "washi", "sumi", "contrast"}));
}

} // namespace

MainWindow::MainWindow(const QString& gamesFolder, const QString& settingsFile)
    : store_(gamesFolder), records_(QDir::cleanPath(gamesFolder + "/../records.jsonl")),
      progress_(QDir::cleanPath(gamesFolder + "/../progress.jsonl")) {
    const QString settingsTrouble = settings().open(settingsFile);
    exposeBoardParts();
    applyChosenLanguage();
    restoreWindowSize(*this);
    fitZoomTo(*this);
    applyChosenTheme();
    connect(&settings(), &Settings::changed, this, [this](const QString& key) {
        if (key == "theme") {
            applyChosenTheme();
        } else if (key == "language") {
            QTimer::singleShot(0, this, &MainWindow::changeLanguage); // Not from within the menu that is to go.
        }
    });

    // Queued, because a page that is about to be shown would take the notice away.
    const auto post = [this](const QString& reason) { notices_->post(reason); };
    connect(&records_, &RecordStore::troubled, this, post, Qt::QueuedConnection);
    connect(&progress_, &ProgressStore::troubled, this, post, Qt::QueuedConnection);
    connect(&settings(), &Settings::failed, this, post, Qt::QueuedConnection);
    connect(&Job::failures(), &JobFailures::occurred, this, post);

    connect(&records_, &RecordStore::puzzlesFound, this, [this](const std::vector<OwnPuzzle>& puzzles) {
        for (OwnPuzzle puzzle : puzzles) {
            puzzle.day = today();
            progress_.add(puzzle);
        }
    });

    setWindowIcon(QIcon(":/modori.svg"));
    setAcceptDrops(true);
    records_.loadBests(bestsInSettings(allModules()));
    furnish();
    if (!settingsTrouble.isEmpty()) {
        notices_->post(settingsTrouble);
    }
}

MainWindow::~MainWindow() {
    records_.disconnect(this);
    unfurnish(); // The pages use the store, which as a member would go before them.
}

void MainWindow::furnish() {
    menus_ = new Menus(*this, allModules());
    notices_ = new NoticeBar(NoticeBar::Tone::Alarm);
    pages_ = new PageStack(createHomePage());
    game_ = std::make_unique<CurrentGame>(*pages_, *menus_, store_, records_, speaker_);
    opener_ = std::make_unique<GameOpener>(store_, *game_, *notices_);
    saver_ = std::make_unique<GameSaver>(store_, *game_, *notices_);
    challenges_ = std::make_unique<Challenges>(*pages_, *game_, *opener_, store_, progress_);
    journeys_ = std::make_unique<Journeys>(*pages_, *game_, *opener_, store_, records_, progress_);

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(saver_->bar());
    column->addWidget(notices_);
    column->addWidget(opener_->bar());
    column->addWidget(pages_, 1);

    connectParts();
    connectMenus();
    pages_->showHome();
    followPages();
}

void MainWindow::unfurnish() {
    pages_->disconnect(this);
    journeys_.reset();
    challenges_.reset();
    saver_.reset();
    opener_.reset();
    game_.reset();
    delete takeCentralWidget();
    delete menus_;
}

void MainWindow::changeLanguage() {
    std::optional<StoredGame> open = gamePage() != nullptr ? std::optional(gamePage()->stored()) : std::nullopt;
    unfurnish();
    applyChosenLanguage();
    furnish();
    if (open) {
        game_->enter(*std::move(open));
    }
}

QWidget* MainWindow::createHomePage() {
    auto* home = new HomePage(store_, allModules(),
                              QList{menus_->puzzles, menus_->daily} + menus_->journeys +
                                  QList{menus_->album, menus_->threeRewinds->menuAction(), menus_->enterCode,
                                        menus_->library, menus_->records});
    connect(home, &HomePage::continueChosen, this, [this](const GameModule& module) { opener_->resume(module); });
    connect(home, &HomePage::newGameChosen, this, [this](const GameModule& module) { showNewGamePage(module); });
    connect(home, &HomePage::familyChosen, this, &MainWindow::showFamilyPage);
    auto* paste = new QShortcut(QKeySequence::Paste, home);
    connect(paste, &QShortcut::activated, this, [this] { opener_->openClipboard(); });
    return home;
}

void MainWindow::connectParts() {
    connect(pages_, &PageStack::currentChanged, this, &MainWindow::followPages);
    connect(game_.get(), &CurrentGame::entered, this, &MainWindow::gameEntered);
    connect(game_.get(), &CurrentGame::entering, this, [this](GamePage& page) {
        connect(&page.controller().lines(), &LineEditor::annotated, this, &MainWindow::showTitle);
    });
    connect(game_.get(), &CurrentGame::homeRequested, this, &MainWindow::showHome);
    connect(opener_.get(), &GameOpener::hostNeeded, this, &MainWindow::showJoinPage);
    connect(saver_.get(), &GameSaver::quitConfirmed, this, &QWidget::close);
}

void MainWindow::connectMenus() {
    connect(menus_->header.home, &QAction::triggered, this, &MainWindow::showHome);
    connect(menus_->header.newGame, &QAction::triggered, this, [this] {
        const Session& game = gamePage()->controller().session();
        showNewGamePage(gamePage()->module(), game.isPuzzle() ? Options() : game.record().setup.options);
    });
    connect(menus_->daily, &QAction::triggered, this, [this] { challenges_->showDaily(QDate::currentDate()); });
    connect(menus_->puzzles, &QAction::triggered, challenges_.get(), &Challenges::showPuzzles);
    connect(menus_, &Menus::journeyChosen, journeys_.get(), &Journeys::showJourney);
    connect(menus_->album, &QAction::triggered, journeys_.get(), &Journeys::showAlbum);
    connect(menus_->raceAdvisor, &QAction::triggered, challenges_.get(), &Challenges::raceAdvisor);
    connect(menus_, &Menus::threeRewindsChosen, this,
            [this](const GameModule& module) { showNewGamePage(module, rewindsField().choices.last().options); });
    connect(menus_, &Menus::hostChosen, this,
            [this](const GameModule& module) { showNewGamePage(module, module.hostOptions); });
    connect(menus_->join, &QAction::triggered, this, &MainWindow::showJoinPage);
    connect(menus_->open, &QAction::triggered, opener_.get(), &GameOpener::askForFile);
    connect(menus_->saveAs, &QAction::triggered, saver_.get(), &GameSaver::askWhereToSave);
    connect(menus_->library, &QAction::triggered, this, &MainWindow::showLibrary);
    connect(menus_->records, &QAction::triggered, this, &MainWindow::showRecords);
    connect(menus_->help, &QAction::triggered, this, &MainWindow::showHelpPage);
    connect(menus_->keys, &QAction::triggered, this, &MainWindow::showKeysPage);
    connect(menus_->enterCode, &QAction::triggered, this, &MainWindow::showCodePage);
    connect(menus_->share, &QAction::triggered, this, [this] {
        GamePage& game = *gamePage();
        pages_->showCard(new SharePage(game.controller().session(), game.module().title, game.board().picture()));
    });
}

void MainWindow::followPages() {
    if (isVisible()) { // What has gone wrong before the window is first shown must still be read.
        notices_->hide();
    }
    showTitle();
    menus_->header.home->setEnabled(!pages_->showsHome());
}

void MainWindow::showTitle() {
    if (!game_ || !game_->isShown()) {
        setWindowTitle(QStringLiteral("Modori"));
        return;
    }
    QString own = QString::fromStdString(gamePage()->controller().session().record().annotations.title).simplified();
    own.replace("[*]", "[*][*]"); // Or Qt would take it for its own placeholder.
    setWindowTitle(tr("%1 – Modori").arg((own.isEmpty() ? own : own + " – ") + gamePage()->module().title));
}

void MainWindow::startGame(const Setup& setup) {
    opener_->start(setup);
}

void MainWindow::beginGame(Session session) {
    opener_->begin(std::move(session));
}

void MainWindow::resumeGame(std::string_view id) {
    opener_->resume(moduleOf(id));
}

void MainWindow::playDaily(const GameModule& module, QDate day) {
    opener_->playDaily(module, day);
}

void MainWindow::openFile(const QString& path) {
    opener_->openFile(path);
}

bool MainWindow::isOpening() const {
    return opener_->busy();
}

void MainWindow::saveCopy(const QString& path) {
    saver_->saveCopy(path);
}

bool MainWindow::saveEverything() {
    if (!saver_->saveForQuitting()) {
        return false;
    }
    rememberWindowSize(*this);
    settings().flush();
    return true;
}

GamePage* MainWindow::gamePage() const {
    return game_->page();
}

const GameModule* MainWindow::openModule() const {
    return gamePage() != nullptr ? &gamePage()->module() : nullptr;
}

void MainWindow::showHome() {
    game_->leave();
    pages_->showHome();
}

void MainWindow::showFamilyPage(const QList<const GameModule*>& games) {
    auto* page = new FamilyPage(store_, games, menus_->journeys + QList{menus_->album});
    connect(page, &FamilyPage::continueChosen, opener_.get(), &GameOpener::resume);
    connect(page, &FamilyPage::newGameChosen, this, [this](const GameModule& module) { showNewGamePage(module); });
    connect(page, &FamilyPage::homeChosen, this, &MainWindow::showHome);
    pages_->showPlace(page);
}

void MainWindow::showNewGamePage(const GameModule& module, const Options& preferred) {
    auto* page = new NewGamePage(module, records_, preferred);
    connect(page, &NewGamePage::started, opener_.get(), &GameOpener::start);
    connect(page, &NewGamePage::joinChosen, this, &MainWindow::showJoinPage);
    pages_->showCard(page);
}

JoinPage* MainWindow::showJoinPage() {
    auto* page = new JoinPage;
    connect(page, &JoinPage::joined, opener_.get(), &GameOpener::join);
    pages_->showCard(page);
    return page;
}

void MainWindow::showLibrary() {
    game_->saveIfChanged();
    store_.flush();
    auto* page = new LibraryPage(store_);
    connect(page, &LibraryPage::resumeChosen, opener_.get(), &GameOpener::openFile);
    connect(page, &LibraryPage::replayChosen, opener_.get(), &GameOpener::replay);
    connect(page, &LibraryPage::claimed, opener_.get(), [this](const QString& path) {
        opener_->cancel();
        if (gamePage() != nullptr && gamePage()->path() == path) {
            game_->leave();
        }
    });
    connect(page, &LibraryPage::failed, notices_, notices_->poster());
    pages_->showCard(page);
}

void MainWindow::showRecords() {
    notices_->attempt([this] { pages_->showCard(new RecordsPage(records_.read())); });
}

void MainWindow::showHelpPage() {
    auto* page = new HelpPage(openModule());
    connect(page, &HelpPage::keysChosen, this, &MainWindow::showKeysPage);
    pages_->showCard(page);
}

void MainWindow::showKeysPage() {
    pages_->showCard(new KeysPage(menus_->rebindable(), allModules(), openModule()));
}

void MainWindow::showCodePage() {
    auto* page = new CodePage;
    connect(page, &CodePage::entered, this, [this, page = QPointer(page)](const QString& text) {
        opener_->openCode(
            text, [this, page](const QString& reason) { page ? page->showTrouble(reason) : notices_->post(reason); });
    });
    connect(page, &CodePage::cancelled, opener_.get(), &GameOpener::cancel);
    pages_->showCard(page);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    fitZoomTo(*this);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    opener_->cancel();
    event->setAccepted(saveEverything());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() == 1 && urls.first().isLocalFile()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openFile(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace modori::ui
