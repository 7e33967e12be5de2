#include "core/robots/outlook.h"
#include "tests/support/suite.h"

namespace modori::robots {

class RobotsAdvisorTest : public QObject {
    Q_OBJECT

private slots:
    void hintsNeverStepIntoDeath() {
        for (Seed seed = 0; seed < 6; ++seed) {
            Chance chance(seed, 0);
            const Options options{{"width", "16"}, {"height", "12"}, {"rules", seed % 2 == 0 ? "classic" : "modern"}};
            for (State state = Game::start(options, chance); Game::prompt(state) && state.level < 3;) {
                const auto advice = Game::advise(state, {});
                QCOMPARE(advice.ratings.size(), Game::legalMoves(state).size());
                state = Game::apply(state, advice.best, chance).state;
                QVERIFY(advice.best == Move::Teleport || !state.field.caught());
            }
        }
    }

    void aLoneRobotIsLedIntoDistantScrap() {
        Chance chance(1, 0);
        State state{.field = Field::arranged({}, {20, 10}, {{5, 3}}, {{30, 10}})};
        QVERIFY(waitOut(state.field).end.caught());
        for (int turn = 0; turn < 60 && state.level == 1; ++turn) {
            const Move move = Game::advise(state, {}).best;
            QVERIFY(move != Move::Teleport);
            state = Game::apply(state, move, chance).state;
        }
        QCOMPARE(state.level, 2);
    }

    void aShelteredPlayerIsToldToWait() {
        const auto advice = Game::advise({.field = Field::arranged({}, {30, 10}, {{26, 10}}, {{29, 10}})}, {});
        QCOMPARE(advice.best, Move::Wait);
        QCOMPARE(advice.reason.text(), "Shelter behind the scrap: from there, waiting clears the level.");
    }

    void aCorneredPlayerIsToldTheOddsOfATeleport() {
        const State state{.field = Field::arranged({10, 10}, {0, 0}, {{1, 1}}, {})};
        QCOMPARE(teleportSurvival(state.field), 0.91);
        QCOMPARE(Game::advise(state, {}).reason.text(), "No step is safe. A teleport survives 91 times in 100.");
        QVERIFY(!hasOtherSafeMove(state, Move::Teleport));
    }
};

MODORI_SUITE(RobotsAdvisorTest)

} // namespace modori::robots

#include "robots_advisor_test.moc"
