#include "core/life/game.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

namespace modori::life {
namespace {

Cells cellsAfter(Seed seed, const std::vector<std::string>& moves) {
    Session session = startGame({"life", seed, {}});
    test::play(session, moves);
    return test::viewOf<View>(session).cells.cells();
}

} // namespace

class LifeMovesTest : public QObject {
    Q_OBJECT

private slots:
    void aStrokeIsOneStepAndEachGenerationAnother() {
        Session session = startGame({"life", 1, {}});
        test::play(session, {"set -1 0 0 0 1 0 5 5", "clear 5 5 6 6", "run 3"});
        QCOMPARE(session.steps(), 5U);
        QCOMPARE(QString::fromStdString(session.rules().toJson(session.view()).dump()),
                 R"({"generation":"3","population":"3","rule":"B3/S23","cells":[[0,-1],[0,0],[0,1]]})");
        test::play(session, {"clear all"});
        QVERIFY(test::viewOf<View>(session).cells.empty());
        QVERIFY(test::viewOf<View>(session).generation == 3);
    }

    void aStrokeIsRecordedInReadingOrder() {
        QCOMPARE(Game::format(*Game::parse("set 0 1  2 0 0 1")), std::string("set 2 0 0 1"));
    }

    void notationRoundTrips() {
        for (const std::string move :
             {"run 7", "set -3 4", "clear 1 2 3 4", "clear all", "fill -2 -3 4 5 60", "erase -1 2 3 4",
              "turn-left 0 0 1 2", "flip-y 5 5 2 2", "paste -1 -1 bo$2bo$3o!"}) {
            QCOMPARE(Game::format(*Game::parse(move)), move);
        }
        for (const char* move : {"run", "run -1", "run 1 2", "set", "set 1", "set 1 2 3", "set all", "clear all 1",
                                 "set 1 x", "fill 0 0 1 1", "set 9223372036854775808 0", "erase 0 0 0 1",
                                 "erase 1 0 9223372036854775807 1", "paste 0 0", "paste 9223372036854775807 0 o!"}) {
            QVERIFY2(!Game::parse(move), move);
        }
    }

    void aFillReplacesItsRectangleAndNothingElse() {
        QVERIFY(cellsAfter(1, {"set 0 0 2 0", "fill 0 0 2 2 0"}) == Cells({{2, 0}}));
        QVERIFY(cellsAfter(1, {"fill -1 3 2 1 100"}) == Cells({{-1, 3}, {0, 3}}));
        const std::size_t population = cellsAfter(1, {"fill 0 0 100 100 30"}).size();
        QVERIFY(population > 2800 && population < 3200);
    }

    void aFillDependsOnTheSeedAndOnTheFillsBeforeIt() {
        const std::string fill = "fill 0 0 16 16 50";
        QVERIFY(cellsAfter(1, {fill}) == cellsAfter(1, {"set 1 1", "run 2", fill}));
        QVERIFY(cellsAfter(1, {fill}) != cellsAfter(2, {fill}));
        QVERIFY(cellsAfter(1, {fill}) != cellsAfter(1, {fill, fill}));
    }

    void selectionsAreErasedTurnedAndPasted() {
        QVERIFY(cellsAfter(1, {"set 9 9", "paste -1 0 3o!"}) == Cells({{-1, 0}, {0, 0}, {1, 0}, {9, 9}}));
        QVERIFY(cellsAfter(1, {"set 0 0 1 0 2 0", "erase 1 -5 9 9"}) == Cells({{0, 0}}));
        QVERIFY(cellsAfter(1, {"set 0 0 1 0 9 9", "turn-right 0 0 3 1"}) == Cells({{1, -1}, {1, 0}, {9, 9}}));
        QVERIFY(cellsAfter(1, {"set 0 0", "flip-x 0 0 3 2", "flip-y 0 0 3 2"}) == Cells({{2, 1}}));

        Session small = startGame({"life", 1, {{"board", "P3"}}});
        test::play(small, {"paste 0 0 5o!"});
        QVERIFY(test::viewOf<View>(small).cells.population() == 2);
        QVERIFY(!test::refusalOf(small, "paste 0 0 hello").isEmpty());
    }

    void aPatternFileStartsAGameWhoseSaveHoldsNoFrames() {
        Session session = startGame(importGame("#CXRLE Pos=5,5 Gen=7\n#N Glider\nx = 3, y = 3\nbo$2bo$3o!", 1).setup);
        test::play(session, {"run 4000000000"});
        const std::string saved = encode(session.record());
        const auto view = test::viewOf<View>(resumeGame(decode(saved)));
        QVERIFY(saved.size() < 500);
        QCOMPARE(view.name, "Glider");
        QCOMPARE(view.generation.get_str(), "4000000007");
        QCOMPARE(view.cells.bounds()->left.get_str(), "1000000005");
    }

    void refusalsSayWhy() {
        Session small = startGame({"life", 1, {{"rule", "B3/S23:T4,3"}}});
        QCOMPARE(test::refusalOf(small, "set 0 0 2 0"),
                 "The cell 2, 0 is off the board, where x is from -2 to 1 and y from -1 to 1.");
        QVERIFY(test::refusalOf(small, "fill -2 -1 4 4 50").contains("off the board"));
        QVERIFY(test::refusalOf(small, "fill 0 0 1 1 101").contains("0 to 100"));
        QVERIFY(test::refusalOf(small, "run 0").contains("from 1 to 2^62"));
        QCOMPARE(small.steps(), 0U);

        Session plane = startGame({"life", 1, {}});
        QVERIFY(test::refusalOf(plane, "set 0 1000000000000000001").contains("to 1000000000000000000"));
        QVERIFY(test::refusalOf(plane, "fill 9223372036854775807 0 9 9 50").contains("off the board"));
        for (const char* fill : {"fill 0 0 0 5 50", "fill 0 0 2049 2048 50", "fill 0 0 4294967296 4294967296 50"}) {
            QCOMPARE(test::refusalOf(plane, fill), "A fill covers from 1 to 4194304 cells.");
        }
    }

    void badOptionsAreRefused() {
        for (const char* cells : {"7", "[1,2]", "[[1]]", "[[1,2.5]]", R"({"a":[1,2]})", "[[1000000000000000001,0]]"}) {
            QVERIFY2(test::errorOf({"life", 1, {{"cells", cells}}}).contains("pairs of whole numbers"), cells);
        }
        QVERIFY(test::errorOf({"life", 1, {{"rule", "B3/S23:P3"}, {"cells", "[[2,0]]"}}}).contains("off the board"));
    }

    void theBoardMayBeGivenApartFromTheRule() {
        const Session session = startGame({"life", 1, {{"rule", "B36/S23"}, {"board", "T8,6"}}});
        QVERIFY(test::viewOf<View>(session).rule == Rule::parse("B36/S23:T8,6"));
        QVERIFY(test::errorOf({"life", 1, {{"rule", "B3/S23:P3"}, {"board", "T8,6"}}}).contains("names a board"));
    }

    void aLargeViewListsNoCells() {
        Session session = startGame({"life", 1, {}});
        test::play(session, {"fill 0 0 100 100 100"});
        QCOMPARE(session.rules().toJson(session.view())["cells"].size(), mostCellsListed);
        test::play(session, {"set -1 -1"});
        QVERIFY(!session.rules().toJson(session.view()).contains("cells"));
    }

    void viewsShareTheirCells() {
        const Session session = startGame({"life", 1, {{"cells", "[[0,0]]"}}});
        QVERIFY(test::viewOf<View>(session).cells.sharesStorageWith(test::viewOf<View>(session).cells));
    }

    void anyGenerationOfALongRunCanBeVisitedAndEdited() {
        Session session = startGame({"life", 1, {{"cells", "[[-1,0],[0,0],[1,0]]"}}});
        test::play(session, {"run 1000000000000"});
        QVERIFY(!session.seek(123'456'789));
        test::play(session, {"set 9 9"});
        const Session resumed = resumeGame(decode(encode(session.record())));
        QVERIFY(test::viewOf<View>(resumed).cells.cells() == Cells({{0, -1}, {0, 0}, {0, 1}, {9, 9}}));
        QVERIFY(test::viewOf<View>(resumed).generation == 123'456'789);
    }
};

MODORI_SUITE(LifeMovesTest)

} // namespace modori::life

#include "life_moves_test.moc"
