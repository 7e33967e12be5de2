#include "ui/files/game_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace modori::files {
namespace {

Message nameOf(const QString& path) {
    return Message::verbatim(QDir::toNativeSeparators(path).replace('\n', ' ').toStdString());
}

Message causeIn(const QFileDevice& file) {
    return Message::verbatim(file.errorString().toStdString() + '.');
}

bool holdsNewerGame(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           isFromNewerVersion(viewOf(file.readLine(std::min(file.size(), qint64{largestSavedGame}) + 2)));
}

void requireDone(bool done, const QFileDevice& file) {
    if (!done) {
        throw cannotSave(file.fileName(), causeIn(file));
    }
}

/// Qt knows no cause for a write that is cut short, but does for the next. For the same reason files are unbuffered.
void writeWhole(QFileDevice& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const qint64 written = file.write(&bytes.front(), static_cast<qint64>(bytes.size()));
        requireDone(written > 0, file);
        bytes.remove_prefix(written);
    }
}

void append(const QString& path, std::string_view bytes) {
    QFile file(path);
    requireDone(file.open(QIODevice::Append | QIODevice::ExistingOnly | QIODevice::Unbuffered), file);
    writeWhole(file, bytes);
#ifdef Q_OS_UNIX
    fsync(file.handle());
#endif
}

void replaceGame(const QString& path, std::string_view bytes) {
    if (holdsNewerGame(path)) {
        throw cannotSave(path, Message("It holds a game from a newer Modori."));
    }
    write(path, bytes);
}

} // namespace

Error cannotOpen(const QString& path, const Message& cause) {
    return Error(Message("Cannot open %1: %2", nameOf(path), cause));
}

Error cannotSave(const QString& path, const Message& cause) {
    return Error(Message("Cannot save %1: %2", nameOf(path), cause));
}

std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

QByteArray read(const QString& path, std::size_t mostBytes) {
    // A device or a pipe could block or never end.
    if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        throw cannotOpen(path, info.isDir() ? Message("It is a folder.") : Message("It is not an ordinary file."));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw cannotOpen(path, causeIn(file));
    }
    if (static_cast<std::size_t>(file.size()) > mostBytes) {
        throw cannotOpen(path, Message("It is larger than %1 MiB.", mostBytes >> 20U));
    }
    QByteArray bytes = file.read(file.size());
    if (file.error() != QFileDevice::NoError) {
        throw cannotOpen(path, causeIn(file));
    }
    return bytes;
}

void write(const QString& path, std::string_view bytes) {
    writeInPieces(path, [bytes](const Sink& sink) { sink(bytes); });
}

void writeInPieces(const QString& path, const std::function<void(const Sink& sink)>& produce) {
    if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        throw cannotSave(path, info.isDir() ? Message("It is a folder.") : Message("It is not an ordinary file."));
    }
    QSaveFile file(path);
    requireDone(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered), file);
    produce([&file](std::string_view piece) { writeWhole(file, piece); });
    requireDone(file.commit(), file);
}

Session loadGame(const QString& path) {
    SavedGame game = SlowWork::between(0, 0.4, [&] { return readAs(path, largestSavedGame, decode); });
    try {
        return SlowWork::between(0.4, 1, [&game] { return resumeGame(std::move(game)); });
    } catch (const std::exception& failure) {
        throw cannotOpen(path, causeOf(failure));
    }
}

bool isSavedGame(const QString& path) {
    QFile file(path);
    const bool readable = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    const QByteArray beginning = readable ? file.read(256).replace("\xEF\xBB\xBF", "").trimmed() : QByteArray();
    return path.endsWith(".modori", Qt::CaseInsensitive) || beginning.startsWith('{');
}

QString rulesFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/modori/rules";
}

Companions companionsIn(QStringList folders) {
    folders << rulesFolder();
    const auto find = [folders](const std::string& name) -> std::optional<std::string> {
        for (const QString& folder : folders) {
            if (const QFileInfo file(QDir(folder), QString::fromStdString(name)); file.isFile()) {
                return read(file.filePath(), Companions::largest).toStdString();
            }
        }
        return std::nullopt;
    };
    return {find, QDir::toNativeSeparators(rulesFolder()).toStdString()};
}

ImportedGame importGame(const QString& path, Seed seed, std::size_t mostBytes) {
    return readAs(path, mostBytes, [&](std::string_view bytes) {
        return importGameWith(bytes, seed, companionsIn({QFileInfo(path).path()}));
    });
}

void saveGame(const QString& path, const SavedGame& game) {
    replaceGame(path, encodedFor(path, [&game] { return encode(game); }));
}

void saveGame(const QString& path, GameJournal& journal, const GameSnapshot& game) {
    const auto [bytes, appends] = encodedFor(path, [&] { return journal.next(game); });
    appends ? append(path, bytes) : replaceGame(path, bytes);
}

void requireReplaceable(const QString& path) {
    try {
        if (const QFileInfo old(path); old.isFile() && old.size() > 0) {
            loadGame(path);
        }
    } catch (const Error& error) {
        throw Error(Message("%1 The file is left as it is. Save under another name.", error.message()));
    }
}

void exportGame(const QString& from, const QString& to) {
    requireReplaceable(to);
    const QByteArray bytes = read(from, largestSavedGame);
    std::optional<SavedGame> game;
    try {
        game = decode(viewOf(bytes));
    } catch (const Error&) {
        write(to, viewOf(bytes));
        return;
    }
    saveCopy(to, std::move(*game));
}

void saveCopy(const QString& path, SavedGame game) {
    game.rendezvous.reset();
    saveGame(path, game);
}

} // namespace modori::files
