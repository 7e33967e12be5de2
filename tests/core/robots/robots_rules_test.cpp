#include "core/robots/game.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <set>

namespace modori::robots {
namespace {

using Cells = std::vector<Cell>;

Outcome<State, Events> playOnce(Cell player, const Cells& robots, const Cells& scrap, Move move, int level = 1) {
    Chance chance(1, 0);
    return Game::apply({Field::arranged({}, player, robots, scrap), level}, move, chance);
}

QString errorOfPosition(const std::string& position) {
    return test::errorOf({"robots", 1, {{"position", position}}});
}

} // namespace

class RobotsRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelHasTenRobotsEachUpToHalfTheField() {
        QCOMPARE(test::viewOf<View>(startGame({"robots", 1, {{"level", "3"}}})).field.robots().size(), 30U);
        const Session small = startGame({"robots", 1, {{"width", "3"}, {"height", "3"}}});
        QCOMPARE(test::viewOf<View>(small).field.robots().size(), 4U);
    }

    void robotsStepTowardsWhereThePlayerWent() {
        const auto [state, events] = playOnce({5, 5}, {{0, 0}, {6, 9}, {20, 4}}, {}, Move::UpRight);
        QCOMPARE(state.field.player(), Cell({6, 4}));
        QCOMPARE(state.field.robots(), Cells({{1, 1}, {6, 8}, {19, 4}}));
        QCOMPARE(Game::describe(Move::UpRight, events).text(), "Up-right");
    }

    void robotsCrashIntoEachOtherAndIntoScrap() {
        const auto [state, events] = playOnce({0, 0}, {{0, 5}, {3, 0}, {3, 1}, {9, 9}}, {{0, 4}}, Move::Wait);
        QCOMPARE(state.field.scrap(), Cells({{0, 4}, {2, 0}}));
        const std::vector<RobotPath> expected{
            {{0, 5}, {0, 4}, true}, {{3, 0}, {2, 0}, true}, {{3, 1}, {2, 0}, true}, {{9, 9}, {8, 8}, false}};
        QCOMPARE(events.robots, expected);
        QCOMPARE(state.score, 30U);
        QCOMPARE(Game::describe(Move::Wait, events).text(), "Wait, +30");
    }

    void theLastCrashStartsTheNextLevel() {
        const auto [state, events] = playOnce({0, 0}, {{3, 0}, {3, 1}}, {}, Move::Wait, 2);
        QCOMPARE(state.level, 3);
        QCOMPARE(state.score, 220U);
        QCOMPARE(state.field.robots().size(), 30U);
        QVERIFY(state.field.scrap().empty());
        QCOMPARE(Game::describe(Move::Wait, events).text(), "Wait, +220, level 2 cleared");
    }

    void theFatalTurnScoresNothingEvenIfEveryRobotCrashes() {
        const auto [state, events] = playOnce({0, 0}, {{1, 0}, {1, 1}}, {}, Move::Wait);
        QVERIFY(!Game::prompt(state));
        QCOMPARE(state.score, 0U);
        QCOMPARE(state.level, 1);
        QCOMPARE(Game::describe(Move::Wait, events).text(), "Wait, caught");
    }

    void steppingOntoARobotIsFatal() { QVERIFY(playOnce({0, 0}, {{1, 0}}, {}, Move::Right).events.caught); }

    void refusalsSayWhy() {
        const std::string position = R"({"player":[0,0],"robots":[[9,9]],"scrap":[[0,1]]})";
        Session session = startGame({"robots", 1, {{"position", position}}});
        QCOMPARE(test::refusalOf(session, "left"), "The field ends there.");
        QCOMPARE(test::refusalOf(session, "down"), "Scrap is in the way.");
        QCOMPARE(session.legalMoves(), std::vector<std::string>({"wait", "right", "down-right", "teleport"}));
    }

    void aTeleportLandsOnAnyCellWithoutScrap() {
        const State state{Field::arranged({2, 2}, {0, 0}, {{1, 1}}, {{0, 1}})};
        std::set<Cell> landings;
        for (Seed seed = 0; seed < 50; ++seed) {
            Chance chance(seed, 0);
            landings.insert(Game::apply(state, Move::Teleport, chance).events.playerTo);
        }
        QCOMPARE(landings, std::set<Cell>({{0, 0}, {1, 0}, {1, 1}}));
    }

    void badOptionsAreRefusedWithTheirCause() {
        QVERIFY(test::errorOf({"robots", 1, {{"width", "1"}}}).contains("from 2 to 200"));
        QVERIFY(test::errorOf({"robots", 1, {{"level", "0"}}}).contains("from 1 to 1000"));
        QVERIFY(errorOfPosition(R"({"player":[60,0],"robots":[[1,1]]})").contains("from 0 to 59"));
        QVERIFY(errorOfPosition(R"({"player":[1,1],"robots":[[1,1]]})").contains("two pieces at [1,1]"));
        QVERIFY(errorOfPosition(R"({"player":[1,1],"robots":[]})").contains("at least one robot"));
        for (const char* position : {"[]", "7", R"({"player":[0,0]})", R"({"player":[0],"robots":[[1,1]]})",
                                     R"({"player":[0,0],"robots":[[1.5,1]]})", R"({"player":[0,0],"robots":3})",
                                     R"({"player":[0,0],"robots":[[1,1]],"junk":[]})"}) {
            QVERIFY2(errorOfPosition(position).contains("option position"), position);
        }
    }

    void aCellIsDeadlyExactlyWhenGoingThereIsFatal() {
        QVERIFY(rc::check([](Seed seed) {
            Chance chance(seed, 0);
            const Field field = Field::scattered({7, 6}, 4, chance);
            for (const Cell cell : field.openCells()) {
                RC_ASSERT(field.isDeadly(cell) == field.after(cell).caught());
            }
        }));
    }
};

MODORI_SUITE(RobotsRulesTest)

} // namespace modori::robots

#include "robots_rules_test.moc"
