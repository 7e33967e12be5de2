#pragma once

#include "core/life/formats/pattern_file.h"

#include <QString>

/// Life's patterns on disk. Every function here throws an Error that names the file and the cause.
namespace modori::files {

/// `rule` replaces the file's own.
life::PatternFile loadPattern(const QString& path, const std::optional<life::Rule>& rule = {});

/// Refuses a name that does not say which format to write: it must end in .rle or .mc.
void requirePatternName(const QString& path);

void savePattern(const QString& path, const life::PatternFile& file);

} // namespace modori::files
