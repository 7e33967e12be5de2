#include "core/life/analysis/apgcode.h"
#include "core/life/analysis/fate.h"
#include "core/life/analysis/names.h"
#include "core/life/library/catalogue.h"
#include "tests/support/suite.h"

#include <random>

namespace modori::life {
namespace {

Fate fateOfBody(std::string_view body, std::string_view rule = "B3/S23") {
    return fateOf({Rule::parse(rule), fromRleBody(body), 0}, 2000);
}

QString censusInWords(const Fate& fate) {
    QStringList parts;
    for (const Tally& tally : fate.census) {
        const Message name = nameOfObject(tally.apgcode, Rule::conway()).value_or(Message::verbatim(tally.apgcode));
        parts << QString::fromStdString(std::to_string(tally.count) + ' ' + name.text());
    }
    return parts.join(", ");
}

Pattern seededSoup(std::mt19937& random, unsigned side) {
    std::vector<Cell> cells(side * side / 2);
    for (Cell& cell : cells) {
        cell = {static_cast<Coordinate>(random() % side), static_cast<Coordinate>(random() % side)};
    }
    return Pattern(Cells(cells));
}

} // namespace

class LifeFateTest : public QObject {
    Q_OBJECT

private slots:
    void theLibrarysClaimsAreFoundAgain() {
        for (const library::Entry& entry : library::catalogue()) {
            const PatternFile file = fileOf(entry);
            const auto fate = [&file] { return fateOf({file.rule, file.cells, 0}, 6000); };
            QCOMPARE(nameOfShape(file.cells.transposed(), file.rule).value().text(), entry.name.text());
            if (const auto* ship = std::get_if<library::Spaceship>(&entry.claim)) {
                const Fate found = fate();
                QVERIFY2(found.travel == ship->travel && std::cmp_equal(found.period, ship->period), file.name.c_str());
                QCOMPARE(nameOfObject(found.apgcode, file.rule).value().text(), entry.name.text());
            } else if (std::holds_alternative<library::Oscillator>(entry.claim)) {
                QCOMPARE(censusInWords(fate()), QString::fromStdString("1 " + file.name));
            } else if (const auto* gun = std::get_if<library::Gun>(&entry.claim)) {
                const Fate found = fate();
                QVERIFY2(found.gain == 5 && std::cmp_equal(found.period, gun->period), file.name.c_str());
            } else if (const auto* seed = std::get_if<library::Methuselah>(&entry.claim);
                       seed != nullptr && seed->lifespan < 5500) {
                const Fate found = fate();
                QCOMPARE(static_cast<int>(found.start), seed->lifespan);
                QCOMPARE(static_cast<int>(found.population), seed->finalPopulation);
            }
        }
    }

    void theRPentominoLeavesWhatIsPublished() {
        QCOMPARE(censusInWords(fateOfBody("b2o$2o$bo!")),
                 "8 Block, 6 Glider, 4 Blinker, 4 Beehive, 1 Boat, 1 Ship, 1 Loaf");
    }

    void neighboursThatDoNotNeedEachOtherAreCountedApart() {
        const Fate blocks = fateOfBody("2ob2o$2ob2o!");
        QCOMPARE(blocks.apgcode, "xs8_rr");
        QCOMPARE(censusInWords(blocks), "2 Block");
        QCOMPARE(censusInWords(fateOfBody("3o$bo!")), "4 Blinker");
        QCOMPARE(censusInWords(fateOfBody("2o$o2bo$2b2o!")), "1 Aircraft carrier");
    }

    void aGliderHasNotEscapedWhileSomethingIsInItsWay() {
        QVERIFY(fateOfBody("bo$2bo$3o98$100b2o$100b2o!").start > 380);
        const Fate missing = fateOfBody("bo$2bo$3o98$120b2o$120b2o!");
        QVERIFY(missing.kind == Fate::Kind::Scatters);
        QCOMPARE(missing.start, 0U);
    }

    void wallsStopAShipAndATorusDoesNot() {
        QCOMPARE(fateOfBody("bo$2bo$3o!", "B3/S23:P20,20").apgcode, "xs4_33");
        QCOMPARE(fateOfBody("bo$2bo$3o!", "B3/S23:T20,20").apgcode, "xq4_153");
    }

    void aShipEscapesHistorysWallsUnlessOneIsInItsWay() {
        const auto fateWithWallAt = [](Cell wall) {
            const CellStates cells =
                CellStates(readPattern("bo$2bo$3o!").cells).with(CellStates::uniform(Pattern(Cells({wall})), 6));
            return fateOf(Specimen::of(AnyRule::parse("LifeHistory"), cells, 0), 2000);
        };
        const Fate passes = fateWithWallAt({100, 90});
        QCOMPARE(passes.kind, Fate::Kind::Scatters);
        QCOMPARE(censusInWords(passes), "1 Glider");
        const Fate crashes = fateWithWallAt({100, 101});
        QVERIFY(crashes.kind != Fate::Kind::Scatters && crashes.kind != Fate::Kind::Unknown && crashes.start > 380);
    }

    void aCodeIsTheSameInAnyOrientationAndReadsBack() {
        std::mt19937 random(1);
        for (int round = 0; round < 40; ++round) {
            const Pattern cells = seededSoup(random, 6).with(seededSoup(random, 4).moved(round * 3, round));
            const std::string code = shapeCodeOf(cells.cells(), Rule::conway()).value();
            QCOMPARE(shapeCodeOf(cells.mirrored().transposed().cells(), Rule::conway()).value(), code);
            const Pattern read = readPattern("xp2_" + code).cells;
            QVERIFY(read.population() == cells.population());
            QCOMPARE(shapeCodeOf(read.cells(), Rule::conway()).value(), code);
        }
    }

    void whatHasSettledHasTheSameCensusLongAfter() {
        std::mt19937 random(2);
        Evolver evolver(Rule::conway());
        for (int round = 0; round < 20; ++round) {
            const Pattern soup = seededSoup(random, 8);
            const Fate fate = fateOf({.cells = soup}, 20'000);
            QVERIFY(fate.kind != Fate::Kind::Unknown);
            const Fate later = fateOf({.cells = evolver.advance(soup, 0, bigOf(fate.start + 100'000)).value()}, 200);
            QCOMPARE(later.start, 0U);
            QCOMPARE(censusInWords(later), censusInWords(fate));
        }
    }

    void aStoppedSearchClaimsNothing() {
        const std::stop_source source;
        source.request_stop();
        QVERIFY(fateOf({.cells = fromRleBody("3o!")}, 100, source.get_token()).kind == Fate::Kind::Unknown);
    }

    void aPatternBeyondReachIsRefused() {
        QVERIFY_THROWS_EXCEPTION(Error, fateOf({.cells = fromRleBody("3o!").moved(BigInt(1) << 70, 0)}, 100));
    }
};

MODORI_SUITE(LifeFateTest)

} // namespace modori::life

#include "life_fate_test.moc"
