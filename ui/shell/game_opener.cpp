#include "ui/shell/game_opener.h"

#include "core/coach/rivalry.h"
#include "core/formats/share_code.h"
#include "ui/challenge/dailies.h"
#include "ui/files/game_file.h"
#include "ui/library/share_page.h"
#include "ui/look/widgets.h"
#include "ui/registry.h"
#include "ui/shell/current_game.h"
#include "ui/shell/game_page.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/pages/option_choices.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

namespace modori::ui {
namespace {

QString fileFilter(const QString& name, const QStringList& endings) {
    return name + " (*." + endings.join(" *.") + ')';
}

/// What is in a file decides which game takes it, not its name, so the most generous game sets the limit.
std::size_t largestForeignFile() {
    std::size_t largest = 0;
    for (const GameModule& module : allModules()) {
        largest = std::max(largest, module.foreignFiles ? module.foreignFiles->mostBytes : 0);
    }
    return largest;
}

} // namespace

GameOpener::GameOpener(GameStore& store, CurrentGame& current, NoticeBar& notices)
    : store_(&store), current_(&current), notices_(&notices) {
    connect(&current, &CurrentGame::startRequested, this, &GameOpener::start);
    connect(&current, &CurrentGame::importRequested, this, &GameOpener::import);
}

void GameOpener::start(const Setup& setup) {
    // An option as long as this is no setting, but a file's text.
    constexpr std::size_t longestSetting = 1000;
    if (std::ranges::all_of(setup.options, [](const auto& option) { return option.second.size() <= longestSetting; })) {
        notices_->attempt([&] { begin(startGame(setup)); });
    } else {
        openNew(tr("Setting up the game…"), [setup] { return OpenedGame{startGame(setup), {}}; }, notices_->poster());
    }
}

void GameOpener::begin(Session session) {
    // A ranked game's file is named by its number, which is how a second go at one is noticed.
    QString name = session.rewindsLeft()
                       ? QStringLiteral("ranked-%1.modori").arg(qulonglong{session.record().setup.seed})
                       : QString();
    const bool isKnown = !name.isEmpty() && store_->has(session.rules().id(), name);
    if (isKnown) {
        name.clear();
        session.noteAid(Aid::Hint);
    }
    StoredGame game = store_->adopt(std::move(session), name);
    if (game.session.isGuest()) {
        emit hostNeeded();
        return;
    }
    if (game.session.remoteSeat()) {
        game.session.setRendezvous(Rendezvous{});
    }
    GamePage& page = enter(std::move(game));
    page.save();
    if (isKnown) {
        emit page.board().remarked(tr("You have played this game before, so this time it counts as helped."));
    }
}

void GameOpener::resume(const GameModule& module) {
    current_->saveIfChanged();
    const Setup fresh{std::string(module.id), freshSeed(), OptionChoices(module).options()};
    const QString latest = store_->latest(module.id);
    if (latest.isEmpty()) {
        start({fresh.game, fresh.seed, module.firstOptions.empty() ? fresh.options : module.firstOptions});
        return;
    }
    openSaved(
        latest, [](GamePage& /*page*/) {},
        [this, fresh](const QString& reason) {
            start(fresh);
            notices_->post(tr("%1 The file is left as it is, and this is a new game.").arg(reason));
        });
}

void GameOpener::playDaily(const GameModule& module, QDate day) {
    const QString name = Dailies::fileNameOf(day);
    current_->saveIfChanged();
    if (store_->has(module.id, name)) {
        openFile(store_->folderOf(module.id) + '/' + name);
        return;
    }
    enter(store_->adopt(Dailies::startOf(module, day), name)).save();
}

void GameOpener::openPuzzle(const PuzzleTicket& ticket, const GameStore::Reader& read) {
    bar_.open({tr("Setting the puzzle…"), [read] { return OpenedGame{read(), {}}; },
               [this, ticket](OpenedGame game) { enter({.session = std::move(game.session), .ticket = ticket}); },
               notices_->poster()});
}

void GameOpener::join(const Session& session) {
    StoredGame game = store_->adopt(session);
    game.session.setRendezvous(session.record().rendezvous);
    enter(std::move(game));
}

void GameOpener::openCode(const QString& text, Job::Failed failed) {
    const auto done = [this](OpenedGame game) {
        if (game.session.steps() > 0 && canBeRaced(game.session)) {
            // Made afresh, without the words that it was pasted with.
            emit friendsGameRead(game.session, QString::fromStdString(encodeShareCode(withMoves(game.session))));
        } else {
            begin(std::move(game.session));
        }
    };
    bar_.open(
        {tr("Opening the code…"), [text] { return OpenedGame{CodePage::gameIn(text), {}}; }, done, std::move(failed)});
}

void GameOpener::askForFile() {
    QStringList endings{"modori"};
    QStringList filters{tr("Saved games (*.modori)")};
    for (const GameModule& module : allModules()) {
        if (const auto& foreign = module.foreignFiles) {
            endings << foreign->endings;
            filters << fileFilter(foreign->name, foreign->endings);
        }
    }
    filters.prepend(fileFilter(tr("All that Modori opens"), endings));
    QFileDialog* dialog = makeFileDialog(bar_.window(), tr("Open a Game"), filters << tr("All files (*)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &GameOpener::openFile);
    dialog->open();
}

void GameOpener::openFile(const QString& path) {
    if (files::isSavedGame(path)) {
        openSaved(path, &GamePage::save, notices_->poster()); // Saving it makes it the game that is resumed.
    } else {
        const QString name = QFileInfo(path).fileName();
        openImported(
            tr("Opening %1…").arg(name),
            [path, mostBytes = largestForeignFile()] { return files::importGame(path, freshSeed(), mostBytes); }, name);
    }
}

void GameOpener::replay(const QString& path) {
    openAnd(path, &GamePage::replay);
}

void GameOpener::openAnd(const QString& path, const std::function<void(GamePage&)>& entered) {
    openSaved(path, entered, notices_->poster());
}

void GameOpener::import(const QByteArray& bytes) {
    openImported(tr("Setting up the game…"),
                 [bytes] { return importGameWith(files::viewOf(bytes), freshSeed(), files::companionsIn()); });
}

void GameOpener::openClipboard() {
    const QMimeData* held = QGuiApplication::clipboard()->mimeData();
    const QString text = held != nullptr ? held->text() : QString();
    if (const QUrl url = held != nullptr ? held->urls().value(0) : QUrl(); url.isLocalFile()) {
        openFile(url.toLocalFile());
    } else if (text.trimmed().startsWith("modori", Qt::CaseInsensitive)) {
        openCode(text, notices_->poster());
    } else if (text.isEmpty()) {
        notices_->post(tr("There is no pattern, code or file on the clipboard."));
    } else {
        import(text.toUtf8());
    }
}

GamePage& GameOpener::enter(StoredGame game) {
    cancel();
    return current_->enter(std::move(game));
}

void GameOpener::openSaved(const QString& path, const std::function<void(GamePage&)>& entered, Job::Failed failed) {
    cancel();
    // Moves could be made in it while it was being read again.
    if (GamePage* open = current_->page();
        open != nullptr && !open->path().isEmpty() && QFileInfo(open->path()) == QFileInfo(path)) {
        current_->show();
        entered(*open);
        return;
    }
    const GameStore::Claim claim = store_->claim(path);
    bar_.open({tr("Opening the game…"), [read = claim.read] { return OpenedGame{read(), {}}; },
               [this, keep = claim.keep, entered](OpenedGame game) { entered(enter(keep(std::move(game.session)))); },
               std::move(failed)});
}

void GameOpener::openImported(const QString& text, std::function<ImportedGame()> read, const QString& title) {
    const auto work = [read = std::move(read), title] {
        ImportedGame imported = SlowWork::between(0, 0.7, read);
        const SlowWork::Part rest(0.7, 1);
        OpenedGame game{startGame(std::move(imported.setup)), imported.notice};
        game.session.annotations().title = storable(title, Annotations::longestName);
        return game;
    };
    openNew(text, work, notices_->poster());
}

void GameOpener::openNew(const QString& text, std::function<OpenedGame()> read, Job::Failed failed) {
    const auto done = [this](OpenedGame game) {
        begin(std::move(game.session));
        if (game.notice) {
            notices_->post(translated(*game.notice));
        }
    };
    bar_.open({text, std::move(read), done, std::move(failed)});
}

} // namespace modori::ui
