#include "tests/support/suite.h"
#include "tests/ui/support/shell_gestures.h"
#include "ui/timeline/branch_graph.h"
#include "ui/timeline/move_list.h"
#include "ui/timeline/timeline_slider.h"

#include <QAbstractItemModelTester>
#include <QMenu>

namespace modori::ui {

class TimelinePlayTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view wholeTower = "13 12 32 13 21 23 13";

    static MoveList& moveList(test::TestWindow& ui) { return *ui.window().gamePage()->findChild<MoveList*>(); }

    static void takeOtherLine(test::TestWindow& ui) {
        if (!ui.button("Lines")->isChecked()) {
            ui.clickButton("Lines");
        }
        auto* graph = ui.window().gamePage()->findChild<BranchGraph*>();
        QTest::mouseClick(graph->viewport(), Qt::LeftButton, {},
                          graph->positionOf(1 - graph->currentIndex().row(), 2).toPoint());
    }

private slots:
    void aScrubEndsThoughAMenuHasTakenItsRelease() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, "13 12 32");
        QWindow* window = ui.window().windowHandle();
        const auto at = [&](Step step) {
            return ui.slider().mapTo(&ui.window(), ui.slider().positionOf(step).toPoint());
        };
        QTest::mousePress(window, Qt::LeftButton, {}, at(1));
        QMenu menu;
        menu.addAction("Anything");
        menu.popup({});
        QTest::mouseRelease(menu.windowHandle(), Qt::LeftButton, {}, {1, 1});
        menu.close();
        QTest::mouseMove(window, at(3));
        QVERIFY(!ui.slider().isSliderDown());
        QCOMPARE(ui.session().step(), 1U);
    }

    void theBoardFollowsTheSliderWhileItIsHeld_data() {
        QTest::addColumn<int>("moves");
        QTest::newRow("in play") << 5;
        QTest::newRow("after game over") << 7;
    }

    void theBoardFollowsTheSliderWhileItIsHeld() {
        QFETCH(int, moves);
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, wholeTower.substr(0, 3 * static_cast<std::size_t>(moves)));
        QCOMPARE(ui.session().prompt().has_value(), moves < 7);
        const auto at = [&](Step step) {
            return ui.slider().mapTo(&ui.window(), ui.slider().positionOf(step).toPoint());
        };
        QWindow* window = ui.window().windowHandle();

        QTest::mousePress(window, Qt::LeftButton, {}, at(moves));
        for (const int step : {4, 1, 0, 3}) {
            QTest::mouseMove(window, at(step));
            QCOMPARE(ui.stat("Moves"), QString::number(step));
            QVERIFY(ui.shows(QStringLiteral("%1 of %2").arg(step).arg(moves)));
        }
        QTest::mouseRelease(window, Qt::LeftButton, {}, at(3));
        QTest::mouseMove(window, at(1));
        QCOMPARE(ui.session().step(), 3U);
        QCOMPARE(ui.session().steps(), static_cast<Step>(moves));
        QVERIFY(ui.board().hasFocus());
    }

    void theButtonsStepAndStopAtTheEnds() {
        test::TestWindow ui({"hanoi", 1, {}});
        QVERIFY(!ui.button("Play")->isEnabled());
        test::typeDigits(ui, "13 12 32");
        QVERIFY(!ui.button("Step Forward")->isEnabled());
        for (const auto& [button, step] : {std::pair{"Step Back", "2"},
                                           {"To the Start", "0"},
                                           {"Step Back", "0"},
                                           {"Step Forward", "1"},
                                           {"To the End", "3"}}) {
            ui.clickButton(button);
            QCOMPARE(ui.stat("Moves"), step);
        }
    }

    void playReplaysEveryStepAndThenStops() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, "13 12 32");
        QList<Step> seen;
        connect(&ui.controller(), &Controller::frameChanged, &ui.board(),
                [&](const Frame& frame) { seen << frame.step; });
        ui.clickButton("Play");
        QTRY_COMPARE(seen, (QList<Step>{0, 1, 2, 3}));
        QVERIFY(ui.button("Play") != nullptr);
    }

    void pauseAndSeekingStopTheReplay() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, wholeTower);
        const Playback& playback = ui.window().gamePage()->playback();
        QTest::mouseClick(ui.button("Play"), Qt::LeftButton);
        QVERIFY(playback.playing());
        QTest::mouseClick(ui.button("Pause"), Qt::LeftButton);
        QVERIFY(!playback.playing());

        ui.key(Qt::Key_Space);
        QVERIFY(playback.playing());
        ui.scrubTo(4);
        QVERIFY(!playback.playing());
        QCOMPARE(ui.session().step(), 4U);
    }

    void undoAndBothRedoKeysMoveTheCursor() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, "13 12");
        for (const auto* moves : {"1", "0", "0"}) {
            ui.undo();
            QCOMPARE(ui.stat("Moves"), moves);
        }
        ui.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(ui.stat("Moves"), "1");
        ui.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(ui.stat("Moves"), "2");
    }

    void theMoveListSharesTheCursorThroughBranches() {
        test::TestWindow ui({"hanoi", 1, {}});
        MoveList& list = moveList(ui);
        const QAbstractItemModel& model = *list.model();
        const QAbstractItemModelTester tester(list.model());
        test::typeDigits(ui, "13 12 32 13");
        QCOMPARE(model.rowCount(), 5);
        QCOMPARE(list.currentIndex().row(), 4);
        ui.scrubTo(3);
        QCOMPARE(list.currentIndex().row(), 3);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(model.index(1, 0)).center());
        QCOMPARE(ui.stat("Moves"), "1");
        QCOMPARE(ui.slider().value(), 1);

        const QVariant oldMove = model.index(2, 0).data();
        test::typeDigits(ui, "32");
        QCOMPARE(model.rowCount(), 3);
        QCOMPARE(list.currentIndex().row(), 2);
        QVERIFY(list.currentIndex().data() != oldMove);
        QVERIFY(list.currentIndex().data(MoveListModel::ForkRole).toBool());

        takeOtherLine(ui);
        QCOMPARE(model.rowCount(), 5);
        QCOMPARE(list.currentIndex().data(), oldMove);
    }

    void theMoveListTakesArrowsButNotLetters() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, "13 12 32");
        moveList(ui).setFocus();
        ui.key(Qt::Key_Up);
        QCOMPARE(ui.session().step(), 2U);
        ui.key(Qt::Key_S); // The first row is "Start".
        QCOMPARE(ui.session().step(), 2U);
    }

    void theOldFutureIsReachedThroughLines() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, wholeTower);
        ui.scrubTo(1);
        test::typeDigits(ui, "32 13");
        QCOMPARE(ui.session().steps(), 3U);

        takeOtherLine(ui);
        QCOMPARE(ui.session().step(), 2U);
        ui.clickButton("To the End");
        QVERIFY(ui.shows("Perfect!"));
        takeOtherLine(ui);
        QCOMPARE(ui.session().steps(), 3U);
    }

    void aRepeatedMoveFollowsTheLineItIsOn() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, "13 12 32");
        ui.scrubTo(1);
        test::typeDigits(ui, "12");
        QCOMPARE(ui.session().step(), 2U);
        QCOMPARE(ui.session().history().size(), 4U);
    }
};

MODORI_SUITE(TimelinePlayTest)

} // namespace modori::ui

#include "timeline_play_test.moc"
