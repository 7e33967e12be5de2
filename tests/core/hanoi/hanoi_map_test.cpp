#include "core/hanoi/game.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <set>

namespace modori::hanoi {

class HanoiMapTest : public QObject {
    Q_OBJECT

    static Towers scrambled(Seed seed, int discs) {
        Chance chance(seed, 0);
        return Game::start({{"discs", std::to_string(discs)}, {"start", "scrambled"}}, chance).towers;
    }

    static bool areOneEdgeApart(MapPoint one, MapPoint other) {
        const int second = one.towardsSecond - other.towardsSecond;
        const int third = one.towardsThird - other.towardsThird;
        return std::abs(second) + std::abs(third) + std::abs(second + third) == 2;
    }

private slots:
    void everyPositionHasAPointOfItsOwn() {
        std::size_t positions = 1;
        for (int discs = 1; discs <= mostMappedDiscs; ++discs) {
            positions *= 3;
            std::set<MapPoint> points;
            for (const auto& [from, to] : allEdges(discs)) {
                QVERIFY(areOneEdgeApart(from, to));
                points.insert({from, to});
            }
            QCOMPARE(points.size(), positions);
            QCOMPARE(allEdges(discs).size(), 3 * (positions - 1) / 2);
        }
    }

    void everyMoveIsAnEdge() {
        QVERIFY(rc::check([](Seed seed) {
            const Towers towers = scrambled(seed, *rc::gen::inRange(1, 6));
            const std::vector<MapEdge> edges = allEdges(towers.discCount());
            for (const Move move : towers.legalMoves()) {
                RC_ASSERT(std::ranges::count(edges, edgeOf(towers, move)) == 1);
            }
        }));
    }

    void theShortestWayWalksToTheGoalsCorner() {
        QVERIFY(rc::check([](Seed seed) {
            const Towers towers = scrambled(seed, *rc::gen::inRange(1, mostMappedDiscs + 1));
            const std::vector<MapPoint> way = shortestWay(towers);
            RC_ASSERT(std::ssize(way) == fewestMoves(towers) + 1);
            RC_ASSERT(way.front() == placeOnMap(towers));
            RC_ASSERT(way.back().towardsThird + 1 == 1 << towers.discCount());
            RC_ASSERT(std::ranges::adjacent_find(way, std::not_fn(areOneEdgeApart)) == way.end());
        }));
    }

    void theTrailHoldsEachEdgeOnceAndIsRewound() {
        Session session = startGame({"hanoi", 1, {}});
        test::play(session, {"1>3", "3>1", "1>2"});
        QCOMPARE(test::viewOf<View>(session).trail.size(), 2U);
        QVERIFY(!session.seek(1));
        QCOMPARE(test::viewOf<View>(session).trail, std::vector{edgeOf(Towers::stacked(3, 3), {Peg{0}, Peg{2}})});
    }

    void onlyThreePegsAndFewDiscsHaveAMap() {
        QVERIFY(hasMap(Towers::stacked(7, 3)));
        QVERIFY(!hasMap(Towers::stacked(8, 3)));
        QVERIFY(!hasMap(Towers::stacked(3, 4)));
    }
};

MODORI_SUITE(HanoiMapTest)

} // namespace modori::hanoi

#include "hanoi_map_test.moc"
