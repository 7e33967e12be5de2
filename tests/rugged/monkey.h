#pragma once

#include "tests/ui/support/test_window.h"

#include <QTimer>

#include <random>

namespace modori::test {

/// Clicks, drags, types, resizes and scrubs at random. It backs out of file dialogs and of the page that calls a host,
/// so it touches nothing outside the window's own folder.
class Monkey {
public:
    Monkey(TestWindow& ui, std::uint32_t seed);

    void act();
    /// Lets go of the mouse, and closes whatever lies over the page.
    void letGo();
    int below(qsizetype limit) { return static_cast<int>(random_() % static_cast<std::uint32_t>(limit)); }

private:
    void backOut();
    [[nodiscard]] QWidget& frontWindow() const;
    QPoint pointIn(const QWidget& widget);
    QPoint anyPoint();
    Qt::KeyboardModifiers anyModifiers();
    void mouse(QTest::MouseAction action, QPoint point, Qt::MouseButton button = Qt::LeftButton);
    void drag(QPoint from, QPoint to);
    void pressKey();
    void turnWheel();
    void scrub();

    TestWindow* ui_;
    std::mt19937 random_;
    QTimer rescuer_;
};

} // namespace modori::test
