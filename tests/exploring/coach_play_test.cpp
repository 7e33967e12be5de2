#include "tests/support/suite.h"
#include "tests/ui/support/koikoi_table.h"
#include "tests/ui/support/shell_gestures.h"
#include "ui/hanafuda/panels/unseen_cards.h"
#include "ui/library/records_chart.h"
#include "ui/play/handover.h"
#include "ui/preferences/settings.h"
#include "ui/timeline/move_list.h"
#include "ui/twenty48/twenty48_board.h"

#include <QAbstractItemModelTester>
#include <QListView>

namespace modori::ui {

class CoachPlayTest : public QObject {
    Q_OBJECT

    /// Steps 3 and 8 each waste a move.
    static void playWithTwoSlips(test::TestWindow& ui) {
        test::typeDigits(ui, "13 12 31 12 13 21 23 12 23");
        QTRY_VERIFY(ui.shows("% accuracy"));
    }

    static QListView& turningPoints(test::TestWindow& ui) { return *ui.window().findChild<QListView*>("choices"); }

    static void choose(test::TestWindow& ui, int row) {
        QListView& points = turningPoints(ui);
        QTest::mouseClick(points.viewport(), Qt::LeftButton, {},
                          points.visualRect(points.model()->index(row, 0)).center());
    }

    static QString gradeAt(test::TestWindow& ui, int step) {
        return ui.window()
            .gamePage()
            ->findChild<MoveList*>()
            ->model()
            ->index(step, 0)
            .data(Qt::AccessibleDescriptionRole)
            .toString();
    }

private slots:
    void aFinishedGameIsGradedAndATurningPointIsExplainedOnTheBoard() {
        test::TestWindow ui({"hanoi", 1, {}});
        const QAbstractItemModelTester tester(turningPoints(ui).model());
        playWithTwoSlips(ui);
        QVERIFY(ui.session().record().aids.empty());
        QCOMPARE(turningPoints(ui).model()->rowCount(), 2);
        QCOMPARE(gradeAt(ui, 2), "Best: nothing wasted");
        QCOMPARE(gradeAt(ui, 3), "Inaccuracy: 1 move wasted");
        const Story& story = ui.window().gamePage()->story();
        QCOMPARE(story.reviewReadings().back().gauge, 2);

        ui.scrubTo(2);
        QVERIFY(ui.shows("Step 3: Inaccuracy") && !ui.shows("Better:") && ui.board().markup().best.empty());
        choose(ui, 0);
        QVERIFY(ui.shows("Better: Disc 1 to peg 2") && ui.shows("so disc 1 gets out of its way"));
        QCOMPARE(ui.board().markup().best, "3>2");
        QCOMPARE(ui.board().markup().played, "3>1");
    }

    void aTryIsGradedWithTheAnswerHiddenAndTheOldMarksLeaveItsLine() {
        test::TestWindow ui({"hanoi", 1, {}});
        playWithTwoSlips(ui);
        choose(ui, 0);
        ui.clickButton("Try Again from Here");
        QVERIFY(ui.board().markup().best.empty() && !ui.shows("Better:"));
        test::typeDigits(ui, "32");
        QTRY_VERIFY(ui.shows("Yes, a best move"));
        ui.clickButton("Play On from Here");
        QCOMPARE(ui.session().steps(), 3U);
        QCOMPARE(turningPoints(ui).model()->rowCount(), 0);
        QVERIFY(!ui.window().gamePage()->story().textAt(2).contains("turning point"));
        QVERIFY(ui.shows("Reviewed up to step 2."));
    }

    void learningGoesThroughEveryTurningPointAndBackToTheGame() {
        test::TestWindow ui({"hanoi", 1, {}});
        playWithTwoSlips(ui);
        ui.clickButton("Learn from My Mistakes");
        QCOMPARE(ui.session().step(), 2U);
        test::typeDigits(ui, "21");
        QTRY_VERIFY(ui.shows("Not yet"));
        ui.clickButton("Try Again");
        test::typeDigits(ui, "31");
        QTRY_VERIFY(ui.shows("That is what you played"));
        ui.clickButton("Show the Answer");
        QCOMPARE(ui.board().markup().best, "3>2");
        ui.clickButton("Next");
        QCOMPARE(ui.session().step(), 7U);
        test::typeDigits(ui, "13");
        QTRY_VERIFY(ui.shows("Yes, a best move"));
        ui.clickButton("Back to My Game");
        QVERIFY(ui.shows("Found at the first try: 1 of 2."));
        QCOMPARE(ui.session().step(), 9U);
    }

    void noAidGivesTheAnswerAwayAndLeavingGoesBackToTheGame() {
        test::TestWindow ui({"2048", 1, {{"board", "[[512,256,128,64],[8,16,32,128],[64,128,256,4],[128,32,16,0]]"}}});
        ui.key(Qt::Key_V);
        ui.key(Qt::Key_Down);
        ui.key(Qt::Key_F7);
        QTRY_VERIFY_WITH_TIMEOUT(ui.button("Learn from My Mistakes"), 30'000);
        ui.clickButton("Learn from My Mistakes");
        waitFor(Job::workers());
        ui.settle();
        QVERIFY(ui.board<Twenty48Board>().worths().isEmpty());
        ui.key(Qt::Key_Right);
        settings().setValue("language", "ja");
        QTRY_VERIFY(ui.shows("精度"));
        QCOMPARE(ui.session().history().move(ui.session().place().node), "down");
        settings().setValue("language", "en");
    }

    void aReviewSurvivesARestartAndAChangeOfLanguage() {
        const QTemporaryDir folder;
        {
            test::TestWindow ui(folder.path());
            ui.window().startGame({"hanoi", 1, {}});
            playWithTwoSlips(ui);
        }
        test::TestWindow ui(folder.path());
        QTRY_VERIFY(ui.button("Look Back") != nullptr);
        ui.clickButton("Look Back");
        QTRY_COMPARE(gradeAt(ui, 8), "Inaccuracy: 1 move wasted");
        settings().setValue("language", "ja");
        QTRY_COMPARE(gradeAt(ui, 8), "疑問手: 1\u2060手の無駄");
        settings().setValue("language", "en");
    }

    void theChanceIsGraphedAndTheResultSplit() {
        test::TestWindow ui({"robots", 1, {{"position", R"({"player":[5,5],"robots":[[3,4],[3,6]]})"}}});
        ui.controller().play("left");
        QTRY_VERIFY(ui.shows("Your chance of clearing level 1 went from 100% to 0%. Its ups and downs add up to −100 "
                             "points by your faults, 0 by your "
                             "other moves, 0 by luck."));
        const auto readings = ui.window().gamePage()->story().reviewReadings();
        QVERIFY(readings.size() == 2 && readings[0].gauge == 100 && readings[1].gauge == 0);
        QCOMPARE(gradeAt(ui, 1), "Blunder: 100% → 0%");
    }

    void showMePlaysBesideTheGameAndLeavesItAlone() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, "12");
        ui.key(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(ui.shows("The advisor's line"));
        ui.key(Qt::Key_End);
        QVERIFY(ui.shows("7 of 7") && ui.shows("It ends with: Disc 1 to peg 3\nMoves: 8"));
        ui.key(Qt::Key_Escape);
        QVERIFY(ui.board().hasFocus());
        QCOMPARE(ui.session().history().size(), 2U);
        QVERIFY(ui.session().record().aids == std::set{Aid::Hint});
    }

    void showMeAndTheUnseenCardsGiveNoHiddenCardAway() {
        test::KoiKoiTable ui(test::dealtKoiKoi("A1 C1 J1 B1 D1 E1 F1 G1", "B2 D2 E2 F2 G2 J2 K2 L2",
                                               "A3 A4 C3 H3 I3 L3 L4 B3", "K4", {{"players", "human,human"}}));
        ui.key(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(ui.shows("That would give away what is still hidden."));
        ui.key(Qt::Key_U);
        const auto* unseen = ui.window().findChild<UnseenCards*>();
        QVERIFY(unseen->isVisible());
        QVERIFY(unseen->accessibleDescription().startsWith("January, crane; January, poem ribbon; February, warbler"));
        ui.clickButton("Show Player 1's Hand");
        QVERIFY(unseen->accessibleDescription().startsWith("January, poem ribbon; February, poem ribbon"));
    }

    void theRecordsChartAccuracy() {
        test::TestWindow ui({"hanoi", 1, {}});
        playWithTwoSlips(ui);
        ui.window().startGame({"hanoi", 2, {}});
        test::typeDigits(ui, "13 12 32 13 21 23 13");
        waitFor(Job::workers());
        ui.settle();
        ui.key(Qt::Key_R, Qt::ControlModifier);
        ui.clickButton("Accuracy");
        const auto* chart = ui.window().findChild<RecordsChart*>();
        QVERIFY(chart->positionOf(1).y() < chart->positionOf(0).y()); // By moves it would be the other way round.
    }
};

MODORI_SUITE(CoachPlayTest)

} // namespace modori::ui

#include "coach_play_test.moc"
