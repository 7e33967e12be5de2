#include "tests/support/suite.h"
#include "tests/ui/support/shell_gestures.h"
#include "ui/hanoi/hanoi_board.h"
#include "ui/preferences/settings.h"

namespace modori::ui {

class HanoiPlayTest : public QObject {
    Q_OBJECT

    using Disc = hanoi::Disc;
    using Peg = hanoi::Peg;

    static QPointF disc(const test::TestWindow& ui, int number) {
        return ui.board<HanoiBoard>().discRect(static_cast<Disc>(number - 1)).center();
    }

    static QPointF peg(const test::TestWindow& ui, int number) {
        return ui.board<HanoiBoard>().geometryNow().rod(static_cast<Peg>(number - 1)).center();
    }

private slots:
    void draggingDiscsClearsTheTower() {
        test::TestWindow ui({"hanoi", 1, {}});
        for (const auto& [size, target] : {std::pair{1, 3}, {2, 2}, {1, 2}, {3, 3}, {1, 1}, {2, 3}, {1, 3}}) {
            ui.drag(disc(ui, size), peg(ui, target));
            QCOMPARE(disc(ui, size).x(), peg(ui, target).x());
        }
        QCOMPARE(ui.stat("Moves"), "7");
        QCOMPARE(ui.stat("Fewest possible"), "7");
        QVERIFY(ui.shows("Perfect!"));

        ui.scrubTo(3);
        QVERIFY(!ui.shows("Perfect!"));
        QCOMPARE(ui.stat("Moves"), "3");
        ui.scrubTo(7);
        ui.clickButton("Next: 4 Discs");
        QCOMPARE(ui.stat("Fewest possible"), "15");
    }

    void aPerfectTowerHasAGreaterCeremonyThanAClearedOne() {
        for (const auto& [keys, brushed] : {std::pair(QString("13"), "完璧"), std::pair(QString("1223"), "完成")}) {
            test::TestWindow ui({"hanoi", 1, {{"discs", "1"}}});
            settings().setValue("motion/speed", 100);
            for (const QChar key : keys) {
                ui.key(static_cast<Qt::Key>(key.unicode()));
            }
            QTRY_VERIFY(ui.board().ceremonies().shown() != nullptr);
            QCOMPARE(ui.board().ceremonies().shown()->brushed, brushed);
        }
    }

    void onlyLegalPegsLightUp() {
        test::TestWindow ui({"hanoi", 1, {{"towers", "[[2,1],[0],[]]"}}});
        ui.press(disc(ui, 2));
        ui.moveTo(peg(ui, 2));
        QCOMPARE(ui.board<HanoiBoard>().litPegs(), QList{Peg{2}});
        QVERIFY(QLineF(disc(ui, 2), peg(ui, 2)).length() < 2);
        ui.release(peg(ui, 3));
        QVERIFY(ui.board<HanoiBoard>().litPegs().isEmpty());
    }

    void anIllegalDropGlidesBackWithTheReason() {
        test::TestWindow ui({"hanoi", 1, {{"towers", "[[2,1],[0],[]]"}}});
        settings().setValue("motion/style", "lively");
        settings().setValue("motion/speed", 100);
        const QPointF home = disc(ui, 2);
        ui.drag(home, peg(ui, 2));
        QVERIFY(ui.shows("A disc cannot rest on a smaller one."));
        QCOMPARE(ui.session().steps(), 0U);
        QVERIFY(disc(ui, 2) != home);
        QTRY_COMPARE(disc(ui, 2), home);
    }

    void clicksAndKeysMakeTheSameMoves() {
        test::TestWindow ui({"hanoi", 1, {}});
        ui.click(peg(ui, 1));
        ui.click(peg(ui, 3));
        ui.key(Qt::Key_1);
        ui.key(Qt::Key_2);
        ui.key(Qt::Key_3);
        ui.click(peg(ui, 2));
        QCOMPARE(ui.view<hanoi::View>().towers.stack(Peg{1}), (std::vector{Disc{1}, Disc{0}}));

        ui.click(peg(ui, 1));
        ui.click(peg(ui, 1));
        ui.key(Qt::Key_3);
        QVERIFY(ui.shows("Peg 3 has no disc"));
        QCOMPARE(ui.session().steps(), 3U);
    }

    void rewindingDuringADragDropsIt() {
        test::TestWindow ui({"hanoi", 1, {}});
        ui.drag(disc(ui, 1), peg(ui, 3));
        ui.press(disc(ui, 2));
        ui.moveTo(peg(ui, 2));
        ui.undo();
        ui.release(peg(ui, 2));
        QCOMPARE(ui.session().step(), 0U);
        QCOMPARE(ui.session().history().size(), 2U);
        QCOMPARE(disc(ui, 2).x(), peg(ui, 1).x());
    }

    void theLevelPageShowsTheBestResultAgainstTheMinimum() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, "12 23 12 32 13 21 23 13");
        ui.clickButton("New");
        QVERIFY(ui.button("4 discs\n– / 15") != nullptr);
        ui.clickButton("3 discs\n8 / 7");
        ui.clickButton("Start");
        test::typeDigits(ui, "13 12 32 13 21 23 13");
        QVERIFY(ui.shows("your best yet"));
        ui.clickButton("New");
        QVERIFY(ui.button("3 discs\n★ 7") != nullptr);

        ui.clickButton("13 discs\n– / 8,191");
        ui.clickButton("Four");
        QVERIFY(ui.button("12 discs\n– / 81")->isChecked());
    }

    void sixteenDiscsAreGrabbedAnywhereInTheirLane() {
        test::TestWindow ui({"hanoi", 1, {{"discs", "16"}}});
        ui.drag(disc(ui, 16), peg(ui, 2));
        QCOMPARE(ui.view<hanoi::View>().towers.stack(Peg{1}), std::vector{Disc{0}});
    }

    void theMapFollowsThePlayer() {
        test::TestWindow ui({"hanoi", 1, {}});
        const auto map = [&ui] { return ui.board<HanoiBoard>().mapArea().toRect(); };
        QVERIFY(map().isEmpty());
        ui.clickButton("Map of All Positions");
        const QImage atStart = ui.board().grab(map()).toImage();
        QVERIFY(!map().contains(disc(ui, 1).toPoint()));
        ui.drag(disc(ui, 1), peg(ui, 2));
        QVERIFY(ui.board().grab(map()).toImage() != atStart);

        ui.window().startGame({"hanoi", 1, {{"discs", "8"}}});
        QVERIFY(map().isEmpty());
        QVERIFY(!ui.button("Map of All Positions")->isEnabled());
    }

    void aHintGivesItsReason() {
        test::TestWindow ui({"hanoi", 1, {}});
        ui.clickButton("Hint");
        QTRY_VERIFY(ui.shows("7 moves to go"));
        QCOMPARE(ui.session().steps(), 0U);
    }
};

MODORI_SUITE(HanoiPlayTest)

} // namespace modori::ui

#include "hanoi_play_test.moc"
