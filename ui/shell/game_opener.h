#pragma once

#include "core/registry.h"
#include "ui/board/game_module.h"
#include "ui/shell/opening_bar.h"
#include "ui/store/game_store.h"

#include <QDate>

namespace modori::ui {

class CurrentGame;
class GamePage;
class NoticeBar;

/// Every way into a game. Whatever has to be read is read on a worker, and so opens a moment later, unless something
/// else is opened first. A failure is posted on the notice bar, and leaves the window as it was.
class GameOpener : public QObject {
    Q_OBJECT

public:
    GameOpener(GameStore& store, CurrentGame& current, NoticeBar& notices);

    /// For the window to lay out.
    [[nodiscard]] QWidget* bar() { return &bar_; }
    [[nodiscard]] bool busy() const { return bar_.busy(); }
    void cancel() { bar_.cancel(); }

    void start(const Setup& setup);
    void begin(Session session);
    /// The last game of this kind, or else a new one.
    void resume(const GameModule& module);
    /// The same game for everyone on that day. Once begun, it is resumed.
    void playDaily(const GameModule& module, QDate day);
    /// A guest's side of a match, as its host has told it.
    void join(const Session& session);
    /// One with moves that could be raced is not opened, but announced.
    void openCode(const QString& text, Job::Failed failed);
    void openPuzzle(const PuzzleTicket& ticket, const GameStore::Reader& read);

    void askForFile();
    /// A saved game, or one of some game's `ForeignFiles`.
    void openFile(const QString& path);
    /// A saved game, which then plays from its start.
    void replay(const QString& path);
    /// A saved game, which is then handed to `entered`.
    void openAnd(const QString& path, const std::function<void(GamePage&)>& entered);
    /// The bytes of a foreign file.
    void import(const QByteArray& bytes);
    /// Whatever is on it: a file that was copied, a share code, or the text of a foreign file.
    void openClipboard();

signals:
    /// A guest has asked for a new game, which only a host can start.
    void hostNeeded();
    void friendsGameRead(const modori::Session& game, const QString& code);

private:
    GamePage& enter(StoredGame game);
    void openSaved(const QString& path, const std::function<void(GamePage&)>& entered, Job::Failed failed);
    void openImported(const QString& text, std::function<ImportedGame()> read, const QString& title = {});
    /// For a game that has no file yet.
    void openNew(const QString& text, std::function<OpenedGame()> read, Job::Failed failed);

    GameStore* store_;
    CurrentGame* current_;
    NoticeBar* notices_;
    OpeningBar bar_;
};

} // namespace modori::ui
