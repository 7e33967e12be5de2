#pragma once

#include <string>

class QFileDialog;
class QWidget;

namespace modori::ui {

/// Asks for the name of a pattern file, without a nested event loop. It deletes itself when it is closed.
QFileDialog* makeLifeSaveDialog(QWidget* parent, const std::string& patternName);

} // namespace modori::ui
