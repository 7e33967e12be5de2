#include "core/life/rule.h"
#include "core/timeline/message.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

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

} // namespace

class LifeRuleTest : public QObject {
    Q_OBJECT

private slots:
    void everySpellingOfLifeIsLife() {
        for (const char* spelling :
             {"B3/S23", "b3s23", "S23/B3", "S23B3", "B3/23", "23/B3", "23/3", "S23/3", "3/S32", "B3/S23:T0,0"}) {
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
            {"B03/S23", "B0"},
            {"B2-a/S12", "Hensel"},
            {"B2a_S12", "Hensel"},
            {"MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA", "MAP rule"},
            {"B2/S34H", "hexagonal"},
            {"B13/S012V", "von Neumann"},
            {"345/2/4", "more than two states"},
            {"", "not a rule"},
            {"23", "not a rule"},
            {"B9/S23", "not a rule"},
            {"B3/B2", "not a rule"},
            {"Life", "not a rule"},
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
