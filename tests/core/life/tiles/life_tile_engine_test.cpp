#include "core/life/internal/tiles/tile_engine.h"
#include "core/life/pattern_builder.h"
#include "core/life/reference_stepper.h"
#include "core/timeline/message.h"
#include "tests/core/life/hashlife/samples.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

#include <hwy/targets.h>
#include <rapidcheck.h>

#include <random>
#include <thread>

namespace modori::life {
namespace {

using samples::anyBetween;

template <class T, class... Others>
T anyOf(T first, Others... others) {
    return *rc::gen::elementOf(std::vector<T>{first, others...});
}

/// With sides that end at, just before and just after the edge of a tile or of its window.
std::string anyBoard() {
    const auto side = [] { return QString::number(anyOf(anyBetween(1, 20), anyBetween(78, 115), 2'000'000'000)); };
    return anyOf<QString>("", ":Pw,h", ":Pw,0", ":P0,h", ":Tw,h", ":Tw,h", ":Tw,0", ":T0,h", ":Tw+5,h", ":Tw,h-1",
                          ":Kw*,h", ":Kw,h*", ":Kw*+1,h", ":Kw,h*+1", ":Cw,h", ":Sw")
        .replace('w', side())
        .replace('h', side())
        .toStdString();
}

Cells soupIn(const Area& area, std::uint64_t seed) {
    std::mt19937_64 chance(seed);
    std::vector<Cell> cells;
    for (Coordinate y = area.top; y <= area.bottom; ++y) {
        for (Coordinate x = area.left; x <= area.right; ++x) {
            if (chance() % 5 < 2) {
                cells.push_back({x, y});
            }
        }
    }
    return Cells(cells);
}

/// Small soups near the middle of the board, its edges and its corners.
Cells anySoupsOn(const Grid& grid) {
    const Area board = grid.area();
    const auto along = [](Coordinate first, Coordinate last) {
        return std::clamp(anyOf<Coordinate>(first, 0, last) + anyBetween(-8, 8), first, last);
    };
    Cells cells;
    for (int count = anyBetween(1, 3); count > 0; --count) {
        const Cell centre{along(board.left, board.right), along(board.top, board.bottom)};
        const Area soup{centre.x - 4, centre.y - 4, centre.x + 4, centre.y + 4};
        cells = cells.with(soupIn(*overlap(soup, board), anyBetween(0, 1'000'000)));
    }
    return cells;
}

Parity parityOf(int generation) {
    return generation % 2 == 0 ? Parity::Even : Parity::Odd;
}

Cells stepped(Cells cells, const Rule& rule, int generations, int from = 0) {
    for (int generation = from; generation < from + generations; ++generation) {
        cells = *reference::step(cells, rule, {}, parityOf(generation));
    }
    return cells;
}

Cells shapeAt(Cell corner, std::vector<Cell> cells) {
    for (Cell& cell : cells) {
        cell = {cell.x + corner.x, cell.y + corner.y};
    }
    return Cells(cells);
}

Cells gliderFrom(Cell corner) {
    return shapeAt(corner, {{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}});
}

Cells blinkerAt(Cell corner) {
    return shapeAt(corner, {{0, 0}, {1, 0}, {2, 0}});
}

Pattern after(const Pattern& cells, const Rule& rule, std::uint64_t generations, int threads = 1) {
    TileEngine engine(cells, rule, Parity::Even, {.threads = threads});
    engine.run(generations);
    return engine.pattern();
}

/// Every cell of a square of 2^level.
Pattern solidSquare(int level) {
    PatternBuilder builder;
    Leaf leaf;
    leaf.fill(0xFFFF);
    NodeIndex node = builder.addLeaf(leaf);
    for (int above = leafLevel + 1; above <= level; ++above) {
        node = builder.addBranch(above, {node, node, node, node});
    }
    return std::move(builder).finish(node, level);
}

} // namespace

class LifeTileEngineTest : public QObject {
    Q_OBJECT

private slots:
    void everyTargetAgreesWithTheReferenceOnEveryRuleAndGrid() {
        const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        QVERIFY(rc::check([&] {
            const Rule rule = samples::anyRule(anyBoard());
            const int from = anyBetween(0, 1);
            std::vector<Cells> expected{anySoupsOn(rule.grid())};
            const std::vector<int> runs{anyBetween(0, 26), 1, 1, 1, anyBetween(1, 9)};
            int generation = from;
            for (const int run : runs) {
                expected.push_back(stepped(expected.back(), rule, run, generation));
                generation += run;
            }
            for (const std::int64_t target : targets) {
                hwy::SetSupportedTargetsForTest(target);
                RC_LOG() << ' ' << hwy::TargetName(target);
                TileEngine engine(Pattern(expected.front()), rule, parityOf(from), {.threads = anyBetween(1, 3)});
                for (std::size_t index = 0; index < runs.size(); ++index) {
                    RC_ASSERT(engine.run(runs[index]) == static_cast<std::uint64_t>(runs[index]));
                    RC_ASSERT(engine.pattern().cells() == expected[index + 1]);
                }
            }
        }));
    }

    void sleepingTilesWakeInTime() {
        QVERIFY(rc::check([] {
            // The second rule is Life on a background that flashes.
            const Rule rule = Rule::parse(anyOf<std::string>("B3/S23", "B36/S23", "B0123478/S0123467") + anyBoard());
            RC_LOG() << rule.spelling();
            const Cells start = anySoupsOn(rule.grid());
            const int run = anyOf(1, 3, 8, 40);
            TileEngine engine(Pattern(start), rule, Parity::Even);
            for (int done = 0; done < 120; done += run) {
                engine.run(run);
            }
            RC_ASSERT(engine.pattern().cells() == stepped(start, rule, 120));
        }));
    }

    void anyNumberOfThreadsGivesTheSameCells() {
        Cells scattered;
        for (int index = 0; index < 400; ++index) {
            const Cell corner{(index % 20 * 101) - 1010, (index / 20 * 101) - 1010};
            scattered = scattered.with(soupIn({corner.x, corner.y, corner.x + 4, corner.y + 4}, index));
        }
        for (const char* spelling : {"B3/S23", "B36/S23:T2020,2020", "B3/S2-i34q:K2020*,2020"}) {
            const Rule rule = Rule::parse(spelling);
            const Cells expected = stepped(scattered, rule, 35);
            for (const int threads : {0, 1, 2, 7}) {
                QVERIFY2(after(Pattern(scattered), rule, 35, threads).cells() == expected, spelling);
            }
        }
    }

    void aGliderGoesRoundATorus() {
        const Pattern glider(gliderFrom({0, 0}));
        QVERIFY(after(glider, Rule::parse("B3/S23:T97,130"), std::uint64_t{4} * 97 * 130) == glider);
    }

    void aGliderLeavesNoTilesBehind() {
        TileEngine engine(Pattern(gliderFrom({0, 0})), Rule::conway(), Parity::Even);
        engine.run(40'000);
        QVERIFY(engine.pattern().cells() == gliderFrom({10'000, 10'000}));
        QVERIFY(engine.totalTiles() <= 4);
    }

    void ashSleepsForAnyTime() {
        const Cells blinker = blinkerAt({-1, 47});
        TileEngine engine(Pattern(blinker), Rule::conway(), Parity::Even);
        const auto longest = std::numeric_limits<std::uint64_t>::max();
        QCOMPARE(engine.run(longest - 7), longest - 7);
        QCOMPARE(engine.activeTiles(), 0U);
        QCOMPARE(engine.run(7), 7U);
        QVERIFY(engine.pattern().cells() == stepped(blinker, Rule::conway(), 1));
    }

    void cellsOffTheBoardAreLeftOut() {
        const Cells start = blinkerAt({-1, 0}).with(blinkerAt({5, 0})).with(blinkerAt({500, 0}));
        QVERIFY(after(Pattern(start), Rule::parse("B3/S23:T10,10"), 2).cells() == blinkerAt({-1, 0}));
    }

    void aStoppedRunCanGoOn() {
        const Rule rule = Rule::parse("B34/S34:T700,700");
        const Pattern soup(soupIn(rule.grid().area(), 1));
        TileEngine engine(soup, rule, Parity::Even, {.threads = 2});
        std::uint64_t done = 0;
        for (int attempt = 0; attempt < 5; ++attempt) {
            const std::stop_source source;
            const std::jthread stopper([source] {
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
                source.request_stop();
            });
            done += engine.run(std::numeric_limits<std::uint64_t>::max(), source.get_token());
            QVERIFY(!engine.full());
        }
        done += engine.run(24);
        QVERIFY(engine.pattern() == after(soup, rule, done));
    }

    void reachingTheBudgetKeepsTheCells() {
        const Rule rule = Rule::parse("B12345678/S012345678");
        TileEngine engine(Pattern(Cells({{0, 0}})), rule, Parity::Even, {.memory = 20 * TileEngine::bytesPerTile});
        const std::uint64_t done = engine.run(1000);
        QVERIFY(engine.full());
        QVERIFY(done > 48 && done < 1000);
        QCOMPARE(engine.run(8), 0U);
        QCOMPARE(engine.pattern().cells().size(), ((2 * done) + 1) * ((2 * done) + 1));
    }

    void aPatternThatCannotFitIsRefused() {
        for (const int level : {40, 100}) {
            QVERIFY_THROWS_EXCEPTION(Error,
                                     TileEngine(solidSquare(level), Rule::conway(), Parity::Even, {.memory = 100'000}));
        }
    }

    void theEstimateNeedsNoTiles() {
        QCOMPARE(TileEngine::tilesNeeded(Pattern()), 0U);
        QCOMPARE(TileEngine::tilesNeeded(Pattern(gliderFrom({farthest - 20, 3}))), 1U);
        const std::uint64_t actual = TileEngine(solidSquare(10), Rule::conway(), Parity::Even).totalTiles();
        const std::uint64_t estimate = TileEngine::tilesNeeded(solidSquare(10));
        QVERIFY(estimate >= actual && estimate < 2 * actual);
        QCOMPARE(TileEngine::tilesNeeded(solidSquare(50)), std::numeric_limits<std::uint64_t>::max());
        QCOMPARE(TileEngine::tilesNeeded(solidSquare(100)), std::numeric_limits<std::uint64_t>::max());
    }
};

MODORI_SUITE(LifeTileEngineTest)

} // namespace modori::life

#include "life_tile_engine_test.moc"
