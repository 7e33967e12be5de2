#include "core/life/splice.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

namespace modori::life {

class LifeSpliceTest : public QObject {
    Q_OBJECT

    static Pattern after(const std::vector<std::string>& moves, Seed seed = 1, const Options& options = {}) {
        Session session = startGame({"life", seed, options});
        test::play(session, moves);
        return test::viewOf<View>(resumeGame(decode(encode(session.record())))).cells;
    }

private slots:
    void notationRoundTripsAndNonsenseIsRefused() {
        for (const std::string move : {"paste 1 2 3o! xor", "paste 1 2 cut -1 -2 3 4", "paste 0 0 next 0 0 3 3 only",
                                       "paste 0 0 soup 4 6 50 d4 copy"}) {
            QCOMPARE(Game::format(*Game::parse(move)), move);
        }
        QCOMPARE(Game::format(*Game::parse("paste 1 2  3o!  or")), std::string("paste 1 2 3o!"));
        Session session = startGame({"life", 1, {}});
        for (const char* move : {"paste 0 0 o! and", "paste 0 0 xor", "paste 0 0 cut 0 0 0 1", "paste 0 0 cut 0 0 1",
                                 "paste 0 0 cut a b c d", "paste 0 0 next 1 0 9223372036854775807 1",
                                 "paste 0 0 soup 2 2 50 c3", "paste 0 0 soup 2 3 50 c4", "paste 0 0 soup 2 2 101 c2",
                                 "paste 0 0 soup 9999 9999 50 c2", "paste 0 0 soup -1 -1 50 c2"}) {
            QVERIFY2(session.play(move), move);
        }
    }

    void eachBlendLandsItsOwnWay() {
        const auto pasted = [](const std::string& blend) {
            return after({"set 0 0 1 0 9 9", "paste 0 0 obo! " + blend}).cells();
        };
        QVERIFY(pasted("or") == Cells({{0, 0}, {1, 0}, {2, 0}, {9, 9}}));
        QVERIFY(pasted("xor") == Cells({{1, 0}, {2, 0}, {9, 9}}));
        QVERIFY(pasted("copy") == Cells({{0, 0}, {2, 0}, {9, 9}}));
        QVERIFY(pasted("only") == Cells({{0, 0}, {2, 0}}));
    }

    void whatIsMovedOffTheBoardIsLost() {
        QVERIFY(after({"set 0 0 1 0", "paste 1 0 cut 0 0 2 1"}, 1, {{"board", "P3,3"}}).cells() == Cells({{1, 0}}));
    }

    void movingAndAdvancingAgreeWithTheWholeBoard() {
        const std::string fill = "fill -9 -9 20 20 40";
        for (Seed seed = 1; seed <= 10; ++seed) {
            const Pattern lone(Cells({{50, 50}}));
            QVERIFY(after({fill, "paste -6 -10 cut -9 -9 20 20"}, seed) == after({fill}, seed).moved(3, -1));
            QVERIFY(after({fill, "set 50 50", "paste -9 -9 next -9 -9 20 20"}, seed) ==
                    after({fill, "run 1"}, seed).with(lone));
        }
    }

    void aSoupHasItsSymmetryAndNoMore() {
        for (Seed seed = 1; seed <= 6; ++seed) {
            const Coordinate side = 20 + static_cast<Coordinate>(seed);
            const Area area{-3, 2, side - 4, side + 1};
            const auto symmetriesOf = [&](Symmetry symmetry) {
                const Pattern soup =
                    after({Game::format(pasteOf({{-3, 2}, Splice::Soup{side, side, 50, symmetry}}))}, seed);
                const Pattern turned = reoriented(soup, area, Turn::Clockwise);
                return std::array{reoriented(turned, area, Turn::Clockwise) == soup, turned == soup,
                                  reoriented(soup, area, Turn::LeftRight) == soup};
            };
            QVERIFY(symmetriesOf(Symmetry::C1) == (std::array{false, false, false}));
            QVERIFY(symmetriesOf(Symmetry::C2) == (std::array{true, false, false}));
            QVERIFY(symmetriesOf(Symmetry::C4) == (std::array{true, true, false}));
            QVERIFY(symmetriesOf(Symmetry::D2) == (std::array{false, false, true}));
            QVERIFY(symmetriesOf(Symmetry::D4) == (std::array{true, false, true}));
            QVERIFY(symmetriesOf(Symmetry::D8) == (std::array{true, true, true}));
        }
    }
};

MODORI_SUITE(LifeSpliceTest)

} // namespace modori::life

#include "life_splice_test.moc"
