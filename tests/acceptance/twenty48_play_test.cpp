#include "core/registry.h"
#include "tests/support/suite.h"
#include "tests/ui/support/test_window.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/preferences/settings.h"
#include "ui/twenty48/twenty48_art.h"
#include "ui/twenty48/twenty48_board.h"

namespace modori::ui {

class Twenty48PlayTest : public QObject {
    Q_OBJECT

    using Tile = twenty48::Tile;
    using View = twenty48::View;

    static Setup withBoard(const std::string& rows) { return {"2048", 1, {{"board", rows}}}; }
    static Setup withOneTileInTheMiddle() { return withBoard("[[0,0,0],[0,8,0],[0,0,0]]"); }

    static twenty48::Points valueAt(const test::TestWindow& ui, twenty48::Cell cell) {
        return valueOf(ui.view<View>().grid.at(cell));
    }

    static void turnMotionOn() {
        settings().setValue("motion/style", "lively");
        settings().setValue("motion/speed", 100);
    }

private slots:
    void arrowsLettersAndSwipesSlideTheSameWay() {
        struct Way {
            std::array<Qt::Key, 3> keys;
            QPointF swipe;
            twenty48::Cell reached;
        };
        test::TestWindow ui(withOneTileInTheMiddle());
        const QPointF centre = ui.board<Twenty48Board>().geometryNow().tray().center();
        for (const Way& way : {Way{{Qt::Key_Left, Qt::Key_A, Qt::Key_H}, {-80, 20}, {0, 1}},
                               Way{{Qt::Key_Right, Qt::Key_D, Qt::Key_L}, {80, 20}, {2, 1}},
                               Way{{Qt::Key_Up, Qt::Key_W, Qt::Key_K}, {20, -80}, {1, 0}},
                               Way{{Qt::Key_Down, Qt::Key_S, Qt::Key_J}, {-20, 80}, {1, 2}}}) {
            for (const Qt::Key key : way.keys) {
                ui.key(key);
                QCOMPARE(valueAt(ui, way.reached), 8U);
                ui.undo();
            }
            ui.drag(centre, centre + way.swipe);
            QCOMPARE(valueAt(ui, way.reached), 8U);
            QCOMPARE(ui.session().step(), 1U);
            ui.undo();
        }
    }

    void theBestScoreOutlastsARewindAndTheWindow() {
        const QTemporaryDir folder;
        QString score;
        {
            test::TestWindow ui(folder.path());
            ui.window().startGame({"2048", 1, {}});
            for (int round = 0; round < 5; ++round) {
                ui.key(Qt::Key_Left);
                ui.key(Qt::Key_Down);
            }
            score = ui.stat("Score");
            ui.scrubTo(0);
            QVERIFY(ui.stat("Score") != score);
            QCOMPARE(ui.stat("Best"), score);
        }
        test::TestWindow ui(folder.path());
        ui.window().startGame({"2048", 2, {}});
        QCOMPARE(ui.stat("Best"), score);
        ui.window().startGame({"2048", 2, {{"size", "5"}}});
        QCOMPARE(ui.stat("Best"), "0");
    }

    void theChanceOfEachSlideIsShownAtEveryTurn() {
        test::TestWindow ui(withBoard("[[8,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]"));
        const auto worths = [&ui] { return ui.board<Twenty48Board>().worths(); };
        ui.clickButton("Chance of Each Slide");
        QTRY_COMPARE_WITH_TIMEOUT(worths().size(), 2, 30'000);
        ui.key(Qt::Key_Right);
        QVERIFY(worths().isEmpty());
        QTRY_VERIFY(std::cmp_equal(worths().size(), ui.session().legalMoves().size()));
        QCOMPARE(std::ranges::count(worths(), true, &Twenty48Board::Worth::best), 1);
        QVERIFY(worths().first().text.endsWith('%'));
        ui.key(Qt::Key_V);
        QVERIFY(worths().isEmpty());
    }

    void aClickOrASwipeCutShortByARewindIsNoMove() {
        test::TestWindow ui(withOneTileInTheMiddle());
        const QPointF centre = ui.board<Twenty48Board>().geometryNow().tray().center();
        ui.click(centre);
        QCOMPARE(ui.session().steps(), 0U);
        ui.key(Qt::Key_Left);
        ui.press(centre);
        ui.undo();
        ui.release(centre + QPointF(90, 0));
        QCOMPARE(ui.session().step(), 0U);
    }

    void keysPressedDuringAnAnimationAllCount() {
        const Setup setup{"2048", 3, {{"size", "6"}}};
        test::TestWindow ui(setup);
        turnMotionOn();
        Session expected = startGame(setup);
        const std::array turns{std::pair(Qt::Key_Left, "left"), std::pair(Qt::Key_Up, "up"),
                               std::pair(Qt::Key_Right, "right"), std::pair(Qt::Key_Down, "down")};
        for (int i = 0; i < 40; ++i) {
            ui.key(turns[i % 4].first);
            QVERIFY(!expected.play(turns[i % 4].second));
        }
        QCOMPARE(ui.session().step(), 40U);
        QCOMPARE(ui.view<View>().grid, std::any_cast<View>(expected.view()).grid);
    }

    void tilesSlideFromWhereTheyWereAndThenMerge() {
        test::TestWindow ui(withBoard("[[0,8,8],[0,0,0],[0,0,0]]"));
        turnMotionOn();
        const auto& board = ui.board<Twenty48Board>();
        ui.key(Qt::Key_Left);
        QCOMPARE(ui.stat("Score"), "16");
        QCOMPARE(valueOf(board.drawnTiles().last().tile), 8U);
        QVERIFY(board.drawnTiles().last().place != board.geometryNow().cell({0, 0}));

        QTRY_COMPARE(board.settleTime(), Milliseconds(0));
        QCOMPARE(board.drawnTiles().size(), 2);
        QCOMPARE(valueOf(board.drawnTiles().first().tile), 16U);
        QCOMPARE(board.drawnTiles().first().place, board.geometryNow().cell({0, 0}));
    }

    void aRefusedSlideSaysWhy() {
        test::TestWindow ui(withBoard("[[2,0,0],[0,0,0],[0,0,0]]"));
        ui.key(Qt::Key_Left);
        QVERIFY(ui.shows("No tile can slide that way."));
        QCOMPARE(ui.session().steps(), 0U);
    }

    void theWinBannerBelongsToTheWinningStep() {
        test::TestWindow ui(withBoard("[[1024,1024,0],[0,0,0],[0,0,0]]"));
        ui.key(Qt::Key_Left);
        QVERIFY(ui.shows("You made 2048!"));
        ui.clickButton("Keep Going");
        QVERIFY(!ui.shows("You made 2048!"));

        ui.undo();
        ui.key(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(ui.shows("You made 2048!"));
        ui.key(Qt::Key_Down);
        QCOMPARE(ui.session().step(), 2U);
        QVERIFY(!ui.shows("You made 2048!"));
    }

    void eachNewTileFrom2048OnHasACeremonyThatDropsNoKey() {
        test::TestWindow ui(withBoard("[[1024,1024,0,0],[1024,512,512,0],[0,0,0,0],[0,0,0,0]]"));
        settings().setValue("motion/speed", 100);
        const auto brushed = [&ui] {
            const Ceremony* shown = ui.board().ceremonies().shown();
            return shown != nullptr ? shown->brushed : QString();
        };
        ui.key(Qt::Key_Left);
        QTRY_COMPARE(brushed(), "大願成就");
        ui.key(Qt::Key_Left); // A second 2048 is no news.
        QCOMPARE(ui.session().step(), 2U);
        QCOMPARE(ui.board().ceremonies().timeLeft(), Milliseconds(0));
        ui.key(Qt::Key_Up);
        QTRY_COMPARE(brushed(), "天晴");
        ui.scrubTo(0);
        ui.scrubTo(1);
        QCOMPARE(ui.board().ceremonies().timeLeft(), Milliseconds(0));
    }

    void theEndOffersARewind() {
        test::TestWindow ui(withBoard("[[0,8,16],[32,64,128],[8,16,32]]"));
        ui.key(Qt::Key_Left);
        QVERIFY(ui.shows("No moves left"));
        ui.clickButton("Rewind");
        QCOMPARE(ui.session().step(), 0U);
        QVERIFY(!ui.shows("No moves left"));
    }

    void aHintIsDrawnOnTheBoard() {
        test::TestWindow ui(withBoard("[[2,4,8],[0,0,0],[0,0,0]]"));
        const QRect lowerWall = ui.board<Twenty48Board>().geometryNow().cell({1, 2}).toRect();
        const auto picture = [&] { return ui.board().grab(lowerWall).toImage(); };
        const QImage before = picture();
        ui.clickButton("Hint");
        QTRY_VERIFY(ui.shows("No other slide"));
        QVERIFY(picture() != before);
    }

    void everyTileIsDistinctAndLegibleInBothThemes() {
        for (const ThemeChoice choice : {ThemeChoice::Sumi, ThemeChoice::Washi}) {
            applyTheme(choice);
            QSet<QRgb> colours;
            for (Tile tile = Tile::Two; valueOf(tile) <= 131072; tile = doubled(tile)) {
                colours.insert(tileColour(tile).rgb());
                QVERIFY2(contrast(tileColour(tile), numeralColour(tile)) >= 4.5, qPrintable(tileColour(tile).name()));
            }
            QCOMPARE(colours.size(), 17);
        }
    }
};

MODORI_SUITE(Twenty48PlayTest)

} // namespace modori::ui

#include "twenty48_play_test.moc"
