#include "core/hanoi/game.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <set>

namespace modori::hanoi {

class HanoiRulesTest : public QObject {
    Q_OBJECT

private slots:
    void threeDiscsAreClearedInSevenMoves() {
        Session session = startGame({"hanoi", 1, {}});
        test::play(session, {"1>3", "1>2", "3>2", "1>3", "2>1", "2>3", "1>3"});
        const auto view = test::viewOf<View>(session);
        QVERIFY(view.towers.cleared());
        QCOMPARE(view.moves, 7U);
        QVERIFY(!session.prompt());
    }

    void levelsHaveTheirDiscs() {
        const std::array remaining{7, 15, 31, 63, 127, 1023};
        for (std::size_t level = 0; level < remaining.size(); ++level) {
            const Session session = startGame({"hanoi", 1, {{"level", std::to_string(level)}}});
            QCOMPARE(test::viewOf<View>(session).remaining, remaining[level]);
        }
    }

    void refusalsSayWhy() {
        Session session = startGame({"hanoi", 1, {}});
        test::play(session, {"1>3"});
        QCOMPARE(test::refusalOf(session, "1>3"), "A disc cannot rest on a smaller one.");
        QCOMPARE(test::refusalOf(session, "2>3"), "Peg 2 has no disc to move.");
        QCOMPARE(test::refusalOf(session, "1>1"), "The disc is on that peg already.");
        QCOMPARE(test::refusalOf(session, "4>1"), "The pegs are 1 to 3.");
    }

    void badOptionsAreRefusedWithTheirRange() {
        QVERIFY(test::errorOf({"hanoi", 1, {{"level", "6"}}}).contains("from 0 to 5"));
        QVERIFY(test::errorOf({"hanoi", 1, {{"pegs", "4"}, {"discs", "13"}}}).contains("from 1 to 12"));
        QVERIFY(test::errorOf({"hanoi", 1, {{"level", "1"}, {"discs", "3"}}}).contains("together"));
        for (const char* towers : {"[[0,1],[],[]]", "[[2,0],[],[]]", "[[0],[0],[]]", "[[0],[]]", "[[],[],[]]", "7"}) {
            QVERIFY2(test::errorOf({"hanoi", 1, {{"towers", towers}}}).contains("towers"), towers);
        }
    }

    void fourPegsNeedTheFrameStewartNumbers() {
        const std::array fewest{1, 3, 5, 9, 13, 17, 25, 33};
        for (int discs = 1; discs <= 8; ++discs) {
            const Towers tower = Towers::stacked(discs, 4);
            QCOMPARE(fewestMoves(tower), fewest[discs - 1]);
            // A whole tower is answered by the formula, so the search is held to it from one move on.
            int searched = std::numeric_limits<int>::max();
            for (const Move move : tower.legalMoves()) {
                searched = std::min(searched, 1 + fewestMoves(tower.after(move)));
            }
            QCOMPARE(searched, fewest[discs - 1]);
        }
    }

    void aScrambledStartIsSeededAndNeverClearedAlready() {
        std::set<int> distances;
        for (Seed seed = 0; seed < 40; ++seed) {
            const Setup setup{"hanoi", seed, {{"discs", "2"}, {"start", "scrambled"}}};
            const auto view = test::viewOf<View>(startGame(setup));
            QCOMPARE(view.towers, test::viewOf<View>(startGame(setup)).towers);
            QCOMPARE(view.fewest, view.remaining);
            distances.insert(view.remaining);
        }
        QVERIFY(!distances.contains(0) && distances.size() > 1);
    }

    void followingHintsTakesTheFewestMoves() {
        QVERIFY(rc::check([](Seed seed, bool fourPegs) {
            const std::string discs = std::to_string(*rc::gen::inRange(1, 8));
            Session session =
                startGame({"hanoi", seed, {{"discs", discs}, {"pegs", fourPegs ? "4" : "3"}, {"start", "scrambled"}}});
            for (int left = test::viewOf<View>(session).fewest; left > 0; --left) {
                test::play(session, {session.hint()({}).best});
            }
            RC_ASSERT(!session.prompt());
        }));
    }

    // Only the true distance is 0 at the goal and, elsewhere, one more than at the best neighbour.
    void remainingIsTheTrueDistance() {
        QVERIFY(rc::check([] {
            const int pegs = *rc::gen::inRange(3, 5);
            Towers towers = Towers::stacked(*rc::gen::inRange(1, 8), pegs);
            for (const std::size_t pick : *rc::gen::arbitrary<std::vector<std::size_t>>()) {
                const auto moves = towers.legalMoves();
                towers = towers.after(moves[pick % moves.size()]);
            }
            int nearest = std::numeric_limits<int>::max();
            for (const Move move : towers.legalMoves()) {
                nearest = std::min(nearest, fewestMoves(towers.after(move)));
            }
            RC_ASSERT(fewestMoves(towers) == (towers.cleared() ? 0 : nearest + 1));
        }));
    }
};

MODORI_SUITE(HanoiRulesTest)

} // namespace modori::hanoi

#include "hanoi_rules_test.moc"
