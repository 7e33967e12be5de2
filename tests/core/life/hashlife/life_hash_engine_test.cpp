#include "core/life/internal/hashlife/hash_engine.h"
#include "core/timeline/message.h"
#include "tests/core/life/hashlife/samples.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

#include <hwy/targets.h>

namespace modori::life {

class LifeHashEngineTest : public QObject {
    Q_OBJECT

    using HashEngine = hashlife::HashEngine;
    static constexpr std::size_t ample = std::size_t{64} << 20U;
    /// Room for about 300 nodes.
    static constexpr std::size_t tiny = 15'000;

    static void followsTheReference(const Rule& rule, std::size_t memory, int longestRun) {
        Cells cells = samples::anySoup();
        Parity parity = *rc::gen::element(Parity::Even, Parity::Odd);
        HashEngine engine(rule, memory);
        RC_ASSERT(engine.load(Pattern(cells)));
        for (int run = 0; run < 2; ++run) {
            const int generations = samples::anyBetween(0, longestRun);
            RC_ASSERT(engine.advance(generations, parity));
            cells = samples::byReference(cells, rule, parity, generations);
            parity = parityAfter(parity, generations);
            RC_ASSERT(engine.pattern()->cells() == cells);
        }
    }

private slots:
    void everyInstructionSetFollowsTheReference() {
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            QVERIFY2(rc::check([] { followsTheReference(samples::anyRule(), ample, 9); }), hwy::TargetName(target));
        }
    }

    void collectingInTheMiddleOfAStepChangesNothing() {
        QVERIFY(rc::check([] { followsTheReference(Rule::conway(), tiny, 70); }));
    }

    void aTightBudgetStillFinishes() {
        HashEngine engine(Rule::conway(), 4 * tiny);
        QVERIFY(engine.load(samples::rPentomino()));
        QVERIFY(engine.advance(1103, Parity::Even));
        QCOMPARE(engine.pattern()->population(), 116);
    }

    void oneRunEqualsItsParts() {
        HashEngine engine(Rule::conway(), ample);
        QVERIFY(rc::check([&] {
            const BigInt first = BigInt(samples::anyBetween(0, 5000)) << samples::anyBetween(0, 70);
            const BigInt second = samples::anyBetween(0, 5000);
            RC_ASSERT(engine.load(samples::rPentomino()) && engine.advance(first + second, Parity::Even));
            const Pattern whole = *engine.pattern();
            RC_ASSERT(engine.load(samples::rPentomino()) && engine.advance(first, Parity::Even));
            RC_ASSERT(engine.advance(second, Parity::Even) && *engine.pattern() == whole);
        }));
    }

    void anInterruptedRunLeavesTheCellsAndCanBeAskedAgain() {
        HashEngine engine(Rule::conway(), 400'000);
        QVERIFY(engine.load(samples::rPentomino()));
        std::stop_source stopped;
        stopped.request_stop();
        for (int attempt = 0; attempt < 3; ++attempt) {
            QVERIFY(!engine.advance(1103, Parity::Even, {stopped.get_token()}));
            QVERIFY(*engine.pattern() == samples::rPentomino());
        }
        QVERIFY(engine.advance(1103, Parity::Even));
        QCOMPARE(engine.pattern()->population(), 116);
    }

    void outgrowingTheBudgetIsAnErrorThatLeavesTheEngineUsable() {
        HashEngine engine(Rule::parse("B23/S23"), tiny);
        QVERIFY(engine.load(samples::rPentomino()));
        QVERIFY_THROWS_EXCEPTION(Error, engine.advance(100'000, Parity::Even));
        QVERIFY(engine.advance(5, Parity::Even));
        QVERIFY(engine.pattern()->cells() ==
                samples::byReference(samples::rPentomino().cells(), Rule::parse("B23/S23"), Parity::Even, 5));
    }
};

MODORI_SUITE(LifeHashEngineTest)

} // namespace modori::life

#include "life_hash_engine_test.moc"
