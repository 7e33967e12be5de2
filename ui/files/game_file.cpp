#include "ui/files/game_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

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
           isFromNewerVersion(viewOf(file.readLine(1 << 26)));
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
    const auto require = [&](bool done) {
        if (!done) {
            throw cannotSave(path, causeIn(file));
        }
    };
    require(file.open(QIODevice::WriteOnly));
    produce([&](std::string_view piece) {
        const auto data = QByteArray::fromRawData(piece.data(), static_cast<qsizetype>(piece.size()));
        require(file.write(data) == data.size());
    });
    // Qt 6.4's commit() does not notice a failure of its own last flush, and would rename a file that is cut short.
    require(file.flush() && file.commit());
}

Session loadGame(const QString& path) {
    return readAs(path, largestSavedGame, [](std::string_view bytes) { return resumeGame(decode(bytes)); });
}

bool isSavedGame(const QString& path) {
    QFile file(path);
    const bool readable = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    const QByteArray beginning = readable ? file.read(256).replace("\xEF\xBB\xBF", "").trimmed() : QByteArray();
    return path.endsWith(".modori", Qt::CaseInsensitive) || beginning.startsWith('{');
}

ImportedGame importGame(const QString& path, Seed seed) {
    return readAs(path, largestSavedGame, [seed](std::string_view bytes) { return modori::importGame(bytes, seed); });
}

void saveGame(const QString& path, const SavedGame& game) {
    if (holdsNewerGame(path)) {
        throw cannotSave(path, Message("It holds a game from a newer Modori."));
    }
    const std::string bytes = encode(game);
    if (bytes.size() > largestSavedGame) {
        throw cannotSave(path, Message("It is larger than %1 MiB.", largestSavedGame >> 20U));
    }
    write(path, bytes);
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
