#pragma once

#include "core/formats/game_journal.h"
#include "core/registry.h"
#include "core/timeline/slow_work.h"

#include <QByteArray>
#include <QStringList>

/// Files on disk. Every function here throws an Error that names the file and the cause.
namespace modori::files {

Error cannotOpen(const QString& path, const Message& cause);
Error cannotSave(const QString& path, const Message& cause);

std::string_view viewOf(const QByteArray& bytes);

QByteArray read(const QString& path, std::size_t mostBytes);

/// What `parse` makes of the file's bytes. A failure of its own is given the file's name too.
template <class Parse>
auto readAs(const QString& path, std::size_t mostBytes, const Parse& parse) {
    const QByteArray bytes = read(path, mostBytes);
    try {
        return parse(viewOf(bytes));
    } catch (const std::exception& failure) {
        throw cannotOpen(path, causeOf(failure));
    }
}

/// What `encode` makes for the file. A failure of its own is given the file's name.
template <class Encode>
auto encodedFor(const QString& path, const Encode& encode) {
    try {
        return encode();
    } catch (const std::exception& failure) {
        throw cannotSave(path, causeOf(failure));
    }
}

/// Atomic: after a crash or a full disk the file is either as it was or whole.
void write(const QString& path, std::string_view bytes);

/// The same for a file too large to hold: `produce` hands over its bytes a piece at a time.
using Sink = std::function<void(std::string_view piece)>;
void writeInPieces(const QString& path, const std::function<void(const Sink& sink)>& produce);

/// By its name or its first letters. Any other file may be one for `importGame`. It does not throw.
bool isSavedGame(const QString& path);

/// Where the player keeps the rule files that patterns name.
QString rulesFolder();
/// Looks in the folders in turn, and last in `rulesFolder`.
Companions companionsIn(QStringList folders = {});

Session loadGame(const QString& path);
ImportedGame importGame(const QString& path, Seed seed, std::size_t mostBytes = largestSavedGame);

/// Refuses to write over a game from a newer version.
void saveGame(const QString& path, const SavedGame& game);
/// The same by the journal's next write, which may only add to the file.
void saveGame(const QString& path, GameJournal& journal, const GameSnapshot& game);
/// The same for a file that may be passed on, which must not let its reader into a network match.
void saveCopy(const QString& path, SavedGame game);
/// Throws unless the path is free, or holds a game that can be read. Any other may be one that can still be mended.
void requireReplaceable(const QString& path);
/// A copy of a stored game. One that cannot be read is copied as it is.
void exportGame(const QString& from, const QString& to);

} // namespace modori::files
