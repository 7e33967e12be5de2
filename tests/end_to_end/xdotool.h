#pragma once

#include <QPoint>
#include <QString>

namespace modori::test {

class RealProgram;

/// Skips the suite, from its initTestCase, unless it has an X server of its own.
void skipWithoutDisplay();

/// Events go on being handled while it runs. Throws if it fails.
void xdotool(const QString& commands);

/// Waits for its window, and gives that the keyboard.
void focusOn(RealProgram& program);

/// From one point of the screen to another. It leaves the button down.
void carry(QPoint from, QPoint to);

} // namespace modori::test
