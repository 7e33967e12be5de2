#include "tests/support/suite.h"
#include "tests/ui/support/life_window.h"
#include "ui/life/controls/destination.h"
#include "ui/timeline/move_list_model.h"

#include <QClipboard>
#include <QComboBox>

namespace modori::ui {

class LifeBuildingTest : public QObject {
    Q_OBJECT

    using Cells = life::Cells;

    static Options blinkerAndDot() { return {{"cells", "[[-1,0],[0,0],[1,0],[8,0]]"}}; }

    static void goTo(test::LifeWindow& ui, const QString& destination) {
        ui.key(Qt::Key_G);
        ui.type("Generation", destination);
        ui.key(Qt::Key_Return);
    }

    static void hold(test::LifeWindow& ui, const QString& pattern) {
        QGuiApplication::clipboard()->setText(pattern);
        ui.key(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(ui.lifeBoard().editor().held() != nullptr);
    }

private slots:
    void oneKeyReturnsToTheLastEditAndUndoTakesBackARun() {
        test::LifeWindow ui(blinkerAndDot());
        ui.click(ui.at({5, 5}));
        goTo(ui, "10");
        QTRY_COMPARE(ui.stat("Generation"), "10");
        ui.click(ui.at({5, 5}));
        QTRY_COMPARE(ui.stat("Population"), "4");
        goTo(ui, "+600");
        QTRY_COMPARE(ui.stat("Generation"), "610");

        ui.key(Qt::Key_E);
        QTRY_COMPARE(ui.stat("Generation"), "10");
        QVERIFY(ui.cells().contains({5, 5}));
        QVERIFY(ui.shows("10\nof 610"));
        ui.key(Qt::Key_Y, Qt::ControlModifier);
        QTRY_COMPARE(ui.stat("Generation"), "610");
        ui.undo();
        QCOMPARE(ui.session().step(), 12U);
        ui.key(Qt::Key_Left, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(ui.session().step(), 1U);
        QVERIFY(ui.shows("Draw 1 cell"));
    }

    void theStartIsThePatternAsItWasSetUp() {
        test::LifeWindow ui(blinkerAndDot());
        ui.key(Qt::Key_N);
        ui.key(Qt::Key_C);
        ui.click(ui.at({5, 5}));
        ui.click(ui.at({3, 3}));
        ui.key(Qt::Key_N);
        ui.key(Qt::Key_Home, Qt::ControlModifier);
        QVERIFY(ui.cells() == Cells({{3, 3}, {5, 5}}));
    }

    void theTimelineCountsFromAFilesOwnGeneration() {
        test::LifeWindow ui(Options{{"pattern", "#CXRLE Pos=0,0 Gen=500\nx = 3, y = 1\n3o!"}});
        ui.click(ui.at({5, 5}));
        ui.key(Qt::Key_N);
        QTRY_COMPARE(ui.stat("Generation"), "501");
        QVERIFY(ui.shows("501\nof 501"));
        const auto* moves = ui.window().findChild<MoveListModel*>();
        QCOMPARE(moves->index(2).data(MoveListModel::NumberRole).toInt(), 501);
        QTRY_VERIFY(ui.board().accessibleDescription().contains("Generation 501: Run 1 generation"));
    }

    void aSelectionIsDraggedAndNudgedAndUndoTakesItBack() {
        test::LifeWindow ui(blinkerAndDot());
        ui.select({-2, -1}, {2, 1});
        const QColor bare = ui.colourAt(ui.at({0, -3}));
        ui.drag(ui.at({0, 0}), ui.at({1, 4}));
        QVERIFY(ui.cells() == Cells({{0, 4}, {1, 4}, {2, 4}, {8, 0}}));
        QTRY_VERIFY(ui.shown() == ui.cells());
        QVERIFY(ui.colourAt(ui.at({0, 0})) != bare); // The ghost.

        for (int repeat = 0; repeat < 3; ++repeat) {
            QTest::keyPress(&ui.board(), Qt::Key_Left);
        }
        QTest::keyRelease(&ui.board(), Qt::Key_Left);
        QVERIFY(ui.cells() == Cells({{-3, 4}, {-2, 4}, {-1, 4}, {8, 0}}));
        QCOMPARE(ui.session().steps(), 2U);

        ui.undo();
        ui.undo();
        QTRY_VERIFY(ui.lifeBoard().editor().selection() == (life::Area{-2, -1, 2, 1}));
        ui.press(ui.at({0, 0}));
        ui.moveTo(ui.at({3, 3}));
        ui.key(Qt::Key_Escape);
        ui.release(ui.at({3, 3}));
        QCOMPARE(ui.session().step(), 0U);
    }

    void aGliderAdvancesAloneAndStaysSelected() {
        test::LifeWindow ui(Options{{"cells", "[[1,0],[2,1],[0,2],[1,2],[2,2],[8,0]]"}});
        ui.select({0, 0}, {2, 2});
        for (int press = 0; press < 4; ++press) {
            QTest::keyClick(&ui.board(), Qt::Key_A);
        }
        QTRY_VERIFY(ui.shown() == Cells({{2, 1}, {3, 2}, {1, 3}, {2, 3}, {3, 3}, {8, 0}}));
        QCOMPARE(ui.stat("Generation"), "0");
        ui.key(Qt::Key_S, Qt::ShiftModifier);
        QTRY_VERIFY(ui.lifeBoard().editor().selection() == (life::Area{1, 1, 3, 3}));
        ui.key(Qt::Key_C, Qt::ShiftModifier);
        QCOMPARE(ui.cells().size(), 5U);
    }

    void thePatternInHandAdvancesAndIsPastedAsXor() {
        test::LifeWindow ui(blinkerAndDot());
        hold(ui, "3o!");
        ui.key(Qt::Key_A);
        QTRY_VERIFY(ui.held() == Cells({{0, 0}, {0, 1}, {0, 2}}));
        ui.key(Qt::Key_M);
        ui.click(ui.at({0, 0}));
        QTRY_VERIFY(ui.cells() == Cells({{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {8, 0}}));
    }

    void aFillHasTheChosenDensityAndSymmetry() {
        test::LifeWindow ui(blinkerAndDot());
        ui.select({-4, 2}, {3, 5});
        ui.key(Qt::Key_F, Qt::ShiftModifier);
        ui.type("Density in percent", "101");
        ui.key(Qt::Key_Return);
        QVERIFY(ui.shows("from 0 to 100"));
        ui.type("Density in percent", "100");
        ui.named<QComboBox>("Symmetry")->setCurrentText("Quarter turn (C4)");
        ui.key(Qt::Key_Return);
        QCOMPARE(ui.cells().size(), 20U);
        QCOMPARE(ui.cells().within({-2, 2, 1, 5}).size(), 16U);
    }

    void steppingAndRunningKeepTheStrideAcrossEdits() {
        test::LifeWindow ui(blinkerAndDot());
        ui.key(Qt::Key_N, Qt::ShiftModifier);
        ui.type("Generations a step", "0");
        ui.key(Qt::Key_Return);
        QVERIFY(ui.shows("from 1 to 2^62"));
        ui.type("Generations a step", "30");
        ui.key(Qt::Key_Return);
        ui.key(Qt::Key_N);
        QTRY_COMPARE(ui.stat("Generation"), "30");
        ui.click(ui.at({5, 5}));
        QTRY_COMPARE(ui.stat("Population"), "4");
        goTo(ui, "+7");
        QTRY_COMPARE(ui.stat("Generation"), "37");
        ui.controller().seek(0);
        ui.key(Qt::Key_Space);
        QTRY_VERIFY(ui.stat("Generation").toInt() >= 90);
        ui.key(Qt::Key_Space);
        QCOMPARE(ui.view<life::View>().generation.get_si() % 30, 0);
    }

    void goToFindsACell() {
        test::LifeWindow ui(blinkerAndDot());
        const double size = ui.viewport().cellSize();
        goTo(ui, "1,200, -5");
        QVERIFY(ui.viewport().cellAt(ui.viewport().centre()) == (life::Cell{1200, -5}));
        QCOMPARE(ui.viewport().cellSize(), size);
        goTo(ui, "2e18, 0");
        QVERIFY(ui.shows("off the board"));
    }

    void destinationsAreToldApart() {
        const auto leadsTo = [](const QString& text, const LifeDestination& destination) {
            return parseDestination(text, 50) == destination;
        };
        QVERIFY(leadsTo("1,000", life::BigInt(1000)));
        QVERIFY(leadsTo("+1e3", life::BigInt(1050)));
        QVERIFY(leadsTo("-20", life::BigInt(30)));
        QVERIFY(leadsTo("100, 200", life::Cell{100, 200}));
        QVERIFY(leadsTo("-3,4", life::Cell{-3, 4}));
        QVERIFY(leadsTo("3 -4", life::Cell{3, -4}));
        for (const char* text : {"", "+", "--1", "1, 2, 3", "1,", "1e30, 0", "x, y"}) {
            QVERIFY2(!parseDestination(text, 50), text);
        }
    }
};

MODORI_SUITE(LifeBuildingTest)

} // namespace modori::ui

#include "life_building_test.moc"
