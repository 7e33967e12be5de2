#pragma once

#include "core/timeline/session.h"

#include <QByteArray>
#include <QString>

/// Files on disk. Every function here throws an Error that names the file and the cause.
namespace modori::files {

QByteArray read(const QString& path, std::size_t mostBytes);

/// Atomic: after a crash or a full disk the file is either as it was or whole.
void write(const QString& path, std::string_view bytes);

Session loadGame(const QString& path);

/// Refuses to write over a game from a newer version.
void saveGame(const QString& path, const SavedGame& game);

} // namespace modori::files
