#include "tests/support/suite.h"
#include "tests/ui/support/test_window.h"
#include "ui/look/paint.h"
#include "ui/preferences/settings.h"
#include "ui/robots/robots_art.h"
#include "ui/robots/robots_board.h"
#include "ui/robots/robots_floor.h"
#include "ui/robots/robots_sprites.h"

#include <nlohmann/json.hpp>

namespace modori::ui {

class RobotsPlayTest : public QObject {
    Q_OBJECT

    using Cell = robots::Cell;

    /// The player is at [30,10].
    static Setup against(const std::string& robots, const std::string& scrap = "[]") {
        const Json position{{"player", {30, 10}}, {"robots", Json::parse(robots)}, {"scrap", Json::parse(scrap)}};
        return {"robots", 1, {{"position", position.dump()}}};
    }

    static Cell player(const test::TestWindow& ui) { return ui.view<robots::View>().field.player(); }

    static QPointF at(const test::TestWindow& ui, Cell cell) {
        return ui.board<RobotsBoard>().geometryNow().field().cell(cell).center();
    }

    /// Between a pixel of bare floor in one picture and the same pixel in the other.
    static double greatestContrast(const QImage& one, const QImage& other) {
        double greatest = 1;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                if (contrast(one.pixelColor(x, y), floorColour()) < 1.3) {
                    greatest = std::max(greatest, contrast(one.pixelColor(x, y), other.pixelColor(x, y)));
                }
            }
        }
        return greatest;
    }

private slots:
    void lettersAndTheNumberPadStepInEveryDirection() {
        const std::array letters{Qt::Key_Y, Qt::Key_K, Qt::Key_U, Qt::Key_H, Qt::Key_W,
                                 Qt::Key_L, Qt::Key_B, Qt::Key_J, Qt::Key_N};
        const std::array digits{Qt::Key_7, Qt::Key_8, Qt::Key_9, Qt::Key_4, Qt::Key_5,
                                Qt::Key_6, Qt::Key_1, Qt::Key_2, Qt::Key_3};
        const std::array arrows{Qt::Key_Home,  Qt::Key_Up,  Qt::Key_PageUp, Qt::Key_Left,    Qt::Key_Clear,
                                Qt::Key_Right, Qt::Key_End, Qt::Key_Down,   Qt::Key_PageDown};
        test::TestWindow ui(against("[[0,0]]"));
        for (int i = 0; i < 9; ++i) {
            for (const Qt::Key key : {letters[i], digits[i], arrows[i]}) {
                ui.key(key, key == letters[i] ? Qt::NoModifier : Qt::KeypadModifier);
                QCOMPARE(ui.session().step(), 1U);
                QCOMPARE(player(ui), Cell({29 + (i % 3), 9 + (i / 3)}));
                ui.undo();
            }
        }
        ui.key(Qt::Key_Period);
        ui.key(Qt::Key_Left);
        QCOMPARE(ui.session().step(), 2U);
        QCOMPARE(player(ui), Cell({29, 10}));
    }

    void otherKeysAndRefusedStepsCostNoTurn() {
        test::TestWindow ui(against("[[0,0]]", "[[31,10]]"));
        for (const Qt::Key key : {Qt::Key_X, Qt::Key_Space, Qt::Key_Return, Qt::Key_1, Qt::Key_Home, Qt::Key_L}) {
            ui.key(key);
        }
        QVERIFY(ui.shows("Scrap is in the way."));
        QCOMPARE(ui.session().steps(), 0U);
    }

    void aClickTakesTheStepThatWasShown() {
        test::TestWindow ui(against("[[0,0]]"));
        const auto& board = ui.board<RobotsBoard>();
        ui.moveTo(at(ui, {38, 3}));
        QCOMPARE(board.aimedMove(), robots::Move::UpRight);
        ui.click(at(ui, {38, 3}));
        QCOMPARE(player(ui), Cell({31, 9}));
        ui.click(at(ui, {18, 11}));
        QCOMPARE(player(ui), Cell({30, 9}));
        ui.click(at(ui, {30, 9}));
        QCOMPARE(player(ui), Cell({30, 9}));
        QCOMPARE(ui.session().step(), 3U);
    }

    void theClassicFieldHasLargePiecesAndEveryRobotCanBeFound() {
        test::TestWindow ui(against("[[0,0],[59,19]]"));
        const auto& board = ui.board<RobotsBoard>();
        for (const auto& [size, least] : {std::pair(QSize(1120, 740), 23), std::pair(QSize(800, 600), 16)}) {
            ui.window().resize(size);
            QTest::qWait(20);
            const RobotsLayout layout = board.geometryNow();
            QVERIFY2(layout.field().cellSide * pieceOverCell >= least,
                     qPrintable(QString::number(layout.field().cellSide * pieceOverCell)));
            QVERIFY(layout.field().sees({30, 10}) && layout.overview()->sees({0, 0}) &&
                    layout.overview()->sees({59, 19}));
            QVERIFY(board.rect().contains(layout.controls()) &&
                    !layout.overview()->frame.intersects(layout.controls()));
            emit ui.board().remarked("A robot would catch you there.");
            QVERIFY(ui.window().findChild<QWidget*>("remark")->y() > layout.controls().bottom());
        }
        ui.board().actions().constLast()->trigger(); // Zoom In and Follow Me
        QVERIFY(board.geometryNow().field().sees({0, 0}) && board.geometryNow().field().sees({59, 19}));
    }

    void holdingTheOverviewLooksThereAndCostsNoTurn() {
        test::TestWindow ui(against("[[0,0]]"));
        const auto& board = ui.board<RobotsBoard>();
        const QPointF corner = board.geometryNow().overview()->cell(Cell{1, 1}).center();
        ui.press(corner);
        QVERIFY(board.geometryNow().field().sees({0, 0}));
        ui.release(corner);
        QVERIFY(!board.geometryNow().field().sees({0, 0}));
        QCOMPARE(ui.session().steps(), 0U);
    }

    void theKeypadCanBeClicked() {
        test::TestWindow ui(against("[[0,0]]"));
        for (QAbstractButton* key : ui.board().findChildren<QAbstractButton*>()) {
            if (key->accessibleName() == "Step down-left") {
                QTest::mouseClick(key, Qt::LeftButton);
            }
        }
        QCOMPARE(player(ui), Cell({29, 11}));
    }

    void thoseThatCatchYouAreStillCounted() {
        test::TestWindow ui(against("[[29,9],[29,11]]"));
        ui.clickButton("Guard Against Fatal Steps");
        ui.key(Qt::Key_W);
        QVERIFY(ui.shows("Caught!"));
        QCOMPARE(ui.stat("Robots left"), "2");
    }

    void aKeyEndsTheCeremonyAndIsStillPlayed() {
        test::TestWindow ui(against("[[27,9],[27,11]]"));
        settings().setValue("motion/speed", 100);
        ui.key(Qt::Key_W);
        QTRY_VERIFY(ui.board().ceremonies().shown() != nullptr);
        ui.key(Qt::Key_T);
        QVERIFY(ui.board().ceremonies().shown() == nullptr);
        QCOMPARE(ui.session().steps(), 2U);
    }

    void aTeleportIsNotRerolledByRewinding() {
        test::TestWindow ui(against("[[0,0]]"));
        ui.clickButton("Teleport");
        const Cell landing = player(ui);
        QVERIFY(landing != Cell({30, 10}));
        ui.undo();
        ui.key(Qt::Key_T);
        QCOMPARE(player(ui), landing);
    }

    void waitingToTheEndStopsAtTheNextLevel() {
        test::TestWindow ui(against("[[26,10]]", "[[29,10]]"));
        settings().setValue("motion/speed", 100);
        ui.key(Qt::Key_W, Qt::ShiftModifier);
        QTRY_VERIFY(!ui.board<RobotsBoard>().keepingUp());
        QCOMPARE(ui.session().steps(), 3U);
        QCOMPARE(ui.stat("Level"), "2");
        QCOMPARE(ui.stat("Score"), "110");
        QTRY_VERIFY(ui.board().ceremonies().shown() != nullptr);
        QCOMPARE(ui.board().ceremonies().shown()->caption, "Level 1 cleared: 100 bonus points");
    }

    void theGuardStopsAFatalStepAndAFatalWait() {
        test::TestWindow ui(against("[[27,10]]"));
        QVERIFY(ui.shows("you are caught in 3 turns"));
        ui.clickButton("Wait to End");
        QTRY_VERIFY(ui.shows("A robot would catch you if you waited."));
        ui.key(Qt::Key_K);
        QVERIFY(ui.shows("A robot would catch you there."));
        QCOMPARE(ui.session().steps(), 2U);
    }

    void oneClickGoesBackToTheLastTurnThatCouldBeSurvived() {
        test::TestWindow ui({"robots", 1, {{"position", R"({"player":[0,0],"robots":[[3,3]]})"}}});
        ui.clickButton("Guard Against Fatal Steps");
        ui.clickButton("Wait to End");
        QTRY_VERIFY(ui.shows("Caught!"));
        QCOMPARE(ui.session().steps(), 3U);
        // In the corner, the turn before the end had no safe step.
        ui.clickButton("Back to the Last Chance");
        QCOMPARE(ui.session().step(), 1U);
        QVERIFY(ui.button("Teleport")->isEnabled());
    }

    void theLastChanceIsTheLastTurnWithASureWay() {
        test::TestWindow ui({"robots", 643969332, {}});
        for (int turn = 0; turn < 9; ++turn) {
            ui.controller().play("wait");
        }
        ui.controller().play("teleport");
        ui.clickButton("Back to the Last Chance");
        QCOMPARE(ui.session().step(), 6U);
        QVERIFY(ui.shows("From here there is a sure way to clear the level."));
    }

    void aRunStopsShortOfDanger() {
        test::TestWindow ui(against("[[40,10]]"));
        ui.key(Qt::Key_L, Qt::ShiftModifier);
        QTRY_VERIFY(!ui.board<RobotsBoard>().keepingUp());
        QCOMPARE(player(ui), Cell({34, 10}));
    }

    void theOverlayAndTheRetroLookChangeOnlyThePicture() {
        test::TestWindow ui(against("[[28,10]]"));
        const QRect around(at(ui, {26, 8}).toPoint(), at(ui, {32, 12}).toPoint());
        const QImage plain = ui.board().grab(around).toImage();
        for (const char* option : {"Show What Comes Next", "Retro Look"}) {
            ui.clickButton(option);
            QVERIFY2(ui.board().grab(around).toImage() != plain, option);
            ui.clickButton(option);
            QCOMPARE(ui.board().grab(around).toImage(), plain);
        }
        QCOMPARE(ui.session().steps(), 0U);
    }

    void onlyTheModernRulesOfferSafeTeleports() {
        test::TestWindow ui(against("[[0,0]]"));
        QVERIFY(ui.button("Safe Teleport") == nullptr);
        ui.window().startGame({"robots", 1, {{"rules", "modern"}}});
        QCOMPARE(ui.stat("Safe teleports"), "1");
        ui.clickButton("Safe Teleport");
        QCOMPARE(ui.stat("Safe teleports"), "0");
        QVERIFY(!ui.button("Safe Teleport")->isEnabled());
    }

    void aRewindStopsTheWaiting() {
        test::TestWindow ui(against("[[0,0]]"));
        ui.key(Qt::Key_W, Qt::ShiftModifier);
        QVERIFY(ui.board<RobotsBoard>().keepingUp());
        ui.undo();
        QVERIFY(!ui.board<RobotsBoard>().keepingUp());
        QVERIFY(ui.session().inPast());
    }

    void theOldLevelIsShownUntilItsLastCrashIsOver() {
        test::TestWindow ui(against("[[27,9],[27,11]]"));
        settings().setValue("motion/style", "lively");
        settings().setValue("motion/speed", 100);
        const auto& board = ui.board<RobotsBoard>();
        ui.key(Qt::Key_W);
        QCOMPARE(ui.stat("Level"), "2");
        QCOMPARE(board.scene().robots.size(), 2);
        QTRY_COMPARE(board.scene().robots.size(), 20);
    }

    void aHintStandsOutFromTheFloorInEveryThemeAndLook() {
        for (const char* look : {"contrast", "sumi", "washi"}) {
            for (const bool retro : {true, false}) {
                test::TestWindow ui(against("[[26,10]]", "[[29,10]]"));
                settings().setValue("theme", look);
                settings().setValue(retroLookKey, retro);
                QCoreApplication::processEvents();
                const QRect around(at(ui, {28, 8}).toPoint(), at(ui, {32, 12}).toPoint());
                const QImage before = ui.board().grab(around).toImage();
                ui.clickButton("Hint");
                QTRY_VERIFY(ui.shows("waiting clears the level"));
                const double change = greatestContrast(before, ui.board().grab(around).toImage());
                QVERIFY2(change >= 3, qPrintable(QString("%1, retro %2: %3").arg(look).arg(retro).arg(change)));
            }
        }
    }

    void qLeavesForTheHomeScreen() {
        test::TestWindow ui(against("[[0,0]]"));
        QVERIFY(ui.button("Teleport") != nullptr);
        ui.key(Qt::Key_Q);
        QTRY_VERIFY(ui.button("Teleport") == nullptr);
    }
};

MODORI_SUITE(RobotsPlayTest)

} // namespace modori::ui

#include "robots_play_test.moc"
