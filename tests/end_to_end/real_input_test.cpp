#include "core/registry.h"
#include "tests/support/suite.h"
#include "tests/ui/support/disk.h"
#include "tests/ui/support/koikoi_table.h"
#include "ui/hanoi/hanoi_board.h"
#include "ui/timeline/timeline_slider.h"

#include <QDir>
#include <QProcess>

namespace modori::ui {

/// Input that comes through the X server, from xdotool, as a player's would.
class RealInputTest : public QObject {
    Q_OBJECT

    /// Events go on being handled while it runs.
    static void xdotool(const QString& commands) {
        QProcess tool;
        tool.start("xdotool", commands.split(' '));
        constexpr int patience = 30'000;
        if (!QTest::qWaitFor([&] { return tool.state() == QProcess::NotRunning; }, patience) ||
            tool.error() != QProcess::UnknownError || tool.exitCode() != 0) {
            throw std::runtime_error("xdotool failed: " + commands.toStdString());
        }
    }

    static void pointAt(const QWidget& widget, QPointF point) {
        const QPoint onScreen = widget.mapToGlobal(point.toPoint());
        xdotool(QStringLiteral("mousemove %1 %2").arg(onScreen.x()).arg(onScreen.y()));
    }

    /// Leaves the button down.
    static void carry(const QWidget& widget, QPointF from, QPointF to) {
        pointAt(widget, from);
        xdotool("mousedown 1");
        pointAt(widget, (from + to) / 2);
        pointAt(widget, to);
    }

    /// Starts the real program with its files in `home`, and gives it the keyboard.
    static void launch(QProcess& program, const QTemporaryDir& home, const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", home.path());
        environment.insert("XDG_CONFIG_HOME", home.path());
        program.setProcessEnvironment(environment);
        program.start(MODORI_WINDOW, arguments);
        program.waitForStarted();
        xdotool(QStringLiteral("search --sync --all --onlyvisible --pid %1 --name Modori windowfocus --sync")
                    .arg(program.processId()));
    }

    /// Makes legal moves in a game of 2048, and returns the arrow keys that make them.
    static QString keysPlaying(Session& session, int moves) {
        QStringList keys;
        for (int turn = 0; turn < moves; ++turn) {
            const std::vector<std::string> legal = session.legalMoves();
            const std::string& move = legal.at(static_cast<std::size_t>(turn) % std::max<std::size_t>(legal.size(), 1));
            std::ignore = session.play(move);
            const QString word = QString::fromStdString(move);
            keys << word.first(1).toUpper() + word.sliced(1);
        }
        return keys.join(' ');
    }

private slots:
    void initTestCase() {
        if (QGuiApplication::platformName() != "xcb") {
            QSKIP("This needs xdotool and an X server of its own, which CTest provides if xvfb-run is installed.");
        }
    }

    void aDiscIsDragged() {
        test::TestWindow ui({"hanoi", 1, {}});
        const auto& board = ui.board<HanoiBoard>();
        carry(board, board.discRect(hanoi::Disc{0}).center(), board.geometryNow().rod(hanoi::Peg{2}).center());
        QTRY_COMPARE(board.litPegs().size(), 2);
        xdotool("mouseup 1");
        QTRY_COMPARE(ui.view<hanoi::View>().towers.stack(hanoi::Peg{2}), std::vector{hanoi::Disc{0}});
    }

    void aCardIsDraggedOntoItsMatch() {
        test::KoiKoiTable ui(test::dealtKoiKoi("A1 C1 J1 B1 D1 E1 F1 G1", "B2 D2 E2 F2 G2 J2 K2 L2",
                                               "A3 A4 C3 H3 I3 L3 L4 B3", "K4 K3"));
        carry(ui.table(), ui.at("A1"), ui.at("A4"));
        QTRY_VERIFY(ui.table().litCards().contains(test::card("A4")));
        QCOMPARE(ui.session().steps(), 0U);
        xdotool("mouseup 1");
        QTRY_VERIFY(ui.seen().table.captured[Seat::First].contains(test::card("A4")));
        QVERIFY(ui.seen().table.field.contains(test::card("A3")));
    }

    void theSliderIsLiveWhileItIsDragged() {
        test::TestWindow ui({"hanoi", 1, {}});
        xdotool("key 1 3 1 2 3 2 1 3");
        QTRY_COMPARE(ui.stat("Moves"), "4");
        carry(ui.slider(), ui.slider().positionOf(4), ui.slider().positionOf(1));
        QTRY_COMPARE(ui.stat("Moves"), "1");
        pointAt(ui.slider(), ui.slider().positionOf(3));
        QTRY_COMPARE(ui.stat("Moves"), "3");
        xdotool("mouseup 1");
        QTRY_VERIFY(!ui.slider().isSliderDown());
        QCOMPARE(ui.session().step(), 3U);
    }

    void fastKeysAllCountAndSurviveAKill() {
        const QTemporaryDir home;
        const QDir games(home.filePath("modori/games/2048"));
        const auto saved = [&] { return games.entryList({"*.modori"}); };
        Session expected = startGame({"2048", 7, {}});
        QProcess program;
        launch(program, home, {"2048", "--seed", "7"});
        xdotool("key --delay 15 " + keysPlaying(expected, 40));
        QTest::qWait(1000); // The promise: the file is at most a second behind play.
        program.kill();
        QVERIFY(program.waitForFinished());
        QCOMPARE(saved().size(), 1);
        const QString path = games.filePath(saved().constFirst());
        QCOMPARE(expected.steps(), 40U);
        QCOMPARE(test::bytesOf(path).toStdString(), encode(expected.snapshot()));
        QVERIFY(QFile::exists(path + ".lock"));

        launch(program, home, {"2048"});
        xdotool("key " + keysPlaying(expected, 1) + " ctrl+q");
        QTRY_COMPARE(program.state(), QProcess::NotRunning);
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(saved().size(), 1);
        QCOMPARE(test::bytesOf(path).toStdString(), encode(expected.snapshot()));
        QVERIFY(!QFile::exists(path + ".lock"));
    }
};

MODORI_SUITE(RealInputTest)

} // namespace modori::ui

#include "real_input_test.moc"
