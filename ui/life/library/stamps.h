#pragma once

#include "core/life/formats/pattern_file.h"

#include <QString>

/// The player's own patterns: a folder of RLE files, each named by its file. What cannot be done throws Error.
namespace modori::ui::life_stamps {

QString folder();

/// Under the first name of the form "Stamp 1" that is free. Returns its path.
QString add(const life::PatternFile& pattern);
/// Returns its new path.
QString rename(const QString& path, const QString& name);
/// Into the desktop's trash, where there is one.
void remove(const QString& path);

} // namespace modori::ui::life_stamps
