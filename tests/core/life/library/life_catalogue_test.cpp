#include "core/life/analysis/fate.h"
#include "core/life/evolver.h"
#include "core/life/library/catalogue.h"
#include "core/life/library/every_entry.h"
#include "core/life/reference_stepper.h"
#include "tests/support/suite.h"

#include <set>

namespace modori::life::library {
namespace {

Cells shifted(const Cells& cells, Cell by) {
    std::vector<Cell> moved;
    for (const Cell cell : cells) {
        moved.push_back({cell.x + by.x, cell.y + by.y});
    }
    return Cells(std::move(moved));
}

/// What takes the first cell of one to the first cell of the other.
Cell offsetBetween(const Cells& from, const Cells& to) {
    return {to.begin()->x - from.begin()->x, to.begin()->y - from.begin()->y};
}

bool holds(const Cells& whole, const Cells& part) {
    return part.without(whole).empty();
}

/// How many separate copies of `shape` the cells are. 0 when any cell is left over.
int copiesIn(Cells cells, const Cells& shape) {
    int copies = 0;
    for (; !cells.empty(); ++copies) {
        const Cells copy = shifted(shape, offsetBetween(shape, cells));
        if (!holds(cells, copy)) {
            return 0;
        }
        cells = cells.without(copy);
    }
    return copies;
}

/// The first cell, and all that can be reached from it by steps of up to two cells.
Cells firstIslandOf(const Cells& cells) {
    Cells island({*cells.begin()});
    for (Cells shore = island; !shore.empty(); island = island.with(shore)) {
        Cells near;
        for (const Cell cell : shore) {
            near = near.with(cells.within({cell.x - 2, cell.y - 2, cell.x + 2, cell.y + 2}));
        }
        shore = near.without(island);
    }
    return island;
}

/// Checks a claim by running the pattern. Only the long runs use the Evolver; the rest use the reference stepper.
class Proof {
public:
    explicit Proof(const PatternFile& file) : rule_(file.rule), start_(file.cells.cells()), evolver_(rule_) {}

    void operator()(StillLife /*claim*/) { (*this)(Spaceship{.period = 1, .travel = {}}); }

    void operator()(Oscillator claim) {
        QVERIFY(claim.period > 1);
        (*this)(Spaceship{.period = claim.period, .travel = {}});
    }

    void operator()(const Spaceship& claim) {
        QCOMPARE(firstGeneration(start_, [&](const Cells& now, int) { return copiesIn(now, start_) == 1; }),
                 claim.period);
        QVERIFY(after(start_, claim.period) == shifted(start_, claim.travel));
    }

    void operator()(Gun claim) {
        QCOMPARE(firstGeneration(start_, [&](const Cells& now, int) { return holds(now, start_); }), claim.period);
        for (int shots = 1; shots <= 10; ++shots) {
            const Cells now = after(start_, shots * claim.period);
            QVERIFY(holds(now, start_));
            QCOMPARE(glidersIn(now.without(start_)), shots);
        }
    }

    void operator()(const Puffer& claim) {
        const Area body = *start_.bounds();
        constexpr Coordinate wake = 150;
        // The puffer and its wake, as seen from alongside.
        const auto seenAt = [&](int age) {
            const Cell back{-claim.travel.x * age / claim.period, -claim.travel.y * age / claim.period};
            return shifted(after(start_, age), back)
                .within({body.left - wake, body.top - wake, body.right + wake, body.bottom + wake});
        };
        const int underWay = 60 * claim.period;
        const Cells seen = seenAt(underWay);
        QVERIFY(!seen.within(body).empty());
        // The least period divides every other.
        for (int period = 1; period <= claim.period; ++period) {
            if (claim.period % period == 0) {
                QCOMPARE(seenAt(underWay + period) == seen, period == claim.period);
            }
        }
        QVERIFY(after(start_, underWay + claim.period).size() > after(start_, underWay).size());
    }

    void operator()(Methuselah claim) {
        const Cells justBefore = after(start_, claim.lifespan - 1);
        const Cells last = after(justBefore, 1);
        QVERIFY(!hasSettled(justBefore));
        QVERIFY(hasSettled(last));
        QCOMPARE(std::ssize(last), claim.finalPopulation);
    }

    void operator()(Growth claim) {
        std::vector<std::ptrdiff_t> populations;
        for (Cells now = after(start_, 2000); std::ssize(populations) < std::ptrdiff_t{3} * claim.period;
             now = after(now, 1)) {
            populations.push_back(std::ssize(now));
        }
        const auto gainsOver = [&](int period) {
            std::set<std::ptrdiff_t> gains;
            for (auto later = populations.begin() + period; later != populations.end(); ++later) {
                gains.insert(*later - *(later - period));
            }
            return gains;
        };
        QVERIFY(gainsOver(claim.period) == std::set<std::ptrdiff_t>{claim.gain});
        for (int shorter = 1; shorter < claim.period; ++shorter) {
            QVERIFY(gainsOver(shorter).size() > 1);
        }
    }

    void operator()(Replicator claim) {
        QCOMPARE(firstGeneration(start_, [&](const Cells& now, int) { return copiesIn(now, start_) > 0; }),
                 claim.generations);
        QCOMPARE(copiesIn(after(start_, claim.generations), start_), claim.copies);
    }

private:
    static constexpr int shortRun = 200;

    Cells after(Cells cells, int generations) {
        if (generations > shortRun) {
            return evolver_.advance(Pattern(cells), 0, generations)->cells();
        }
        for (int generation = 0; generation < generations; ++generation) {
            cells = *reference::step(cells, rule_);
        }
        return cells;
    }

    /// Counted from 1. 0 when there is none in a short run.
    int firstGeneration(Cells cells, const std::function<bool(const Cells& now, int generation)>& wanted) {
        for (int generation = 1; generation <= shortRun; ++generation) {
            cells = after(cells, 1);
            if (wanted(cells, generation)) {
                return generation;
            }
        }
        return 0;
    }

    /// -1 when there is anything else.
    int glidersIn(Cells cells) {
        int gliders = 0;
        for (; !cells.empty(); ++gliders) {
            const Cells island = firstIslandOf(cells);
            const Cells later = after(island, 4);
            if (island.size() != 5 || copiesIn(later, island) != 1 || later == island) {
                return -1;
            }
            cells = cells.without(island);
        }
        return gliders;
    }

    /// Whether it is only ash that repeats by itself, and gliders that leave without touching anything.
    bool hasSettled(const Cells& cells) {
        constexpr int multipleOfAshPeriods = 6000;
        const Cells later = after(cells, multipleOfAshPeriods);
        const Cells leaving = cells.without(later);
        const Cells ash = cells.without(leaving);
        return glidersIn(leaving) >= 0 && after(ash, multipleOfAshPeriods) == ash && later.size() == cells.size() &&
               later == ash.with(after(leaving, multipleOfAshPeriods));
    }

    Rule rule_;
    Cells start_;
    Evolver evolver_;
};

} // namespace

class LifeCatalogueTest : public QObject {
    Q_OBJECT

private slots:
    void doesWhatItClaims_data() {
        QTest::addColumn<std::size_t>("place");
        for (std::size_t place = 0; place < catalogue().size(); ++place) {
            QTest::newRow(catalogue()[place].name.text().c_str()) << place;
        }
    }

    void doesWhatItClaims() {
        QFETCH(std::size_t, place);
        const Entry& entry = catalogue()[place];
        std::visit(Proof(fileOf(entry)), entry.claim);
    }

    void thoseWithMoreStatesDoWhatTheyClaim() {
        std::set<std::string_view> rules;
        for (const Entry& entry : everyEntry().subspan(catalogue().size())) {
            const PatternFile file = fileOf(entry);
            const Fate fate = fateOf(Specimen::of(ruleOf(file), statesOf(file), 0), 1000);
            const auto* ship = std::get_if<Spaceship>(&entry.claim);
            QVERIFY2(fate.kind == Fate::Kind::Repeats && fate.start == 0, entry.name.text().c_str());
            QCOMPARE(static_cast<int>(fate.period),
                     ship != nullptr ? ship->period : std::get<Oscillator>(entry.claim).period);
            QVERIFY(fate.travel == (ship != nullptr ? ship->travel : Cell{}));
            rules.insert(entry.rule);
        }
        QCOMPARE(rules.size(), 4U);
    }

    void hasEveryKindAndNothingTwice() {
        std::set<std::string> names;
        std::set<std::string_view> drawings;
        std::set<std::size_t> kinds;
        for (const Entry& entry : catalogue()) {
            QVERIFY(names.insert(entry.name.text()).second);
            QVERIFY(drawings.insert(entry.cells).second);
            QVERIFY(entry.description.text().ends_with('.'));
            kinds.insert(entry.claim.index());
        }
        QVERIFY(names.size() >= 36);
        QCOMPARE(kinds.size(), std::variant_size_v<Claim>);
    }

    void patternsComeCentred() {
        for (const Entry& entry : catalogue()) {
            const Area area = *fileOf(entry).cells.area();
            QCOMPARE(area.left, -area.width() / 2);
            QCOMPARE(area.top, -area.height() / 2);
        }
    }

    void speedsAreInLowestTerms() {
        const auto said = [](const Claim& claim) { return QString::fromStdString(describe(claim).text()); };
        QCOMPARE(said(Spaceship{4, {1, 1}}), "c/4 diagonal");
        QCOMPARE(said(Spaceship{12, {-6, 0}}), "c/2 orthogonal");
        QCOMPARE(said(Spaceship{7, {0, -2}}), "2c/7 orthogonal");
        QCOMPARE(said(Spaceship{1, {-1, 0}}), "c orthogonal");
        QCOMPARE(said(Puffer{128, {0, -64}}), "c/2, period 128");
    }
};

MODORI_SUITE(LifeCatalogueTest)

} // namespace modori::life::library

#include "life_catalogue_test.moc"
