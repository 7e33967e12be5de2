#include "tests/core/timeline/tape.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

namespace modori::test {
namespace {

std::string tapeAt(const Checkpoint& checkpoint) {
    return std::any_cast<std::string>(checkpoint.moment.position->view(Seat::First));
}

} // namespace

class CheckpointsTest : public QObject {
    Q_OBJECT

private slots:
    void everyStepIsFoundWithinAnyBudget_data() {
        QTest::addColumn<int>("budget");
        for (const int budget : {0, 3000, 20'000}) {
            QTest::addRow("%d bytes", budget) << budget;
        }
    }

    void everyStepIsFoundWithinAnyBudget() {
        QFETCH(int, budget);
        Session session(tapeRules(), 0, {});
        const Checkpoint start{{}, session.now()};
        std::string tape;
        for (int part = 0; part < 30; ++part) {
            play(session, {"a", "run 97", "b"});
            tape += 'a' + std::string(97, '.') + 'b';
        }

        Checkpoints checkpoints(start.moment.position, budget);
        Random random(1);
        std::size_t mostUsed = 0;
        for (int seeks = 0; seeks < 200; ++seeks) {
            const Step step = random.below(session.steps() + 1);
            const auto passed = checkpoints.plan(session.history(), session.history().placeAt(step), start).run();
            QCOMPARE(tapeAt(passed.back()), tape.substr(0, step));
            for (const Checkpoint& checkpoint : passed) {
                checkpoints.offer(checkpoint);
                mostUsed = std::max(mostUsed, checkpoints.memoryUsed());
            }
        }
        QVERIFY(std::cmp_less_equal(mostUsed, budget));
        QCOMPARE(mostUsed > 0, budget > 0);
    }

    void aReplayStartsFromTheNearestCheckpoint() {
        Session session(tapeRules(), 0, {});
        play(session, {"run 1000"});
        QCOMPARE(viewOf<std::string>(session).size(), 1000U);
        QVERIFY(!session.seek(650));
        QCOMPARE(session.replayToCursor().run().front().place.step, 640U);
    }

    void aReplayOutlivesChangesToTheHistory() {
        Session session(tapeRules(), 0, {});
        play(session, {"a", "run 2", "b"});
        const Replay replay = session.replayToCursor();
        QVERIFY(!session.seek(2));
        play(session, {"c"});
        const auto passed = replay.run();
        QCOMPARE(tapeAt(passed.back()), "a..b");
        session.absorb(passed);
        QCOMPARE(viewOf<std::string>(session), "a.c");
    }

    void aStoppedReplayGivesOnlyWhatItReached() {
        Session session(tapeRules(), 0, {});
        play(session, {"run 1000"});
        std::stop_source source;
        source.request_stop();
        const auto passed = session.replayToCursor().run(source.get_token());
        QCOMPARE(passed.back().place.step, 0U);
        session.absorb(passed);
        QCOMPARE(viewOf<std::string>(session).size(), 1000U);
    }
};

MODORI_SUITE(CheckpointsTest)

} // namespace modori::test

#include "checkpoints_test.moc"
