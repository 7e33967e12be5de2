#include "ui/play/game_store.h"

#include "core/registry.h"
#include "ui/files/game_file.h"
#include "ui/look/widgets.h"
#include "ui/play/handover.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>
#include <QStandardPaths>

namespace modori::ui {
namespace {

QFileInfoList newestFirst(const QString& folder) {
    return QDir(folder).entryInfoList({"*.modori"}, QDir::Files, QDir::Time);
}

/// The newest file is the one resumed, but two writes can share a tick of the clock, and a clock can be set back.
void makeNewest(const QString& path) {
    const QFileInfo written(path);
    for (const QFileInfo& other : newestFirst(written.path()).mid(0, 2)) {
        if (other.fileName() != written.fileName() && other.lastModified() >= written.lastModified()) {
            if (QFile file(path); file.open(QIODevice::Append)) {
                file.setFileTime(other.lastModified().addMSecs(1), QFileDevice::FileModificationTime);
            }
            return;
        }
    }
}

/// Why the game could not be written, or an empty string.
QString tryWriting(const QString& path, const SavedGame& game) {
    const QString folder = QFileInfo(path).path();
    if (!QDir().mkpath(folder)) {
        return GameStore::tr("Cannot create the folder %1.").arg(QDir::toNativeSeparators(folder));
    }
    try {
        files::saveGame(path, game);
    } catch (const Error& error) {
        return translated(error.message());
    }
    makeNewest(path);
    return {};
}

} // namespace

GameSlot::GameSlot(QString path) : path_(std::move(path)), lock_(path_ + ".lock") {
    // A lock goes stale only when its process has ended, however long a game is left open.
    lock_.setStaleLockTime(0);
}

bool GameSlot::lock() {
    return lock_.isLocked() || (QDir().mkpath(QFileInfo(path_).path()) && lock_.tryLock(0));
}

GameStore::GameStore(QString folder) : folder_(std::move(folder)) {
    writer_.setMaxThreadCount(1);
    retry_.setSingleShot(true);
    connect(&retry_, &QTimer::timeout, this, &GameStore::writeAll);
}

GameStore::~GameStore() {
    blockSignals(true);
    flush();
}

QString GameStore::defaultFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/modori/games";
}

QString GameStore::folderOf(std::string_view game) const {
    return QDir(folder_).absoluteFilePath(QString::fromUtf8(game.data(), static_cast<qsizetype>(game.size())));
}

QFileInfoList GameStore::filesOf(std::string_view game) const {
    return newestFirst(folderOf(game));
}

QString GameStore::latest(std::string_view game) const {
    const Unwritten* newest = nullptr;
    for (const auto& [path, waiting] : unwritten_) {
        if (waiting.game->setup.game == game && (newest == nullptr || waiting.order > newest->order)) {
            newest = &waiting;
        }
    }
    return newest != nullptr ? newest->slot->path() : filesOf(game).value(0).filePath();
}

std::shared_ptr<GameSlot> GameStore::slotFor(const QString& path) {
    std::erase_if(slots_, [](const auto& entry) { return entry.second.expired(); });
    auto slot = slots_[path].lock();
    if (!slot) {
        slot = std::make_shared<GameSlot>(path);
        slots_[path] = slot;
    }
    return slot;
}

StoredGame GameStore::adopt(Session session, const QString& name) {
    session.setRendezvous(std::nullopt); // A copy of a network match must not listen or call by itself.
    const QString fresh = QStringLiteral("%1-%2.modori")
                              .arg(QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss"))
                              .arg(QRandomGenerator::system()->generate(), 8, 16, QChar('0'));
    auto slot = slotFor(folderOf(session.rules().id()) + '/' + (name.isEmpty() ? fresh : name));
    return {std::move(session), std::move(slot)};
}

StoredGame GameStore::open(const QString& path) {
    const QFileInfo file(path);
    const QString home = QDir(folder_).absoluteFilePath(file.absoluteDir().dirName());
    const QString storedPath = home + '/' + file.fileName();
    if (!unwritten_.contains(path) && (!file.exists() || QFileInfo(storedPath) != file)) {
        return adopt(reader(path)());
    }
    // The lock comes first: until then another window could still be writing.
    auto slot = slotFor(storedPath);
    const bool ours = slot->lock() || unwritten_.contains(storedPath);
    Session session = reader(storedPath)();
    if (ours) {
        return {std::move(session), std::move(slot)};
    }
    StoredGame copy = adopt(std::move(session));
    copy.isCopy = true;
    return copy;
}

std::function<Session()> GameStore::reader(const QString& path) const {
    if (const auto waiting = unwritten_.find(path); waiting != unwritten_.end()) {
        return [game = waiting->second.game] { return resumeGame(*game); };
    }
    return [path] { return files::loadGame(path); };
}

std::shared_ptr<GameSlot> GameStore::claim(const QString& path) {
    flush();
    auto slot = slotFor(path);
    if (!slot->lock()) {
        throw Error(Message("That game is open in another window, or its folder cannot be written."));
    }
    return slot;
}

// A new title does not make it the game that was played last.
void GameStore::retitle(const QString& path, const std::string& title) {
    const auto slot = claim(path);
    const QDateTime played = QFileInfo(path).lastModified();
    Session session = files::loadGame(path);
    session.annotations().title = title;
    files::saveGame(path, session.snapshot());
    if (QFile file(path); file.open(QIODevice::Append)) {
        file.setFileTime(played, QFileDevice::FileModificationTime);
    }
}

void GameStore::remove(const QString& path) {
    const auto slot = claim(path);
    unwritten_.erase(path);
    if (QFile file(path); file.exists() && !file.remove()) {
        throw Error(Message("The game cannot be deleted: %1.", file.errorString().toStdString()));
    }
}

void GameStore::save(const std::shared_ptr<GameSlot>& slot, SavedGame game) {
    unwritten_[slot->path()] = {slot, std::make_shared<const SavedGame>(std::move(game)), ++saves_};
    writeAll();
}

void GameStore::writeAll() {
    if (writing_ > 0) {
        return;
    }
    // Oldest first, so that the files' times tell which game was played last.
    std::vector<Unwritten> batch;
    batch.reserve(unwritten_.size());
    for (const auto& [path, waiting] : unwritten_) {
        batch.push_back(waiting);
    }
    std::ranges::sort(batch, {}, &Unwritten::order);
    for (const Unwritten& attempt : batch) {
        attempt.slot->lock();
        ++writing_;
        startOn(writer_, [this, path = attempt.slot->path(), game = attempt.game, order = attempt.order] {
            const QString failure = tryWriting(path, *game);
            postTo(this, [=, this] { settle(path, order, failure); });
        });
    }
    savesAttempted_ = saves_;
}

void GameStore::settle(const QString& path, std::uint64_t order, const QString& failure) {
    --writing_;
    if (!failure.isEmpty()) {
        failing_ = true;
        emit saveFailed(failure);
    } else {
        std::erase_if(unwritten_,
                      [&](const auto& entry) { return entry.first == path && entry.second.order == order; });
    }
    if (unwritten_.empty()) {
        if (std::exchange(failing_, false)) {
            emit savingRecovered();
        }
    } else {
        retry_.start(std::chrono::seconds(saves_ > savesAttempted_ ? 0 : 2));
    }
}

bool GameStore::flush() {
    // The first pass ends what is under way, and the second writes what came in meanwhile.
    for (int pass = 0; pass < 2; ++pass) {
        writeAll();
        waitFor(writer_);
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
    return unwritten_.empty();
}

void GameStore::rescue(const QString& folder) {
    for (const auto& [path, waiting] : unwritten_) {
        const QString name = QString::fromStdString(waiting.game->setup.game) + '-' + QFileInfo(path).fileName();
        files::saveGame(QDir(folder).filePath(name), *waiting.game);
    }
}

} // namespace modori::ui
