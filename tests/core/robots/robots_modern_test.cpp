#include "core/robots/game.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace modori::robots {

class RobotsModernTest : public QObject {
    Q_OBJECT

    using Cells = std::vector<Cell>;

    static Session startAt(const std::string& position) {
        return startGame({"robots", 1, {{"rules", "modern"}, {"position", position}}});
    }

    static Field fieldOf(const Session& session) { return test::viewOf<View>(session).field; }

private slots:
    void oneRobotInFiveIsFast() {
        QCOMPARE(fieldOf(startGame({"robots", 1, {{"rules", "modern"}, {"level", "3"}}})).fastRobots().size(), 6U);
        QVERIFY(fieldOf(startGame({"robots", 1, {{"level", "3"}}})).fastRobots().empty());
    }

    void aFastRobotTakesTwoStepsAndCanCrashOnEither() {
        Session session = startAt(R"({"player":[0,0],"robots":[[9,0],[0,9],[9,9],[20,0]],
                                      "fast":[[9,0],[0,9],[9,9]],"scrap":[[0,8],[7,7]]})");
        test::play(session, {"wait"});
        QCOMPARE(fieldOf(session).robots(), Cells({{7, 0}, {19, 0}}));
        QCOMPARE(fieldOf(session).fastRobots(), Cells({{7, 0}}));
    }

    void scrapIsPushedAndCrushesARobot() {
        Session session = startAt(R"({"player":[5,5],"robots":[[7,5],[30,5]],"scrap":[[6,5]]})");
        test::play(session, {"right"});
        QCOMPARE(fieldOf(session).player(), Cell({6, 5}));
        QCOMPARE(fieldOf(session).scrap(), Cells({{7, 5}}));
        QCOMPARE(test::viewOf<View>(session).score, pointsPerRobot);
    }

    void scrapIsNotPushedIntoScrapOrOffTheField() {
        Session session = startAt(R"({"player":[1,5],"robots":[[30,5]],"scrap":[[0,5],[2,5],[3,5]]})");
        QVERIFY(test::refusalOf(session, "left").contains("push"));
        QVERIFY(test::refusalOf(session, "right").contains("push"));
    }

    void safeTeleportsAreSpentAndThenEarnedByWaiting() {
        Chance chance(1, 0);
        const Cells robots{{3, 0}, {4, 0}, {5, 0}, {6, 0}, {7, 0}, {50, 15}};
        State state{.field = Field::arranged({}, {0, 0}, robots, {{2, 0}}).modernised({})};
        for (int crashes = 0; crashes < SafeTeleports::crashesForOne; ++crashes) {
            QVERIFY(Game::refusal(state, Move::SafeTeleport));
            state = Game::apply(state, Move::Wait, chance).state;
        }
        QCOMPARE(state.safeTeleports.held, 1);
        QCOMPARE(Game::apply(state, Move::SafeTeleport, chance).state.safeTeleports.held, 0);
    }

    void aSafeTeleportIsAlwaysSurvived() {
        QVERIFY(rc::check([](Seed seed) {
            Chance chance(seed, 0);
            const State state = Game::start({{"rules", "modern"}, {"width", "14"}, {"height", "12"}}, chance);
            RC_PRE(!Game::refusal(state, Move::SafeTeleport));
            RC_ASSERT(!Game::apply(state, Move::SafeTeleport, chance).events.caught);
        }));
    }

    void dangerAndPathsAgreeWithWhatHappens() {
        QVERIFY(rc::check([](Seed seed) {
            Chance chance(seed, 0);
            Field field = Field::scattered({12, 9}, 10, chance, RuleSet::Modern);
            while (!field.safeCells().empty() && !field.cleared()) {
                for (const Cell cell : field.openCells()) {
                    RC_ASSERT(field.isDeadly(cell) == field.after(cell).caught());
                }
                const Cell landing = field.safeCells()[chance.below(field.safeCells().size())];
                Cells survivors;
                for (const RobotPath& path : field.pathsTowards(landing)) {
                    if (!path.crashes) {
                        survivors.push_back(path.to);
                    }
                }
                std::ranges::sort(survivors);
                field = field.after(landing);
                RC_ASSERT(survivors == field.robots());
                if (chance.below(4) == 0) {
                    break;
                }
            }
        }));
    }

    void theClassicRulesHaveNoneOfThis() {
        Session session = startGame({"robots", 1, {}});
        QCOMPARE(test::refusalOf(session, "safe-teleport"), "Only the modern rules have safe teleports.");
        QVERIFY(test::errorOf({"robots", 1, {{"position", R"({"player":[0,0],"robots":[[9,0]],"fast":[[9,0]]})"}}})
                    .contains("rules=modern"));
    }
};

MODORI_SUITE(RobotsModernTest)

} // namespace modori::robots

#include "robots_modern_test.moc"
