#include "tests/support/sessions.h"
#include "tests/support/suite.h"
#include "tests/ui/support/test_window.h"
#include "ui/life/life_board.h"
#include "ui/life/module.h"

#include <QSignalSpy>

namespace modori::ui {

class LifePlayTest : public QObject {
    Q_OBJECT

    using Cell = life::Cell;
    using Cells = life::Cells;

    static Setup blinker() { return {"life", 1, {{"cells", "[[-1,0],[0,0],[1,0]]"}}}; }

    static const LifeViewport& viewport(const test::TestWindow& ui) { return ui.board<LifeBoard>().viewport(); }
    static QPointF at(const test::TestWindow& ui, Cell cell) { return viewport(ui).rectOf(cell).center(); }
    static Cells cells(const test::TestWindow& ui) { return ui.view<life::View>().cells; }
    static Cells shown(const test::TestWindow& ui) { return ui.board<LifeBoard>().shownCells(); }

    static void turnWheel(const test::TestWindow& ui, QPointF point, int notches) {
        QWheelEvent event(point, ui.board().mapToGlobal(point), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(&ui.board(), &event);
    }

    static life::View openingAfter(const QString& name, Step generations) {
        const auto choices = lifeModule().options.first().choices;
        const auto choice = std::ranges::find_if(choices, [&](const auto& one) { return one.label.startsWith(name); });
        Session session = startGame({"life", 1, choices.at(choice - choices.begin()).options});
        std::ignore = session.play(session.rules().run(generations));
        return std::any_cast<life::View>(session.view());
    }

private slots:
    void aClickedBlinkerAlternatesOnThreeByThree() {
        test::TestWindow ui({"life", 1, {{"rule", "B3/S23:P3,3"}}});
        for (const life::Coordinate x : {-1, 0, 1}) {
            ui.click(at(ui, {x, 0}));
        }
        ui.clickButton("Next Generation");
        QTRY_COMPARE(ui.stat("Generation"), "1");
        QCOMPARE(ui.stat("Population"), "3");
        QVERIFY(shown(ui) == Cells({{0, -1}, {0, 0}, {0, 1}}));
        ui.key(Qt::Key_N);
        QTRY_VERIFY(shown(ui) == Cells({{-1, 0}, {0, 0}, {1, 0}}));
        ui.scrubTo(2);
        QTRY_COMPARE(ui.stat("Population"), "2");
    }

    void aFastStrokeHasNoGapsAndIsOneMove() {
        test::TestWindow ui({"life", 1, {}});
        ui.press(at(ui, {-12, -5}));
        ui.moveTo(at(ui, {12, 4}));
        const Cells preview = shown(ui);
        QCOMPARE(ui.session().steps(), 0U);
        ui.release(at(ui, {12, 4}));
        QVERIFY(shown(ui) == preview);
        QVERIFY(cells(ui) == preview);
        QCOMPARE(ui.session().steps(), 1U);

        std::vector<Cell> line(preview.begin(), preview.end());
        std::ranges::sort(line, {}, &Cell::x);
        QCOMPARE(line.size(), 25U);
        for (std::size_t i = 1; i < line.size(); ++i) {
            QVERIFY(line[i].x == line[i - 1].x + 1 && std::abs(line[i].y - line[i - 1].y) <= 1);
        }
    }

    void startingOnALiveCellOrWithTheRightButtonErases() {
        test::TestWindow ui(blinker());
        ui.drag(at(ui, {1, 0}), at(ui, {5, 0}));
        QVERIFY(cells(ui) == Cells({{-1, 0}, {0, 0}}));
        ui.drag(at(ui, {-5, 0}), at(ui, {-1, 0}), Qt::RightButton);
        QVERIFY(cells(ui) == Cells({{0, 0}}));
        ui.click(at(ui, {4, 4}), Qt::RightButton);
        QCOMPARE(ui.session().steps(), 2U);
    }

    void aStrokeStopsAtTheEdgeOfTheBoard() {
        test::TestWindow ui({"life", 1, {{"board", "P3,3"}}});
        ui.drag(at(ui, {0, 0}), at(ui, {2, 0}));
        QVERIFY(cells(ui) == Cells({{0, 0}, {1, 0}}));
        ui.click(at(ui, {-2, 0}));
        QCOMPARE(ui.session().steps(), 1U);
    }

    void rewindingOrEscapeCancelsAStroke() {
        test::TestWindow ui({"life", 1, {}});
        ui.click(at(ui, {0, 0}));
        ui.press(at(ui, {3, 3}));
        ui.moveTo(at(ui, {6, 3}));
        ui.undo();
        QTRY_VERIFY(shown(ui).empty());
        ui.release(at(ui, {7, 3}));

        ui.press(at(ui, {3, 5}));
        ui.key(Qt::Key_Escape);
        ui.release(at(ui, {7, 5}));
        QCOMPARE(ui.session().step(), 0U);
        QCOMPARE(ui.session().history().size(), 2U);
    }

    void aStrokeOutlastsTheGenerationsThatPassUnderIt() {
        test::TestWindow ui(blinker());
        ui.clickButton("Run");
        ui.press(at(ui, {5, 5}));
        ui.moveTo(at(ui, {6, 5}));
        const int pressedIn = ui.stat("Generation").toInt();
        QTRY_VERIFY(ui.stat("Generation").toInt() > pressedIn + 1);
        ui.moveTo(at(ui, {6, 6}));
        ui.release(at(ui, {5, 6}));

        const Step releasedAt = ui.session().step();
        QTRY_VERIFY(ui.session().step() > releasedAt + 1);
        ui.clickButton("Pause");
        QVERIFY(ui.button("Run") != nullptr);
        QVERIFY(cells(ui).within({4, 4, 7, 7}) == Cells({{5, 5}, {6, 5}, {5, 6}, {6, 6}}));
    }

    void keysChangeTheSpeedAndRun() {
        test::TestWindow ui(blinker());
        QSignalSpy paces(&ui.board(), &Board::paceRequested);
        ui.key(Qt::Key_BracketRight);
        QVERIFY(ui.shows("30/s"));
        QCOMPARE(paces.last().first().toDouble(), 30.0);
        ui.key(Qt::Key_Space);
        QTRY_VERIFY(ui.session().steps() > 2);
        ui.key(Qt::Key_N);
        QVERIFY(ui.button("Run") != nullptr);
    }

    void aRandomFillIsTheSameAfterARewind() {
        test::TestWindow ui({"life", 1, {{"board", "T48,32"}}});
        ui.clickButton("Random Fill");
        const Cells soup = cells(ui);
        QVERIFY(soup.bounds() == (life::Area{-24, -16, 23, 15}));
        ui.clickButton("Clear");
        QVERIFY(cells(ui).empty());
        ui.scrubTo(0);
        ui.key(Qt::Key_R);
        QVERIFY(cells(ui) == soup);
    }

    void theWheelZoomsAboutThePointer() {
        test::TestWindow ui(blinker());
        const QPointF pointer = at(ui, {9, -4});
        const double before = viewport(ui).cellSize();
        turnWheel(ui, pointer, 3);
        QVERIFY(viewport(ui).cellSize() > before);
        QVERIFY(QLineF(at(ui, {9, -4}), pointer).length() < 2);

        turnWheel(ui, pointer, -40);
        ui.click(pointer);
        QVERIFY(ui.shows("Zoom in to draw."));
        QCOMPARE(ui.session().steps(), 0U);
    }

    void panningMakesNoMoveAndFitComesBack() {
        test::TestWindow ui(blinker());
        const QPointF home = at(ui, {});
        ui.drag(home, home + QPointF(100, 60), Qt::MiddleButton);
        QCOMPARE(at(ui, {}), home + QPointF(100, 60));
        ui.key(Qt::Key_Right);
        QVERIFY(at(ui, {}).x() < home.x() + 100);
        ui.key(Qt::Key_F);
        QCOMPARE(at(ui, {}), home);
        QCOMPARE(ui.session().steps(), 0U);
    }

    void theBoardsKeysDoNothingOnTheHomeScreen() {
        test::TestWindow ui(blinker());
        const QSignalSpy moves(&ui.board(), &Board::moveMade);
        ui.key(Qt::Key_W, Qt::ControlModifier);
        ui.key(Qt::Key_R);
        QVERIFY(moves.isEmpty());
    }

    void everyOpeningFitsEveryBoard() {
        const GameModule module = lifeModule();
        for (const OptionField::Choice& opening : module.options[0].choices) {
            for (const OptionField::Choice& board : module.options[1].choices) {
                Options options = opening.options;
                options.insert(board.options.begin(), board.options.end());
                QCOMPARE(test::errorOf({"life", 1, options}), QString());
            }
        }
    }

    void theOpeningsDoWhatTheirNamesSay() {
        QVERIFY(openingAfter("Pulsar", 4).cells == openingAfter("Pulsar", 1).cells);
        QVERIFY(openingAfter("Pentadecathlon", 16).cells == openingAfter("Pentadecathlon", 1).cells);
        QCOMPARE(openingAfter("Glider gun", 300).cells.size(), 36U + (10 * 5));
        QVERIFY(openingAfter("Glider:", 40).cells.bounds() == (life::Area{9, 9, 11, 11}));
        QVERIFY(openingAfter("Spaceship", 40).cells.bounds() == (life::Area{18, -2, 22, 1}));
        QCOMPARE(openingAfter("R-pentomino", 1103).cells.size(), 116U);
    }
};

MODORI_SUITE(LifePlayTest)

} // namespace modori::ui

#include "life_play_test.moc"
