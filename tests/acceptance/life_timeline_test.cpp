#include "core/life/game.h"
#include "core/timeline/lines.h"
#include "tests/support/suite.h"
#include "tests/ui/support/disk.h"
#include "tests/ui/support/shell_gestures.h"
#include "tests/ui/support/test_window.h"
#include "ui/board/capabilities.h"
#include "ui/timeline/timeline_slider.h"

#include <QDropEvent>
#include <QMimeData>

namespace modori::ui {

/// Life's long runs on the timeline, and its files in the window.
class LifeTimelineTest : public QObject {
    Q_OBJECT

    static constexpr const char* pentomino = "x = 3, y = 3\nb2o$2o$bo!";

    static void settle(const test::TestWindow& ui) { QTRY_VERIFY_WITH_TIMEOUT(!ui.controller().computing(), 60'000); }

    static bool playsLife(test::TestWindow& ui) {
        return ui.window().gamePage() != nullptr && ui.session().rules().id() == "life" && ui.board().hasFrame();
    }

private slots:
    void theSliderSpansTheLongestRunOnEitherScale() {
        test::TestWindow ui({"life", 1, {{"pattern", pentomino}}});
        emit ui.board().findChild<RunControl*>()->seekRequested(longestLine);
        settle(ui);
        QCOMPARE(ui.session().step(), longestLine);
        QCOMPARE(ui.stat("Population"), "116");

        const QPoint quarter = ui.slider().positionOf(longestLine / 4).toPoint();
        QTest::mouseClick(&ui.slider(), Qt::LeftButton, {}, quarter);
        QVERIFY(ui.session().step() > longestLine / 5);
        ui.clickButton("Log");
        QTest::mouseClick(&ui.slider(), Qt::LeftButton, {}, quarter);
        QVERIFY(ui.session().step() > 30'000 && ui.session().step() < 70'000);
        ui.scrubTo(1);
        QTRY_COMPARE(ui.stat("Population"), "6");

        const auto readings = ui.controller().simulator().readings();
        QCOMPARE(readings.front().gauge, 5);
        QCOMPARE(readings.back().gauge, 116);
        QVERIFY(std::ranges::max(readings, {}, &Simulator::Reading::gauge).gauge > 150);
    }

    void anEditInThePastGivesAnotherFutureAndKeepsTheOld() {
        test::TestWindow ui({"life", 1, {{"pattern", pentomino}}});
        emit ui.board().findChild<RunControl*>()->seekRequested(1'000'000'000);
        ui.controller().seek(0);
        ui.controller().play("clear 1 0");
        emit ui.board().findChild<RunControl*>()->seekRequested(1'000'000'000);
        settle(ui);
        QVERIFY(ui.stat("Population") != "116");
        ui.controller().switchLine(linesOf(ui.session().record()).front().tip(), 0 + 1);
        ui.key(Qt::Key_End, Qt::ControlModifier);
        QTRY_COMPARE(ui.stat("Population"), "116");
    }

    void anEndlessJobShowsProgressAndCanBeStopped() {
        // This rule never settles, and its board is too large ever to repeat.
        test::TestWindow ui({"life", 1, {{"rule", "B34/S34:T256,256"}}});
        ui.controller().play("fill -128 -128 256 256 50");
        emit ui.board().findChild<RunControl*>()->seekRequested(Step{1} << 60U);
        QTRY_VERIFY(ui.button("Stop"));
        QVERIFY(ui.shows("%"));
        ui.clickButton("Stop");
        settle(ui);
        QVERIFY(ui.session().steps() < Step{1} << 50U);
        QVERIFY(!ui.session().inPast());
        QTRY_VERIFY(!ui.button("Stop"));
        QVERIFY(ui.view<life::View>().generation == life::bigOf(ui.session().step() - 1));
    }

    void aLongJobShowsHowFarItHasGotAndEscapeStopsIt() {
        test::TestWindow ui({"life", 1, {{"rule", "B34/S34:T256,256"}}});
        ui.controller().play("fill -128 -128 256 256 50");
        emit ui.board().findChild<RunControl*>()->seekRequested(Step{1} << 60U);
        QTRY_VERIFY(ui.stat("Generation") != "0");
        QVERIFY(ui.controller().computing());
        QVERIFY(ui.controller().simulator().readings().size() > 2);
        ui.key(Qt::Key_Escape);
        settle(ui);
        QVERIFY(ui.session().steps() < Step{1} << 50U);
    }

    void aGameLeftInALongJobShowsItsCellsWhenResumed() {
        test::TestWindow ui({"life", 1, {{"rule", "B34/S34:T256,256"}}});
        ui.controller().play("fill -128 -128 256 256 50");
        emit ui.board().findChild<RunControl*>()->seekRequested(Step{1} << 60U);
        ui.window().showHome();
        QTRY_VERIFY(ui.window().findChild<GamePage*>() == nullptr);
        ui.window().resumeGame("life");
        ui.settle();
        QTRY_VERIFY(ui.board().hasFrame());
        QVERIFY(ui.controller().computing());
    }

    void aPatternOpensFromTheDialogAndStaysAsItWas() {
        test::TestWindow ui;
        const QString path = ui.folder() + "/history.txt";
        const QByteArray bytes = "x = 3, y = 3, rule = LifeHistory\nBAB$2BA$3A!";
        test::writeBytes(path, bytes);
        ui.key(Qt::Key_O, Qt::ControlModifier);
        test::answerFileDialog(ui, path);
        QTRY_VERIFY(playsLife(ui));
        QCOMPARE(ui.stat("Population"), "5");
        QCOMPARE(ui.view<life::View>().planes.at(1).population().get_si(), 4L);
        ui.controller().play("run 4");
        QVERIFY(ui.window().store().flush());
        QCOMPARE(test::bytesOf(path), bytes);
    }

    void aDroppedFileOpensAndABadOneSaysWhy() {
        test::TestWindow ui({"hanoi", 1, {}});
        const auto drop = [&ui](const QByteArray& bytes) {
            test::writeBytes(ui.folder() + "/dropped.rle", bytes);
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(ui.folder() + "/dropped.rle")});
            QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(ui.window().windowHandle(), &enter);
            QDropEvent letGo({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(ui.window().windowHandle(), &letGo);
        };
        drop("x = 3, y = 3, rule = Elsewhere\nABC!");
        QTRY_VERIFY(ui.shows("Elsewhere.rule"));
        QCOMPARE(ui.session().rules().id(), "hanoi");
        drop(pentomino);
        QTRY_VERIFY(playsLife(ui));
    }
};

MODORI_SUITE(LifeTimelineTest)

} // namespace modori::ui

#include "life_timeline_test.moc"
