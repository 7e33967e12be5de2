#include "core/life/internal/pattern_tree.h"
#include "core/life/states/state_evolver.h"
#include "tests/core/life/states/plain_states.h"
#include "tests/support/suite.h"

namespace modori::life {

namespace {

using namespace plain;

CellState decayed(CellState state, bool wouldLive, unsigned stateCount) {
    if (state < 2 && wouldLive) {
        return 1;
    }
    return static_cast<CellState>(state == 0 ? 0 : (state + 1U) % stateCount);
}

std::string spelt(const char* typed) {
    return AnyRule::parse(typed).spelling();
}

std::string whyNot(const char* typed) {
    return refusalOf([typed] { AnyRule::parse(typed); });
}

} // namespace

class LifeFamiliesTest : public QObject {
    Q_OBJECT

    struct RangeCase {
        const char* spelling;
        Coordinate range;
        std::function<bool(Coordinate x, Coordinate y)> counts;
        std::function<bool(bool alive, int neighbours)> lives;
    };

private slots:
    void generationsAgreeWithAPlainStepper() {
        const std::pair<const char*, const char*> rules[] = {{"/2/3", "B2/S"},
                                                             {"345/2/4:T70,9", "B2/S345"},
                                                             {"12345/45678/8:P13,66", "B45678/S12345"},
                                                             {"B2-a3/S12k/C5:K14*,12", "B2-a3/S12k"},
                                                             {"34/2/6H:C12,14", "B2/S34H"},
                                                             {"1/1/17V:S12", "B1/S1V"},
                                                             {"23/3/256", "B3/S23"},
                                                             {"2/23/3:T14+3,12", "B23/S2"},
                                                             {"2/23/3:T0,5", "B23/S2"}};
        Random random(20);
        for (const auto& [spelling, twoStates] : rules) {
            const AnyRule rule = AnyRule::parse(spelling);
            const auto last = static_cast<CellState>(rule.stateCount() - 1);
            const CellStates cells =
                randomStates(random, {-6, -6, 5, 5}, {0, 0, 0, 1, 1, 1, 2, last}).within(rule.rule.grid().area());
            const auto local = [&, plain = Rule::parse(twoStates)](const Surroundings& at) {
                unsigned block = 0;
                for (int index = 0; index < 9; ++index) {
                    block = (2 * block) + (at((index % 3) - 1, (index / 3) - 1) == 1 ? 1 : 0);
                }
                return decayed(at(0, 0), plain.livesNext(static_cast<Neighbourhood>(block)), rule.stateCount());
            };
            QVERIFY2(enginesAgree(rule, cells, 37, 1, local), spelling);
        }
    }

    void largerThanLifeAgreesWithAPlainStepper() {
        const auto square = [](Coordinate /*x*/, Coordinate /*y*/) { return true; };
        const auto low = [](bool alive, int count) {
            return alive ? count >= 3 && count <= 8 : count == 5 || count == 6;
        };
        const RangeCase cases[] = {
            {"R2,C0,M1,S4..9,B5..6,NM", 2, square, low},
            {"2,5,6,4,9:T9,70", 2, square, low},
            {"R3,C4,S3-8,B5,6,NN:P15,13", 3, [](auto x, auto y) { return std::abs(x) + std::abs(y) <= 3; }, low},
            {"R2,C3,S3-8,B5-6,NC:T13,11", 2, [](auto x, auto y) { return (x * x) + (y * y) <= 6; }, low},
            {"R4,C2,S3-8,B5-6,N+", 4, [](auto x, auto y) { return x == 0 || y == 0; }, low},
            {"R2,C2,S3-8,B5-6,NH", 2, [](auto x, auto y) { return std::abs(x - y) <= 2; }, low},
            {"R2,C5,S,B2,7-9", 2, square,
             [](bool alive, int count) { return !alive && (count == 2 || (count >= 7 && count <= 9)); }}};
        Random random(21);
        for (const RangeCase& each : cases) {
            const AnyRule rule = AnyRule::parse(each.spelling);
            const auto local = [&](const Surroundings& at) {
                int count = 0;
                for (Coordinate y = -each.range; y <= each.range; ++y) {
                    for (Coordinate x = -each.range; x <= each.range; ++x) {
                        count += (x != 0 || y != 0) && each.counts(x, y) && at(x, y) == 1 ? 1 : 0;
                    }
                }
                return decayed(at(0, 0), each.lives(at(0, 0) == 1, count), rule.stateCount());
            };
            QVERIFY2(enginesAgree(rule, randomStates(random, {-4, -5, 4, 4}, {0, 0, 1}), 7, each.range, local),
                     each.spelling);
        }
    }

    // Under B1, lone cells become what their neighbourhoods do not share, which needs no stepper to work out.
    void aLongReachIsCountedExactly() {
        for (const Coordinate range : {17, 64, 127, 128, 500}) {
            const std::string rule = 'R' + std::to_string(range) + ",C2,S,B1";
            const auto around = [range](Cell cell) {
                return solid({cell.x - range, cell.y - range, cell.x + range, cell.y + range});
            };
            const Pattern pair(Cells({{-3, 5}, {range - 9, -range / 2}}));
            const CellStates expected = CellStates(around({-3, 5})).differingFrom(around({range - 9, -range / 2}));
            QVERIFY2(StateEvolver(AnyRule::parse(rule)).advance(pair, 0, 1) == expected, rule.c_str());
        }
        // Each cell of a full torus has every neighbour, which is more than 16 bits can count.
        const AnyRule crowded = AnyRule::parse("R130,C2,S68120,B:T300,270");
        const CellStates full = solid(crowded.rule.grid().area());
        QVERIFY(StateEvolver(crowded).advance(full, 0, 3) == full);
    }

    void threadsAndStopsChangeNoAnswer() {
        Random random(22);
        const CellStates soup = randomStates(random, {-300, -300, 299, 299}, {0, 1});
        const AnyRule brain = AnyRule::parse("/2/3");
        std::stop_source stop;
        stop.request_stop();
        StateEvolver several(brain, {.threads = 4});
        QVERIFY(!several.advance(soup, 0, 9, stop.get_token()));
        QVERIFY(several.advance(soup, 0, 9) == StateEvolver(brain, {.threads = 1}).advance(soup, 0, 9));
        QVERIFY(mentions(refusalOf([&] {
                             StateEvolver(AnyRule::parse("R2,C2,S1-9,B1-9"), {.memory = 100'000})
                                 .advance(fromRleBody("o!"), 0, 1000);
                         }),
                         "too large"));
    }

    void aShipGoesFarByHashing() {
        const CellStates ship = fromStateBody("2o$2[2]!");
        const BigInt far = BigInt(1) << 80;
        QVERIFY(StateEvolver(AnyRule::parse("/2/3")).advance(ship, 0, far) == ship.moved(0, -far));
    }

    void eachWayOfSpellingARuleIsRead() {
        for (const char* typed :
             {"23/3/3", "B3/S23/3", "B3/S23/C3", "b3/s23/g3", "g3b3s23", " B3 / S23 / C3 ", "２３／３／３"}) {
            QCOMPARE(spelt(typed), "23/3/3");
        }
        QCOMPARE(spelt("B2/S34/C4H:t9,8"), "34/2/4H:T9,8");
        QCOMPARE(spelt("23/3/2"), "B3/S23");
        QCOMPARE(spelt("Star Wars"), "345/2/4");
        for (const char* typed : {"R5,C0,M1,S34..58,B34..45,NM", "r5,c2,s33-57,b34-45", "5,34,45,34,58",
                                  "R5,C1,M0,S33..57,B34..45", "R5,C2,S40-57,33-39,B34-45", "Bosco's rule"}) {
            QCOMPARE(spelt(typed), "R5,C2,S33-57,B34-45");
        }
        QVERIFY(AnyRule::parse("B2/S34H").isHexagonal() && AnyRule::parse("R2,C2,S3,B3,NH").isHexagonal());
        QVERIFY(!AnyRule::parse("/2/3").isHexagonal() && !AnyRule::parse("W110").isHexagonal());
    }

    void whatCannotBePlayedIsRefusedByName() {
        const std::pair<const char*, const char*> refusals[] = {{"23/3/257", "from 2 to 256 states"},
                                                                {"23/03/4", "empty space"},
                                                                {"R501,C2,S1,B1", "from 1 to 500"},
                                                                {"R2,C2,S1,B0-3", "empty space"},
                                                                {"R2,C2,S1,B25", "at most 24"},
                                                                {"R2,C2,S9-3,B2", "must rise"},
                                                                {"R2,C2,S1,B2,NB", "checkerboard"},
                                                                {"R2,C2,S1", "not a Larger than Life rule"},
                                                                {"R2,C2,S1,B2:K20*,20", "not on K20*,20"},
                                                                {"JvN29", "von Neumann"},
                                                                {"Hutton32", "von Neumann"},
                                                                {"3D5..7/6", "3D"},
                                                                {"Nowhere", "Nowhere.rule"},
                                                                {"B9/S23", "neighbour counts"}};
        for (const auto& [typed, words] : refusals) {
            QVERIFY2(mentions(whyNot(typed), words), whyNot(typed).c_str());
        }
    }
};

MODORI_SUITE(LifeFamiliesTest)

} // namespace modori::life

#include "life_families_test.moc"
