#pragma once

#include "core/life/formats/pattern_file.h"

#include <QString>

class QFileDialog;
class QWidget;

namespace modori::ui {

/// Asks for the name of a pattern file, without a nested event loop. It deletes itself when it is closed.
QFileDialog* makeLifeSaveDialog(QWidget* parent, const std::string& patternName);

/// As macrocell if the name ends in ".mc", and otherwise as RLE. Throws an Error that names the cause.
void saveLifePattern(const QString& path, const life::PatternFile& file);

} // namespace modori::ui
