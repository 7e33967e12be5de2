#include "core/life/evolver.h"
#include "core/life/reference_stepper.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <thread>

namespace modori::life {
namespace {

Cells gliderAt(Coordinate x, Coordinate y) {
    return Cells({{x + 1, y}, {x + 2, y + 1}, {x, y + 2}, {x + 1, y + 2}, {x + 2, y + 2}});
}

std::vector<Cell> everyCellOf(const Area& area) {
    std::vector<Cell> cells;
    for (Coordinate y = area.top; y <= area.bottom; ++y) {
        for (Coordinate x = area.left; x <= area.right; ++x) {
            cells.push_back({x, y});
        }
    }
    return cells;
}

QString neighbourCounts(const Cells& live, const Grid& grid) {
    QString counts;
    for (const Cell cell : everyCellOf(grid.area())) {
        counts += QString::number(liveNeighbours(reference::neighbourhoodOf(cell, live, grid)));
    }
    return counts;
}

Rule anyRuleOnASmallBoard() {
    const auto digits = [](char least) { return *rc::gen::container<std::string>(3, rc::gen::inRange(least, '9')); };
    const QString board = *rc::gen::element<QString>("Pw,h", "Tw,h", "Tw+2,h", "Tw,h-1", "Kw*,h", "Kw,h*", "Kw*+1,h",
                                                     "Kw,h*+1", "Cw,h", "Sw");
    const auto side = [] { return QString::number(*rc::gen::resize(100, rc::gen::inRange(1, 8))); };
    return Rule::parse("B" + digits('1') + "/S" + digits('0') + ":" +
                       QString(board).replace('w', side()).replace('h', side()).toStdString());
}

Cells anySoupOn(const Grid& grid) {
    std::vector<Cell> cells = everyCellOf(grid.area());
    const int sparseness = *rc::gen::element(2, 8);
    std::erase_if(cells, [&](Cell) { return *rc::gen::resize(100, rc::gen::inRange(0, sparseness)) != 0; });
    return Cells(cells);
}

std::optional<Cells> evolve(const Cells& cells, const Rule& rule, std::uint64_t generations,
                            const std::stop_token& stop = {}) {
    const auto after = Evolver(rule).advance(Pattern(cells), 0, bigOf(generations), stop);
    return after ? std::optional(after->cells()) : std::nullopt;
}

} // namespace

class LifeStepperTest : public QObject {
    Q_OBJECT

private slots:
    void theBlinkerAlternatesOnThreeByThree() {
        const Rule rule = Rule::parse("B3/S23:P3,3");
        const Cells row({{-1, 0}, {0, 0}, {1, 0}});
        const Cells column({{0, -1}, {0, 0}, {0, 1}});
        QCOMPARE(neighbourCounts(row, rule.grid()), "232121232");
        QVERIFY(reference::step(row, rule) == column);
        QCOMPARE(neighbourCounts(column, rule.grid()), "212323212");
        QVERIFY(reference::step(column, rule) == row);
    }

    void nothingIsBornBeyondADeadEdge() {
        QVERIFY(reference::step(Cells({{-1, -1}, {0, -1}, {1, -1}}), Rule::parse("B3/S23:P3,3")) ==
                Cells({{0, -1}, {0, 0}}));
    }

    void theNorthWestCellIsTheHighestBit() {
        QVERIFY(reference::neighbourhoodOf({0, 0}, Cells({{-1, -1}, {1, 0}}), {}) == Neighbourhood{0b100'001'000});
    }

    void aGliderTravelsOneCellInFourGenerations() {
        for (const Coordinate start : {Coordinate{0}, farthest - 2, -farthest}) {
            QVERIFY(evolve(gliderAt(start, start), Rule::conway(), 40) == gliderAt(start + 10, start + 10));
        }
    }

    void theRPentominoSettlesWith116Cells() {
        QCOMPARE(evolve(Cells({{1, 0}, {2, 0}, {0, 1}, {1, 1}, {1, 2}}), Rule::conway(), 1103)->size(), 116U);
    }

    void lookingOnlyNearLiveCellsMissesNothing() {
        QVERIFY(rc::check([] {
            const Rule rule = anyRuleOnASmallBoard();
            const Cells live = anySoupOn(rule.grid());
            std::vector<Cell> next = everyCellOf(rule.grid().area());
            std::erase_if(
                next, [&](Cell cell) { return !rule.livesNext(reference::neighbourhoodOf(cell, live, rule.grid())); });
            RC_ASSERT(reference::step(live, rule) == Cells(next));
        }));
    }

    void skippingPeriodsChangesNothing() {
        QVERIFY(rc::check([] {
            const Rule rule = anyRuleOnASmallBoard();
            const Cells start = anySoupOn(rule.grid());
            const auto generations = *rc::gen::inRange<std::uint64_t>(0, 100);
            Cells stepped = start;
            for (std::uint64_t done = 0; done < generations; ++done) {
                stepped = *reference::step(stepped, rule);
            }
            RC_ASSERT(evolve(start, rule, generations) == stepped);
        }));
    }

    void aRepeatingPatternCanBeRunForAges() {
        // The glider laps this torus every 40 generations.
        QVERIFY(evolve(gliderAt(0, 0), Rule::parse("B3/S23:T10,10"), 4'000'000'000'000'000'004) == gliderAt(1, 1));
        QVERIFY(evolve({}, Rule::conway(), std::uint64_t{1} << 62U) == Cells());
    }

    void anEndlessRunCanBeStopped() {
        std::optional<Cells> result = Cells();
        {
            const std::jthread worker([&](const std::stop_token& stop) {
                result = evolve(gliderAt(0, 0), Rule::parse("B1/S1:T100000,100000"), std::uint64_t{1} << 62U, stop);
            });
        }
        QVERIFY(!result);
    }
};

MODORI_SUITE(LifeStepperTest)

} // namespace modori::life

#include "life_stepper_test.moc"
