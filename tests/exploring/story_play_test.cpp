#include "tests/support/sessions.h"
#include "tests/support/suite.h"
#include "tests/ui/support/koikoi_table.h"
#include "tests/ui/support/shell_gestures.h"
#include "ui/files/game_file.h"
#include "ui/preferences/settings.h"
#include "ui/timeline/glimpse.h"
#include "ui/timeline/timeline_slider.h"
#include "ui/twenty48/twenty48_board.h"

#include <QWheelEvent>

namespace modori::ui {

class StoryPlayTest : public QObject {
    Q_OBJECT

    static const Story& storyOf(test::TestWindow& ui) { return ui.window().gamePage()->story(); }

    static void pointAt(test::TestWindow& ui, Step step) {
        QTest::mouseMove(ui.window().windowHandle(),
                         ui.slider().mapTo(&ui.window(), ui.slider().positionOf(step).toPoint()));
    }

    static void openLongGame(test::TestWindow& ui, int steps) {
        Session session = startGame({"hanoi", 1, {}});
        while (std::cmp_less(session.steps(), steps)) {
            test::play(session, {"1>2", "2>1"});
        }
        files::saveGame(ui.folder() + "/long.modori", session.record());
        ui.window().openFile(ui.folder() + "/long.modori");
        ui.settle();
        QApplication::processEvents();
    }

private slots:
    void levelsDeathsAndYakuAreMarked() {
        test::TestWindow robots({"robots", 1, {{"position", R"({"player":[0,1],"robots":[[2,0],[2,2]]})"}}});
        robots.key(Qt::Key_W);
        QCOMPARE(storyOf(robots).textAt(1), "Level 1 cleared");
        while (robots.session().prompt()) {
            robots.controller().play("teleport");
        }
        QCOMPARE(storyOf(robots).textAt(robots.session().steps()), "Caught!");
        test::KoiKoiTable table(
            test::dealtKoiKoi("A1 C1 J1 B1 D1 E1 F1 G1", "B2 D2 E2 F2 G2 J2 K2 L2", "A3 A4 C3 H3 I3 L3 L4 B3", "I1"));
        table.drag(table.at("C1"), table.at("C3"));
        QCOMPARE(storyOf(table).textAt(1), "Blossom Viewing");
    }

    void aThumbnailFollowsThePointer() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, "13 12 32");
        pointAt(ui, 1);
        QVERIFY(ui.shows("Step 1: Disc 1 to peg 3"));
        QVERIFY(ui.window().findChild<Glimpse*>()->findChild<BoardPicture*>()->figures().startsWith("Moves: 1"));
        QCOMPARE(ui.session().step(), 3U);
        ui.moveTo({10, 10});
        QVERIFY(!ui.shows("Step 1:"));
    }

    // Hidden are the stock and the computer's hand; or, with two people at the screen, both hands.
    void nothingOnTheTimelineDependsOnAHiddenCard_data() {
        QTest::addColumn<QString>("ownHand");
        QTest::newRow("human,novice") << "A1 C1 J1 B1 D1 E1 F1 G1";
        QTest::newRow("human,human") << "A2 C1 J3 B4 D3 E3 F3 G3";
    }

    void nothingOnTheTimelineDependsOnAHiddenCard() {
        QFETCH(QString, ownHand);
        const Options options{{"players", QTest::currentDataTag()}};
        const std::string_view field = "A3 A4 C3 H3 I3 L3 L4 B3";
        QList<QImage> seen;
        for (const Setup& setup :
             {test::dealtKoiKoi("A1 C1 J1 B1 D1 E1 F1 G1", "H1 D2 E2 F2 G2 J2 K2 K3", field, "K4 J4", options),
              test::dealtKoiKoi(ownHand.toStdString(), "H1 D4 E4 F4 G4 C2 C4 K1", field, "K4 J4 I1", options)}) {
            test::KoiKoiTable ui(setup);
            ui.controller().play("play C1");
            if (ui.session().isHuman(Seat::Second)) {
                ui.controller().play("play H1");
            }
            QTRY_COMPARE(ui.session().steps(), 2U);
            ui.clickButton("Lines");
            for (const Step step : {0, 1, 2}) {
                pointAt(ui, step);
                seen << ui.window().findChild<Glimpse*>()->grab().toImage();
            }
            seen << ui.slider().parentWidget()->grab().toImage();
        }
        QVERIFY(seen[0] != seen[1]);
        QVERIFY(seen.first(4) == seen.last(4));
    }

    void holdingRRewindsFasterAndFasterUntilItIsLetGo() {
        test::TestWindow ui;
        openLongGame(ui, 2000);
        QTest::keyPress(&ui.board(), Qt::Key_R);
        QCOMPARE(ui.session().step(), 1999U);
        QTRY_VERIFY(ui.session().step() < 1996);
        QTest::keyRelease(&ui.board(), Qt::Key_R);
        const Step stopped = ui.session().step();
        // A press adds nothing to a rewind that is going on, so this step shows that it had stopped.
        ui.key(Qt::Key_R);
        QCOMPARE(ui.session().step(), stopped - 1);
        QVERIFY(Rewinder::speedAfter(Milliseconds(4000)) > 50 * Rewinder::speedAfter({}));
    }

    void thePiecesMoveBackwards() {
        test::TestWindow ui({"2048", 1, {{"board", "[[0,0,0,8],[0,0,0,0],[0,0,0,0],[0,0,0,0]]"}}});
        ui.key(Qt::Key_Left);
        settings().setValue("motion/style", "calm");
        settings().setValue("motion/speed", 100);
        ui.key(Qt::Key_R);
        const auto& board = ui.board<Twenty48Board>();
        QCOMPARE(ui.session().step(), 0U);
        QCOMPARE(board.drawnTiles().constFirst().place, board.geometryNow().cell({0, 0}));
        QTRY_COMPARE(board.drawnTiles().constFirst().place, board.geometryNow().cell({3, 0}));
    }

    void aLongLineIsZoomedToSingleSteps() {
        test::TestWindow ui;
        openLongGame(ui, 20'000);
        const QPointF pointer = ui.slider().positionOf(12'000);
        for (int notch = 0; notch < 14; ++notch) {
            QWheelEvent wheel(pointer, pointer, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&ui.slider(), &wheel);
        }
        const TimelineScale scale = ui.slider().scale();
        QVERIFY(scale.span() == 12 && scale.first > 11'900 && scale.last < 12'100);
        ui.scrubTo(scale.first + 5);
        QCOMPARE(ui.session().step(), scale.first + 5);
        ui.key(Qt::Key_End, Qt::ControlModifier);
        QCOMPARE(ui.slider().scale().last, 20'000U);
        QTRY_COMPARE(storyOf(ui).readings(ui.slider().scale(), 100).size(), 13U);
    }

    void aReviewCanBeCancelledAndCountsAsAHintBeforeTheEnd() {
        test::TestWindow ui;
        openLongGame(ui, 2000);
        ui.key(Qt::Key_F7);
        QTest::mouseClick(ui.button("Cancel"), Qt::LeftButton);
        QVERIFY(ui.shows("No move of this line has been graded yet."));
        QVERIFY(ui.session().record().aids.contains(Aid::Hint));
        ui.clickButton("Review This Line");
        QTRY_VERIFY(ui.shows("% accuracy"));
    }

    void twoPeopleAreNotShownABetterCardThatIsStillInAHand() {
        test::KoiKoiTable ui(test::dealtKoiKoi("A1 C1 J1 B1 D1 E1 F1 G1", "B2 D2 E2 F2 G2 J2 K2 L2",
                                               "A3 A4 C3 H3 I3 L3 L4 B3", "K4", {{"players", "human,human"}}));
        ui.controller().play("play J1");
        ui.key(Qt::Key_F7);
        QTRY_VERIFY(ui.shows("No move of this line has been graded yet."));
    }
};

MODORI_SUITE(StoryPlayTest)

} // namespace modori::ui

#include "story_play_test.moc"
