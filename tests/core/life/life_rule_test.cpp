#include "core/life/named_rules.h"
#include "core/life/rule.h"
#include "core/life/states/family.h"
#include "core/timeline/message.h"
#include "tests/core/life/hashlife/samples.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <set>

namespace modori::life {
namespace {

/// The canonical spelling, or why there is none.
QString respelt(std::string_view spelling) {
    try {
        return QString::fromStdString(Rule::parse(spelling).spelling());
    } catch (const Error& error) {
        return error.what();
    }
}

/// What lies at a position, with columns and rows counted from the top-left cell.
QString foundAt(std::string_view board, Coordinate column, Coordinate row) {
    const Grid grid = Grid::parse(board);
    const Area area = grid.area();
    const auto cell = grid.resolve({area.left + column, area.top + row});
    return cell ? QString("%1,%2").arg(cell->x - area.left).arg(cell->y - area.top) : "dead";
}

/// The block with these neighbours alive, numbered clockwise from 0 for north. 8 is the centre.
unsigned blockWith(std::string_view alive) {
    constexpr std::string_view inReadingOrder = "701682543";
    unsigned block = 0;
    for (const char place : inReadingOrder) {
        block = (block * 2) + (alive.find(place) == std::string_view::npos ? 0 : 1);
    }
    return block;
}

/// The blocks of an arrangement of neighbours, turned and reflected in every way.
std::set<unsigned> symmetriesOf(std::string neighbours) {
    std::set<unsigned> blocks;
    for (int step = 1; step <= 8; ++step) {
        blocks.insert(blockWith(neighbours));
        for (char& neighbour : neighbours) {
            const int number = neighbour - '0';
            neighbour = static_cast<char>('0' + ((step == 4 ? 8 - number : number + 2) % 8));
        }
    }
    return blocks;
}

template <class Predicate>
std::set<unsigned> blocksWhere(Predicate holds) {
    std::set<unsigned> blocks;
    for (unsigned block = 0; block < neighbourhoodCount; ++block) {
        if (holds(block)) {
            blocks.insert(block);
        }
    }
    return blocks;
}

std::set<unsigned> blocksThatLive(std::string_view spelling, Parity generation = Parity::Even) {
    const Rule rule = Rule::parse(spelling);
    return blocksWhere([&](unsigned block) { return rule.livesNext(static_cast<Neighbourhood>(block), generation); });
}

/// The blocks that live by lists of counts, of which only the given neighbours are part.
std::set<unsigned> blocksByCount(std::string_view births, std::string_view survivals,
                                 std::string_view neighbours = "01234567") {
    return blocksWhere([&](unsigned block) {
        const auto count = static_cast<char>('0' + std::popcount(block & blockWith(neighbours)));
        return ((block & blockWith("8")) == 0 ? births : survivals).find(count) != std::string_view::npos;
    });
}

} // namespace

class LifeRuleTest : public QObject {
    Q_OBJECT

private slots:
    void everySpellingOfLifeIsLife() {
        for (const char* spelling :
             {"B3/S23", "b3s23", "S23/B3", "S23B3", "B3/23", "23/B3", "23/3", "S23/3", "3/S32", "B3/S23:T0,0", "Life",
              "LIFE", " B3/S23\t", "B3aceijknqry/S2aceikn3", "B3_S2ac2eikn3",
              "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA"}) {
            QCOMPARE(respelt(spelling), "B3/S23");
            QVERIFY2(Rule::parse(spelling) == Rule::conway(), spelling);
        }
    }

    void eitherListMayBeEmpty() {
        QCOMPARE(respelt("B2/S"), "B2/S");
        QCOMPARE(respelt("/2"), "B2/S");
        QCOMPARE(respelt("B234"), "B234/S");
        QCOMPARE(respelt("s08"), "B/S08");
    }

    void countsSayWhoIsBornAndWhoSurvives() {
        QVERIFY(blocksThatLive("B368/S045") == blocksByCount("368", "045"));
        QCOMPARE(respelt("b8633/s540"), "B368/S045");
    }

    void eachHenselLetterIsItsArrangement() {
        const QString table = "1c=1 1e=0 2a=01 2c=13 2e=02 2i=04 2k=03 2n=15 "
                              "3a=012 3c=135 3e=024 3i=017 3j=016 3k=025 3n=013 3q=015 3r=014 3y=035 "
                              "4a=0123 4c=1357 4e=0246 4i=0134 4j=0146 4k=0136 4n=0137 4q=0125 4r=0124 "
                              "4t=0147 4w=0156 4y=0135 4z=0145";
        for (const QString& entry : table.split(' ')) {
            std::string name = entry.left(2).toStdString();
            const std::set<unsigned> blocks = symmetriesOf(entry.mid(3).toStdString());
            const auto flipped = [&](std::string_view cells) {
                return blocksWhere([&](unsigned block) { return blocks.contains(block ^ blockWith(cells)); });
            };
            QVERIFY2(blocksThatLive("B" + name) == blocks, name.c_str());
            QVERIFY2(blocksThatLive("S" + name) == flipped("8"), name.c_str());
            if (name[0] != '4') {
                name[0] = static_cast<char>('8' - (name[0] - '0'));
                QVERIFY2(blocksThatLive("B" + name) == flipped("01234567"), name.c_str());
            }
        }
    }

    void henselLettersAreSortedAndTakeTheShorterForm() {
        QCOMPARE(respelt("b2KA_s3YC"), "B2ak/S3cy");
        QCOMPARE(respelt("B2ceikn/S12"), "B2-a/S12");
        QCOMPARE(respelt("B2-aceik/S1-c"), "B2n/S1e");
        QCOMPARE(respelt("B2-ace/S"), "B2ikn/S");
        QCOMPARE(respelt("B4-rtwyzq/S"), "B4aceijkn/S");
        QCOMPARE(respelt("B4aceijknq/S"), "B4-rtwyz/S");
        QCOMPARE(respelt("B1-ce3/S"), "B3/S");
        QCOMPARE(respelt("12/2-a"), "B2-a/S12");
    }

    void hexagonalAndVonNeumannRulesSeeFewerNeighbours() {
        QVERIFY(blocksThatLive("B26/S34H") == blocksByCount("26", "34", "023467"));
        QVERIFY(blocksThatLive("B14/S012V") == blocksByCount("14", "012", "0246"));
        QCOMPARE(respelt("43/2h"), "B2/S34H");
        QCOMPARE(respelt("s210b31v:t5"), "B13/S012V:T5,5");
    }

    void aMapListsEveryBlockWithTheNorthWestCellHighest() {
        // "Q" is 010000, so after n As it stands for entry 6n + 1.
        const auto map = [](std::size_t length, std::size_t place) {
            return "MAP" + std::string(length, 'A').replace(place, 1, "Q");
        };
        const auto seenAs = [](std::string_view alive, std::string_view seen) {
            return blocksWhere([&](unsigned block) { return (block & blockWith(seen)) == blockWith(alive); });
        };
        QVERIFY(blocksThatLive(map(86, 48)) == seenAs("763", "012345678")); // 289 = 100 100 001
        QVERIFY(blocksThatLive(map(22, 12)) == seenAs("783", "0234678"));   // 73 = 10 010 01
        QVERIFY(blocksThatLive(map(6, 4)) == seenAs("064", "02468"));       // 25 = 1 100 1
        for (const std::string& spelling : {map(86, 48), map(6, 4)}) {
            QCOMPARE(respelt("map" + spelling.substr(3) + "==:p9"), QString::fromStdString(spelling + ":P9,9"));
        }
        QCOMPARE(respelt(map(22, 12)).size(), 3 + 86);
    }

    void aOneDimensionalRuleDrawsEachGenerationBelowTheLast() {
        QVERIFY(blocksThatLive("W18") == blocksWhere([](unsigned block) {
                    const unsigned above = block & blockWith("701");
                    return (block & blockWith("8")) != 0 || above == blockWith("7") || above == blockWith("1");
                }));
        QCOMPARE(respelt("w110"), "W110");
    }

    void underASteadyLiveBackgroundTheDeadCellsAreKept() {
        // This is Life with the two states exchanged.
        QVERIFY(blocksThatLive("B0123478/S01234678") == blocksByCount("3", "23"));
        QVERIFY(blocksThatLive("B01/S4V") == blocksByCount("1234", "012", "0246"));
        QVERIFY(blocksThatLive("B0/S56H") == blocksByCount("23456", "012345", "023467"));
        for (const char* spelling : {"B0123478/S01234678", "B01/S4V", "B0/S56H"}) {
            QVERIFY2(!Rule::parse(spelling).alternates(), spelling);
            QCOMPARE(respelt(spelling), spelling);
        }
    }

    void underAFlashingBackgroundTwoTablesTakeTurns() {
        QVERIFY(Rule::parse("B03/S23").alternates());
        QVERIFY(blocksThatLive("B03/S23", Parity::Even) == blocksByCount("1245678", "0145678"));
        QVERIFY(blocksThatLive("B03/S23", Parity::Odd) == blocksByCount("56", "58"));
        QCOMPARE(respelt("/0"), "B0/S");
    }

    void everyRuleIsReadBackFromItsCanonicalSpelling() {
        QVERIFY(rc::check([] {
            const Rule rule = samples::anyRule();
            RC_ASSERT(Rule::parse(rule.spelling()) == rule);
        }));
    }

    void wellKnownRulesGoByTheirNames() {
        for (const auto& [name, spelling] : presetRules()) {
            const QString typed = QString::fromStdString(name.text());
            for (const QString& form :
                 {typed, typed.toUpper(), QString(typed).remove(' '), QString(typed).replace(' ', '_')}) {
                QCOMPARE(AnyRule::parse(form.toStdString()).spelling(), spelling);
            }
        }
        QCOMPARE(respelt("day & night : t8"), "B3678/S34678:T8,8");
        QCOMPARE(respelt("2x2"), "B36/S125");
        QCOMPARE(respelt("3-4 Life"), "B34/S34");
        QCOMPARE(respelt("Conway’s Game of Life"), "B3/S23");
    }

    void generationsOfTwoStatesIsAnOrdinaryRule() {
        for (const char* spelling :
             {"23/36/2", "B36/S23/2", "B36/S23/C2", "b36/s23/g2", "g2b36s23", "C2/B36/S23", "B36S23G2"}) {
            QCOMPARE(respelt(spelling), "B36/S23");
        }
        QCOMPARE(respelt("/2/2"), "B2/S");
        QCOMPARE(respelt("34/2/2H:T8"), "B2/S34H:T8,8");
        QCOMPARE(respelt("B3/S23c2"), "B3/S23c"); // A Hensel letter comes first.
        QVERIFY(respelt("23/3/22").contains("more than two states"));
        QVERIFY(respelt("g22b3s23").contains("more than two states"));
    }

    void blanksAndFullWidthLettersChangeNoRule() {
        QVERIFY(rc::check([] {
            const Rule rule = samples::anyRule();
            QString typed;
            for (const char symbol : rule.spelling()) {
                constexpr int toFullWidth = 0xFEE0;
                const bool withinSize =
                    typed.normalized(QString::NormalizationForm_KC).contains(':') && symbol >= '0' && symbol <= '9';
                typed += withinSize ? "" : *rc::gen::element<const char*>("", " ", "\u3000");
                typed += QChar(symbol + (*rc::gen::arbitrary<bool>() ? toFullWidth : 0));
            }
            RC_ASSERT(Rule::parse(typed.toStdString()) == rule);
        }));
        QCOMPARE(respelt("ｂ２ーａ・ｓ１２：ｔ８、６"), "B2-a/S12:T8,6");
        QVERIFY(respelt("B3/S23:T30 20").contains("is not a board"));
    }

    void rulesOfOtherFamiliesAreRefusedByName() {
        const std::vector<std::pair<QString, const char*>> families{{"345/2/4", "more than two states"},
                                                                    {"B2/S345/4H", "more than two states"},
                                                                    {"B3/S23/C3", "more than two states"},
                                                                    {"g3b3s23", "more than two states"},
                                                                    {"Brian's Brain", "more than two states"},
                                                                    {"5,34,45,34,58", "Larger than Life"},
                                                                    {"LifeHistory", "more than two states"},
                                                                    {"B36/S23Super", "more than two states"},
                                                                    {"WireWorld", "Only two-state rules"},
                                                                    {"R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"},
                                                                    {"B4/S345L", "triangular"}};
        for (const auto& [spelling, family] : families) {
            const QString refusal = respelt(spelling.toStdString());
            QVERIFY2(refusal.startsWith('"' + spelling + '"') && refusal.contains(family), qPrintable(refusal));
        }
    }

    void boardsHaveOneSpelling() {
        const std::vector<std::pair<std::string, QString>> boards{
            {"p3", "P3,3"},        {"T30,0", "T30,0"},
            {"t8+11,6", "T8+3,6"}, {"T8,6-2", "T8,6-2"},
            {"K8,6", "K8,6*"},     {"K8*-3,6", "K8*+1,6"},
            {"K7*+1,6", "K7*,6"},  {"C8,6", "C8,6"},
            {"s5", "S5"},          {"P2000000000,1", "P2000000000,1"}};
        for (const auto& [board, canonical] : boards) {
            QCOMPARE(respelt("23/3:" + board), "B3/S23:" + canonical);
        }
    }

    void refusalsNameTheCause() {
        const std::vector<std::pair<const char*, const char*>> causes{
            {"B2z/S12", "Hensel letters may follow a count that has them"},
            {"B0c/S12", "Hensel letters may follow a count that has them"},
            {"B2-/S12", "not a rule"},
            {"MAPARYX", "86, 22 or 6 characters"},
            {"MAPARYX?A", "86, 22 or 6 characters"},
            {"B7/S34H", "up to 6 before H"},
            {"B2a/S34H", "take no letters"},
            {"B5/S012V", "4 before V"},
            {"W31", "must be even"},
            {"W256", "from 0 to 254"},
            {"", "not a rule"},
            {"23", "not a rule"},
            {"B9/S23", "not a rule"},
            {"B3/B2", "not a rule"},
            {"B3/S23:", "begins with P"},
            {"B3/S23:X3", "begins with P"},
            {"B3/S23:T3,", "a width and a height"},
            {"B3/S23:T-3,3", "a width and a height"},
            {"B3/S23:P2000000001", "up to 2000000000"},
            {"B3/S23:T4*,4", "star"},
            {"B3/S23:K4*,4*", "star"},
            {"B3/S23:P4+1,4", "can have a shift"},
            {"B3/S23:T4+1,4+1", "not on both"},
            {"B3/S23:K4+1,4*", "has the star"},
            {"B3/S23:T4+1,0", "size of 0"},
            {"B3/S23:C0,4", "size of 0"},
            {"B3/S23:S4,5", "as high as it is wide"}};
        for (const auto& [spelling, cause] : causes) {
            QVERIFY2(respelt(spelling).contains(cause), qPrintable(respelt(spelling)));
        }
    }

    void theOriginIsInTheMiddle() {
        QVERIFY(Grid::parse("P3,4").area() == (Area{-1, -2, 1, 1}));
        QVERIFY(Grid::parse("T0,1").area() == (Area{-farthest, 0, farthest, 0}));
    }

    void edgesAreJoinedAsSpelt() {
        QCOMPARE(foundAt("P8,6", 1, -1), "dead");
        QCOMPARE(foundAt("T8,6", -1, -1), "7,5");
        QCOMPARE(foundAt("T8+3,6", 1, 6), "4,0");
        QCOMPARE(foundAt("T8+3,6", 1, -1), "6,5");
        QCOMPARE(foundAt("T8,6-2", 8, 1), "0,5");
        QCOMPARE(foundAt("K8*,6", 1, 6), "6,0");
        QCOMPARE(foundAt("K8*,6", 8, 1), "0,1");
        QCOMPARE(foundAt("K8,6*", 8, 1), "0,4");
        QCOMPARE(foundAt("K8*+1,6", 1, -1), "5,5");
        QCOMPARE(foundAt("K8,6*+1", -1, 5), "7,5");
        QCOMPARE(foundAt("C8,6", 1, -1), "6,5");
        QCOMPARE(foundAt("C8,6", 8, 1), "0,4");
        QCOMPARE(foundAt("C8,6", 8, -1), "7,0");
        QCOMPARE(foundAt("S5", 3, -1), "0,3");
        QCOMPARE(foundAt("S5", 5, 1), "1,4");
        QCOMPARE(foundAt("S5", 5, -1), "4,0");
    }

    void whatIsAcceptedIsReadBackFromItsCanonicalSpelling() {
        QVERIFY(rc::check([] {
            const auto axis = rc::gen::element<std::string>("0", "4", "5", "4*", "5*", "4+1", "4-6", "4*+3", "5*+1");
            const std::string spelling = *rc::gen::element<std::string>("b36s23:", "/2:", "S0B18:") +
                                         *rc::gen::elementOf(std::string("PTKCS")) + *axis + "," + *axis;
            if (const QString canonical = respelt(spelling); canonical.startsWith('B')) {
                RC_ASSERT(Rule::parse(canonical.toStdString()) == Rule::parse(spelling));
            }
        }));
    }
};

MODORI_SUITE(LifeRuleTest)

} // namespace modori::life

#include "life_rule_test.moc"
