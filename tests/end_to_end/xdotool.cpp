#include "tests/end_to_end/xdotool.h"

#include "tests/ui/support/real_program.h"

#include <QGuiApplication>
#include <QTest>

namespace modori::test {

void skipWithoutDisplay() {
    if (QGuiApplication::platformName() != "xcb") {
        QSKIP("This needs xdotool and an X server of its own, which CTest provides if xvfb-run is installed.");
    }
}

void xdotool(const QString& commands) {
    QProcess tool;
    tool.start("xdotool", commands.split(' '));
    constexpr int patience = 30'000;
    if (!QTest::qWaitFor([&] { return tool.state() == QProcess::NotRunning; }, patience) ||
        tool.error() != QProcess::UnknownError || tool.exitCode() != 0) {
        throw std::runtime_error("xdotool failed: " + commands.toStdString());
    }
}

void focusOn(RealProgram& program) {
    xdotool(QStringLiteral("search --sync --all --onlyvisible --pid %1 --name Modori windowfocus --sync")
                .arg(program.process().processId()));
}

void carry(QPoint from, QPoint to) {
    const auto pointAt = [](QPoint point) { xdotool(QStringLiteral("mousemove %1 %2").arg(point.x()).arg(point.y())); };
    pointAt(from);
    xdotool("mousedown 1");
    pointAt((from + to) / 2);
    pointAt(to);
}

} // namespace modori::test
