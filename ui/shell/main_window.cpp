#include "ui/shell/main_window.h"

#include "ui/files/game_file.h"
#include "ui/look/settings.h"
#include "ui/look/widgets.h"
#include "ui/network/join_page.h"
#include "ui/registry.h"
#include "ui/shell/home_page.h"
#include "ui/shell/menus.h"
#include "ui/shell/new_game_page.h"
#include "ui/shell/notice_bar.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace modori::ui {
namespace {

void applyChosenTheme() {
    applyTheme(settings().choice<ThemeChoice>("theme", {"system", "washi", "sumi"}));
}

/// Opened without a nested event loop, so that the game goes on being saved and drawn behind it.
QFileDialog* makeFileDialog(QWidget* window, const QString& caption, const QString& folder) {
    auto* dialog = new QFileDialog(window, caption, folder, MainWindow::tr("Saved games (*.modori);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

} // namespace

MainWindow::MainWindow(const QString& gamesFolder, const QString& settingsFile) : store_(gamesFolder) {
    const QString settingsTrouble = settings().open(settingsFile);
    applyChosenTheme();
    connect(&settings(), &Settings::changed, this, [](const QString& key) {
        if (key == "theme") {
            applyChosenTheme();
        }
    });

    menus_ = new Menus(*this);
    notice_ = new NoticeBar(NoticeBar::Tone::Alarm);
    unsavedNotice_ = new NoticeBar(NoticeBar::Tone::Alarm);
    pages_ = new QStackedWidget;
    home_ = new HomePage(store_);
    pages_->addWidget(home_);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(unsavedNotice_);
    column->addWidget(notice_);
    column->addWidget(pages_, 1);

    setWindowIcon(QIcon(":/modori.svg"));
    setMinimumSize(780, 560);
    setAcceptDrops(true);
    if (!restoreGeometry(settings().value("window/geometry").toByteArray())) {
        resize(QSize(1120, 740).boundedTo(screen()->availableSize()));
    }

    connectMenus();
    connect(home_, &HomePage::continueChosen, this, [this](const GameModule& module) { resumeGame(module.id); });
    connect(home_, &HomePage::newGameChosen, this, [this](const GameModule& module) { showNewGamePage(module); });
    connect(&store_, &GameStore::saveFailed, this, &MainWindow::reportUnsaved);
    connect(&store_, &GameStore::savingRecovered, this, [this] {
        unsavedReason_.clear();
        unsavedNotice_->hide();
    });
    showPage(home_);
    if (!settingsTrouble.isEmpty()) {
        notice_->post(settingsTrouble);
    }
}

MainWindow::~MainWindow() {
    // The pages use the store, which as a member would go before them.
    store_.disconnect(this);
    menus_->timeline->attach(nullptr, nullptr);
    delete takeCentralWidget();
}

void MainWindow::connectMenus() {
    connect(menus_->header.home, &QAction::triggered, this, &MainWindow::showHome);
    connect(menus_->header.newGame, &QAction::triggered, this, [this] { showNewGamePage(game_->module()); });
    connect(menus_->header.hint, &QAction::triggered, this, [this] { game_->controller().requestHint(); });
    connect(menus_->header.demo, &QAction::triggered, this,
            [this] { game_->demo().setRunning(!game_->demo().running()); });
    connect(menus_->restart, &QAction::triggered, this, [this] {
        Setup setup = game_->controller().session().record().setup;
        setup.seed = freshSeed();
        startGame(setup);
    });
    connect(menus_->host, &QAction::triggered, this, [this] {
        const auto module =
            std::ranges::find_if(allModules(), [](const auto& one) { return !one.hostOptions.empty(); });
        showNewGamePage(*module, module->hostOptions);
    });
    connect(menus_->join, &QAction::triggered, this, &MainWindow::showJoinPage);
    connect(menus_->open, &QAction::triggered, this, &MainWindow::askForFileToOpen);
    connect(menus_->saveAs, &QAction::triggered, this, &MainWindow::askWhereToSave);
    connect(menus_->howToPlay, &QAction::triggered, this, [this] { game_->showIntroduction(); });
    connect(menus_->earlierGames, &QMenu::aboutToShow, this, &MainWindow::listEarlierGames);
}

bool MainWindow::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        notice_->post(translated(error.message()));
        return false;
    }
    return true;
}

void MainWindow::startGame(const Setup& setup) {
    attempt([&] {
        StoredGame game = store_.adopt(modori::startGame(setup));
        if (game.session.isGuest()) {
            showJoinPage(); // Only a host can deal.
            return;
        }
        if (game.session.remoteSeat()) {
            game.session.setRendezvous(Rendezvous{});
        }
        enter(std::move(game));
        game_->save();
    });
}

void MainWindow::resumeGame(std::string_view id) {
    if (game_ != nullptr) {
        game_->saveIfChanged();
    }
    const Setup fresh{std::string(id), freshSeed(), NewGamePage::rememberedOptions(moduleOf(id))};
    const QString latest = store_.latest(id);
    if (latest.isEmpty()) {
        startGame(fresh);
        return;
    }
    try {
        enter(store_.open(latest));
    } catch (const Error& error) {
        startGame(fresh);
        notice_->post(tr("%1 The file is left as it is, and this is a new game.").arg(translated(error.message())));
    }
}

void MainWindow::import(std::function<ImportedGame()> read) {
    struct Attempt {
        std::optional<Session> session;
        std::optional<Message> message; ///< A notice, or without a session the reason.
    };
    const auto work = [read = std::move(read)](const std::stop_token& /*stop*/) -> Attempt {
        try {
            ImportedGame imported = read();
            return {modori::startGame(std::move(imported.setup)), imported.notice};
        } catch (const Error& error) {
            return {std::nullopt, error.message()};
        }
    };
    importing_.start(work, [this](Attempt attempt) {
        if (attempt.session) {
            enter(store_.adopt(std::move(*attempt.session)));
            game_->save();
        }
        if (attempt.message) {
            notice_->post(translated(*attempt.message));
        }
    });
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

void MainWindow::openFile(const QString& path) {
    if (!files::isSavedGame(path)) {
        import([path] { return files::importGame(path, freshSeed()); });
        return;
    }
    if (game_ != nullptr) {
        game_->saveIfChanged();
    }
    // Saving it makes it the game that is resumed.
    if (attempt([&] { enter(store_.open(path)); })) {
        game_->save();
    }
}

void MainWindow::saveCopy(const QString& path) {
    // What cannot be read here may be a game that can still be mended, or that a newer version reads.
    if (const QFileInfo old(path); old.isFile() && old.size() > 0) {
        try {
            files::loadGame(path);
        } catch (const Error& error) {
            notice_->post(
                tr("%1 The file is left as it is. Save under another name.").arg(translated(error.message())));
            return;
        }
    }
    if (game_ != nullptr && attempt([&] { files::saveCopy(path, game_->controller().session().record()); })) {
        notice_->hide();
        emit game_->board().remarked(tr("Saved as %1").arg(QFileInfo(path).fileName()));
    }
}

void MainWindow::enter(StoredGame game) {
    importing_.cancel();
    const bool isCopy = game.isCopy;
    const GameModule& module = moduleOf(game.session.rules().id());
    leaveGame();
    game_ = new GamePage(module, std::move(game), store_, menus_->header, *menus_->timeline);
    Board* board = &game_->board();
    connect(board, &Board::homeRequested, this, &MainWindow::showHome);
    connect(board, &Board::openRequested, this, [this](const QByteArray& bytes) {
        import([bytes] { return importGame(files::viewOf(bytes), freshSeed()); });
    });
    connect(board, &Board::restartRequested, menus_->restart, &QAction::trigger);
    connect(board, &Board::newGameRequested, this,
            [this, &module](const Options& options) { startGame({std::string(module.id), freshSeed(), options}); });
    connect(&game_->controller(), &Controller::timelineChanged, this, &MainWindow::refreshMenus);
    connect(&game_->demo(), &Demo::runningChanged, this, &MainWindow::refreshMenus);
    menus_->board->addActions(board->actions());
    pages_->addWidget(game_);
    showPage(game_);
    game_->controller().open();
    if (isCopy) {
        emit board->remarked(tr("This game is open in another window, or cannot be locked. You are playing a copy."));
    }
    emit gameEntered(*game_);
}

void MainWindow::leaveGame() {
    if (GamePage* page = std::exchange(game_, nullptr)) {
        page->leave();
        menus_->board->clear();
        page->deleteLater(); // One of its own widgets may have led here.
    }
}

void MainWindow::showHome() {
    leaveGame();
    showPage(home_);
}

void MainWindow::showNewGamePage(const GameModule& module, const Options& preferred) {
    auto* page = new NewGamePage(module, preferred);
    connect(page, &NewGamePage::started, this, &MainWindow::startGame);
    connect(page, &NewGamePage::joinChosen, this, &MainWindow::showJoinPage);
    showCard(page);
}

JoinPage* MainWindow::showJoinPage() {
    auto* page = new JoinPage;
    connect(page, &JoinPage::joined, this, [this](const Session& session) {
        StoredGame game = store_.adopt(session);
        game.session.setRendezvous(session.record().rendezvous);
        enter(std::move(game));
    });
    showCard(page);
    return page;
}

void MainWindow::showCard(CardPage* page) {
    connect(page, &CardPage::cancelled, this,
            [this] { showPage(game_ != nullptr ? static_cast<QWidget*>(game_) : home_); });
    pages_->addWidget(page);
    showPage(page);
    card_ = page;
}

void MainWindow::showPage(QWidget* page) {
    if (page != pages_->currentWidget() && isVisible()) {
        notice_->hide();
    }
    pages_->setCurrentWidget(page);
    page->setFocus();
    if (CardPage* finished = std::exchange(card_, nullptr)) {
        finished->deleteLater();
    }
    const bool playing = page == game_;
    menus_->timeline->attach(playing ? &game_->controller() : nullptr, playing ? &game_->playback() : nullptr);
    setWindowTitle(playing ? tr("%1 – Modori").arg(game_->module().title) : QStringLiteral("Modori"));
    refreshMenus();
}

void MainWindow::refreshMenus() {
    const bool playing = game_ != nullptr && pages_->currentWidget() == game_;
    for (QAction* action : {menus_->header.newGame, menus_->header.sidePanel, menus_->restart, menus_->saveAs,
                            menus_->howToPlay, menus_->earlierGames->menuAction()}) {
        action->setEnabled(playing);
    }
    menus_->header.hint->setEnabled(playing && game_->controller().canHint());
    menus_->header.demo->setEnabled(playing && game_->demo().canRun());
    menus_->showDemoRunning(playing && game_->demo().running());
    menus_->header.home->setEnabled(pages_->currentWidget() != home_);
    menus_->board->menuAction()->setVisible(playing && !menus_->board->isEmpty());
}

void MainWindow::listEarlierGames() {
    constexpr int mostListed = 15;
    menus_->earlierGames->clear();
    for (const QFileInfo& file : store_.filesOf(game_->module().id).mid(0, mostListed)) {
        if (file.filePath() != game_->path()) {
            const QString when = locale().toString(file.lastModified(), QLocale::ShortFormat);
            menus_->earlierGames->addAction(tr("Last played %1").arg(when), this,
                                            [this, path = file.filePath()] { openFile(path); });
        }
    }
    if (menus_->earlierGames->isEmpty()) {
        menus_->earlierGames->addAction(tr("None yet"))->setEnabled(false);
    }
}

void MainWindow::askForFileToOpen() {
    QFileDialog* dialog = makeFileDialog(this, tr("Open a Game"), settings().value("files/folder").toString());
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(
        {tr("Games and patterns (*.modori *.rle *.cells *.lif *.life *.mc *.apg *.gz)"), tr("All files (*)")});
    dialog->setSidebarUrls(dialog->sidebarUrls() << QUrl::fromLocalFile(store_.folderOf({})));
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        settings().setValue("files/folder", QFileInfo(path).path());
        openFile(path);
    });
    dialog->open();
}

void MainWindow::askWhereToSave() {
    QFileDialog* dialog = makeFileDialog(this, tr("Save the Game As"), settings().value("files/folder").toString());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("modori");
    dialog->selectFile(game_->module().title + ".modori");
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        settings().setValue("files/folder", QFileInfo(path).path());
        saveCopy(path);
    });
    dialog->open();
}

void MainWindow::askWhereToRescue(bool thenQuit) {
    QFileDialog* dialog = makeFileDialog(this, tr("Choose a Folder for the Unsaved Games"), {});
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this, [this, thenQuit](const QString& folder) {
        if (game_ != nullptr) {
            game_->saveIfChanged();
        }
        if (attempt([&] { store_.rescue(folder); })) {
            notice_->post(tr("Copies of the unsaved games are in %1.").arg(QDir::toNativeSeparators(folder)));
            if (thenQuit) {
                quitAnyway();
            }
        }
    });
    dialog->open();
}

// The store tries again every few seconds, but the same news is not brought back once it has been dismissed.
void MainWindow::reportUnsaved(const QString& reason) {
    if (std::exchange(unsavedReason_, reason).isEmpty()) {
        unsavedNotice_->post(tr("%1 Your game is kept in memory, and saving will be tried again.").arg(reason),
                             {{tr("Save Elsewhere…"), [this] { askWhereToRescue(false); }}});
    }
}

void MainWindow::quitAnyway() {
    quitConfirmed_ = true;
    close();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (game_ != nullptr) {
        game_->saveIfChanged();
    }
    if (!store_.flush() && !quitConfirmed_) {
        unsavedNotice_->post(tr("%1 If you quit now, the unsaved moves are lost.").arg(unsavedReason_),
                             {{tr("Save Elsewhere…"), [this] { askWhereToRescue(true); }},
                              {tr("Quit Anyway"), [this] { quitAnyway(); }}});
        event->ignore();
        return;
    }
    settings().setValue("window/geometry", saveGeometry());
}

} // namespace modori::ui
