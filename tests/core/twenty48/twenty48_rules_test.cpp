#include "core/twenty48/game.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace modori::twenty48 {
namespace {

using Rows = std::vector<std::vector<Points>>;

Grid gridOf(const Rows& rows) {
    return Grid::fromRows(rows).value();
}

Session startFrom(const std::string& board) {
    return startGame({"2048", 1, {{"board", board}}});
}

Outcome<State, Events> slideOnce(const Rows& rows, Direction direction) {
    Chance chance(1, 0);
    return Game::apply({gridOf(rows)}, direction, chance);
}

Grid arbitraryGrid() {
    Grid grid = Grid::empty(*rc::gen::resize(100, rc::gen::inRange(smallestSize, largestSize + 1)));
    for (const Cell cell : grid.emptyCells()) {
        grid = grid.with(cell, *rc::gen::element(Tile::None, Tile::Two, Tile::Four, doubled(Tile::Four)));
    }
    return grid;
}

} // namespace

class Twenty48RulesTest : public QObject {
    Q_OBJECT

private slots:
    void tilesMergeOnceAndFromTheFarSide() {
        const Grid grid = gridOf({{0, 0, 2, 2}, {0, 2, 2, 2}, {0, 4, 2, 2}, {2, 2, 2, 2}});
        const Slide right = grid.slide(Direction::Right);
        QCOMPARE(right.grid.rows(), Rows({{0, 0, 0, 4}, {0, 0, 2, 4}, {0, 0, 4, 4}, {0, 0, 4, 4}}));
        QCOMPARE(right.points, 20U);
        QCOMPARE(grid.slide(Direction::Left).grid.rows(),
                 Rows({{4, 0, 0, 0}, {4, 2, 0, 0}, {4, 4, 0, 0}, {4, 4, 0, 0}}));
        QCOMPARE(grid.slide(Direction::Up).grid.rows(), Rows({{2, 2, 4, 4}, {0, 4, 4, 4}, {0, 2, 0, 0}, {0, 0, 0, 0}}));
        QCOMPARE(grid.slide(Direction::Down).grid.rows(),
                 Rows({{0, 0, 0, 0}, {0, 2, 0, 0}, {0, 4, 4, 4}, {2, 2, 4, 4}}));
    }

    void tilesGoPast65536() {
        const auto outcome = slideOnce({{65536, 0, 65536}, {0, 0, 0}, {0, 0, 0}}, Direction::Left);
        QCOMPARE(valueOf(outcome.state.grid.at({0, 0})), 131072U);
        QCOMPARE(outcome.state.score, 131072U);
    }

    void eventsTellEachTilesPath() {
        const auto [state, events] = slideOnce({{4, 0, 4}, {0, 2, 0}, {0, 0, 0}}, Direction::Left);
        const std::vector<TilePath> expected{
            {Tile::Four, {0, 0}, {0, 0}, true}, {Tile::Four, {2, 0}, {0, 0}, true}, {Tile::Two, {1, 1}, {0, 1}, false}};
        QCOMPARE(events.paths, expected);
        QCOMPARE(state.grid.at(events.appeared.cell), events.appeared.tile);
        QCOMPARE(Game::describe(Direction::Left, events).text(), "Left, +8");
    }

    void onlyTheFirst2048IsTheWin() {
        const auto first = slideOnce({{1024, 1024, 0}, {0, 0, 0}, {0, 0, 0}}, Direction::Left);
        QVERIFY(first.events.firstWin);
        QVERIFY(Game::prompt(first.state));
        QVERIFY(!slideOnce({{1024, 1024, 0}, {2048, 0, 0}, {0, 0, 0}}, Direction::Left).events.firstWin);
    }

    void aSlideThatChangesNothingIsRefused() {
        Session session = startFrom("[[2,4,0],[0,0,0],[0,0,0]]");
        QCOMPARE(test::refusalOf(session, "left"), "No tile can slide that way.");
        QCOMPARE(session.legalMoves(), std::vector<std::string>({"right", "down"}));
    }

    void aFullGridIsOverOnlyWithoutAPair() {
        QVERIFY(!startFrom("[[2,4,2],[4,2,4],[2,4,2]]").prompt());
        QVERIFY(startFrom("[[2,4,2],[4,2,4],[2,8,8]]").prompt());
    }

    void fourPercentDecidesTheNewTiles() {
        for (const auto& [percent, tile] : {std::pair("0", Tile::Two), std::pair("100", Tile::Four)}) {
            for (Seed seed = 0; seed < 50; ++seed) {
                const Grid grid = test::viewOf<View>(startGame({"2048", seed, {{"four_percent", percent}}})).grid;
                QCOMPARE(grid.emptyCells().size(), 14U);
                QCOMPARE(grid.largest(), tile);
            }
        }
    }

    void badOptionsAreRefusedWithTheirRange() {
        QVERIFY(test::errorOf({"2048", 1, {{"size", "9"}}}).contains("from 3 to 8"));
        QVERIFY(test::errorOf({"2048", 1, {{"four_percent", "101"}}}).contains("from 0 to 100"));
        QVERIFY(test::errorOf({"2048", 1, {{"size", "4"}, {"board", "[[2,0,0],[0,0,0],[0,0,0]]"}}}).contains("3 rows"));
        for (const char* board :
             {"[[2,0],[0,0]]", "[[2,0,0],[0,0],[0,0,0]]", "[[3,0,0],[0,0,0],[0,0,0]]", "[[1,0,0],[0,0,0],[0,0,0]]",
              "[[-2,0,0],[0,0,0],[0,0,0]]", "[[0,0,0],[0,0,0],[0,0,0]]", "[2,2,2]", "{}", "["}) {
            QVERIFY2(test::errorOf({"2048", 1, {{"board", board}}}).contains("board"), board);
        }
    }

    void pathsLeadFromTheOldGridToTheNew() {
        QVERIFY(rc::check([] {
            const Grid grid = arbitraryGrid();
            const Direction direction = allDirections[*rc::gen::arbitrary<std::uint8_t>() % 4];
            Grid unmoved = grid;
            Grid rebuilt = Grid::empty(grid.size());
            Points points = 0;
            for (const TilePath& path : grid.paths(direction)) {
                RC_ASSERT(valueOf(unmoved.at(path.from)) == valueOf(path.tile));
                unmoved = unmoved.with(path.from, Tile::None);
                rebuilt = rebuilt.with(path.to, path.merges ? doubled(path.tile) : path.tile);
                points += path.merges ? valueOf(path.tile) : 0;
            }
            RC_ASSERT(valueOf(unmoved.largest()) == 0U);
            RC_ASSERT(rebuilt.rows() == grid.slide(direction).grid.rows());
            RC_ASSERT(points == grid.slide(direction).points);
        }));
    }
};

MODORI_SUITE(Twenty48RulesTest)

} // namespace modori::twenty48

#include "twenty48_rules_test.moc"
