#pragma once

#include "tests/ui/support/test_window.h"

class QMenu;

/// What a player does around the board. Each throws, and so fails the test, if what it needs is not there.
namespace modori::test {

/// Presses digit keys, which in Hanoi name pegs: "13 12" is two moves.
void typeDigits(TestWindow& ui, std::string_view digits);

/// The home screen's tile of a game.
QWidget* tileOf(TestWindow& ui, std::string_view game);

/// Clicks an entry of a menu that is open.
void clickEntry(QMenu* menu, qsizetype entry);

/// Types a path into the open file dialog and accepts it, agreeing to replace a file if that is asked.
void answerFileDialog(TestWindow& ui, const QString& path);

} // namespace modori::test
