#pragma once

#include "core/timeline/session.h"

#include <QFileInfo>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

#include <map>

namespace modori::ui {

/// A file in the store that only this window writes, for as long as the slot lives.
class GameSlot {
public:
    explicit GameSlot(QString path);

    [[nodiscard]] const QString& path() const { return path_; }
    /// False when another window has the file, or the folder cannot be written.
    bool lock();

private:
    QString path_;
    QLockFile lock_;
};

struct StoredGame {
    Session session;
    std::shared_ptr<GameSlot> slot;
    bool isCopy = false; ///< Its own file could not be locked, so it goes on in a new one.
};

/// The folder in which every game is kept, a file each. Games are written on a worker. One that cannot be written
/// stays in memory, where it can still be resumed, and is tried again until it can.
class GameStore : public QObject {
    Q_OBJECT

public:
    explicit GameStore(QString folder);
    ~GameStore() override;

    static QString defaultFolder();
    [[nodiscard]] QString folderOf(std::string_view game) const;

    /// The most recently played first.
    [[nodiscard]] QFileInfoList filesOf(std::string_view game) const;
    /// The path of the game to resume, or an empty string.
    [[nodiscard]] QString latest(std::string_view game) const;

    /// Without a name, the file is given a new one.
    StoredGame adopt(Session session, const QString& name = {});
    /// A file from elsewhere goes on as a copy in the store, and is never written. Throws Error.
    StoredGame open(const QString& path);
    /// Reads a game without claiming it, on any thread. Throws Error.
    [[nodiscard]] std::function<Session()> reader(const QString& path) const;

    /// These are for a game that is not being played in this window, and throw Error.
    void retitle(const QString& path, const std::string& title);
    void remove(const QString& path);

    void save(const std::shared_ptr<GameSlot>& slot, SavedGame game);
    /// Waits for everything to be written. False if something could not be.
    bool flush();
    /// Writes the games that could not be saved into another folder. Throws Error.
    void rescue(const QString& folder);

signals:
    void saveFailed(const QString& reason);
    void savingRecovered();

private:
    struct Unwritten {
        std::shared_ptr<GameSlot> slot;
        std::shared_ptr<const SavedGame> game;
        std::uint64_t order = 0;
    };

    void writeAll();
    void settle(const QString& path, std::uint64_t order, const QString& failure);
    std::shared_ptr<GameSlot> slotFor(const QString& path);
    std::shared_ptr<GameSlot> claim(const QString& path);

    QString folder_;
    std::map<QString, Unwritten> unwritten_;
    std::map<QString, std::weak_ptr<GameSlot>> slots_;
    std::uint64_t saves_ = 0;
    std::uint64_t savesAttempted_ = 0;
    int writing_ = 0;
    bool failing_ = false;
    QTimer retry_;
    QThreadPool writer_;
};

} // namespace modori::ui
