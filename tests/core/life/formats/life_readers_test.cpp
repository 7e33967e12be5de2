#include "tests/core/life/formats/reading.h"
#include "tests/support/suite.h"

namespace modori::life {

using namespace reading;

class LifeReadersTest : public QObject {
    Q_OBJECT

    using Comments = std::vector<std::string>;

private slots:
    void rleHasRunsRowsAndARule() {
        QCOMPARE(outcomeOf("x = 12, y = 4, rule = 23/36\n12o3$b2o8bo!"),
                 "0,0 OOOOOOOOOOOO/............/............/.OO........O B36/S23");
        QCOMPARE(outcomeOf("x = 3, y = 3\n.A$2.A$3A!"), gliderAt(0, 0));
        QCOMPARE(outcomeOf("x = 3, y = 3\nbx$2by$2zo!"), gliderAt(0, 0));
        QCOMPARE(outcomeOf("x = 3, y = 3\nb x $ 2b A $ 2z o !"), gliderAt(0, 0));
        QCOMPARE(outcomeOf("x = 0, y = 0\n!"), "nothing");
    }

    void rleRunsOfEveryLengthEndWhereTheyShould() {
        for (int length = 1; length <= 300; ++length) {
            const QString runs = QString("x = 0, y = 0\n%1b%1o%1bo!").arg(length);
            QCOMPARE(outcomeOf(runs.toStdString()),
                     QString("%1,0 %2%3O").arg(length).arg(QString(length, 'O'), QString(length, '.')));
        }
    }

    void rleKeepsItsNameAndComments() {
        const PatternFile file =
            readPattern("#N Glider\n#O Richard Guy\nx = 3, y = 3\nbo$2bo$\n#c Between\n3o! After\n");
        QCOMPARE(drawn(file.cells), gliderAt(0, 0));
        QCOMPARE(file.name, "Glider");
        QCOMPARE(file.comments, (Comments{"Richard Guy", "Between", "After"}));
        QVERIFY(!file.notice);
    }

    void rleMaySayWhereAndWhen() {
        const std::string glider = "x = 3, y = 3\nbo$2bo$3o!";
        for (const char* line : {"#CXRLE Pos=-7,20\n", "#C First\n#CXRLE Pos=-7,20\n", "#P -7 20\n", "#R -7 20\n"}) {
            QCOMPARE(outcomeOf(line + glider), gliderAt(-7, 20));
        }
        const PatternFile far = readPattern("#CXRLE Pos=-1180591620717411303424,5 Gen=36893488147419103232\n" + glider);
        QCOMPARE(far.cells.bounds()->left, BigInt(BigInt(-1) << 70U));
        QCOMPARE(far.generation, BigInt(BigInt(1) << 65U));
    }

    void theFirstRuleCountsUnlessTheCallerGivesOne() {
        QCOMPARE(outcomeOf("#r 23/36\nx = 1, y = 1, rule = B2/S\no!"), "0,0 O B36/S23");
        QCOMPARE(readPattern("x = 1, y = 1, rule = WireWorld\no!", Rule::parse("B2/S")).rule.spelling(), "B2/S");
    }

    void aPatternWithoutAPositionIsCentredOnItsBoard() {
        QCOMPARE(outcomeOf("x = 3, y = 3, rule = B3/S23:T10,8\nbo$2bo$3o!"), gliderAt(-1, -1) + " B3/S23:T10,8");
        QCOMPARE(outcomeOf("x = 0, y = 0, rule = B3/S23:T10,8\nbo$2bo$3o!"), gliderAt(-5, -4) + " B3/S23:T10,8");
        QCOMPARE(drawn(readPattern(".O\n..O\nOOO", Rule::parse("B3/S23:P9")).cells), gliderAt(-1, -1));
    }

    void cellsOffTheBoardAreLeftOutWithANotice() {
        const char* file = "x = 5, y = 1, rule = B3/S23:P3,3\n5o!";
        QCOMPARE(outcomeOf(file), "-1,-1 OOO B3/S23:P3,3");
        QCOMPARE(noticeOf(file), "Cells that lie outside the board P3,3 were left out.");
    }

    void lifeHistoryOpensAsLifeWithANotice() {
        const char* file = "x = 5, y = 1, rule = LifeHistory\nABCDE!";
        QCOMPARE(outcomeOf(file), "0,0 O.O.O");
        QCOMPARE(noticeOf(file), "This \"LifeHistory\" pattern was opened as B3/S23, without its marks and history.");
        QCOMPARE(outcomeOf("x = 2, y = 1, rule = B36/S23History:T8,8\nBC!"), "0,0 O B36/S23:T8,8");
        QCOMPARE(outcomeOf("[M2]\n#R LifeHistory\n1 1 2 4 3\n"), "-1,0 O./.O");
    }

    void plaintextHasARowALine() {
        const PatternFile file = readPattern("!Name: Two blocks\n!Still\n.OO\n.OO\n\nOO\nOO\n");
        QCOMPARE(drawn(file.cells), "0,0 .OO/.OO/.../OO./OO.");
        QCOMPARE(file.name, "Two blocks");
        QCOMPARE(file.comments, Comments{"Still"});
        QCOMPARE(outcomeOf("!\n.O\n2.O\n3O\n"), gliderAt(0, 0));
    }

    void aPictureMayBeDrawnInOtherSymbols() {
        for (const char* picture : {"!\n.*\n..*\n***", ".X.\n..X\nXXX", ".#.\n..#\n###", " O\n  O\nOOO"}) {
            QCOMPARE(outcomeOf(picture), gliderAt(0, 0));
        }
    }

    void life105HasBlocks() {
        QCOMPARE(outcomeOf("#Life 1.05\n#N\n#P -2 -1\n**\n.\n\n*\n#P 1 0\n.*\n"), "-2,-1 OO.../....O/O....");
        QCOMPARE(outcomeOf("#Life 1.05\n#R 23/36\n#P 4 5\n*\n"), "4,5 O B36/S23");
        QCOMPARE(outcomeOf("#P -1 -1\n.*\n..*\n***\n"), gliderAt(-1, -1));
    }

    void life106HasPositionsInAnyOrder() {
        QCOMPARE(outcomeOf("#Life 1.06\n1 1\n0 -1\n-1 1\n+1 0\n0 1\n1 1\n"), gliderAt(-1, -1));
        QCOMPARE(outcomeOf("#Life 1.06\n0 0\n#P 2 0\n**\n"), "0,0 O.OO");
    }

    void aMacrocellRootIsCentredOneRowLow() {
        QCOMPARE(outcomeOf("[M2]\n.*$..*$***$\n"), gliderAt(-4, -3));
        QCOMPARE(outcomeOf("[M2]\n.*$..*$***$\n4 1 0 0 0\n"), gliderAt(-8, -7));
        QCOMPARE(outcomeOf("[M2]\n.*$..*$***$\n4 0 1 0 0\n5 0 0 2 0\n"), gliderAt(-8, 1));
        QCOMPARE(outcomeOf("[M2]\n1 1 0 0 1\n2 0 1 0 0\n"), "0,-1 O./.O");
        QCOMPARE(outcomeOf("[M2]\n#R B2/S\n"), "nothing B2/S");
    }

    void macrocellNodesAreShared() {
        QString text = "[M2]\n#G 12\n*$\n";
        for (int level = 4; level < 104; ++level) {
            text += QString("%1 %2 %2 %2 %2\n").arg(level).arg(level - 3);
        }
        const PatternFile file = readPattern(text.toStdString());
        QCOMPARE(file.cells.population(), BigInt(BigInt(1) << 200U));
        QCOMPARE(file.generation, 12);
    }

    void anApgcodeHasColumnsInBands() {
        QCOMPARE(outcomeOf("xq4_153"), "0,0 OOO/..O/.O.");
        QCOMPARE(outcomeOf("xp2_1w1x1y11"), "0,0 O..O...O.....O");
        QCOMPARE(outcomeOf("xs2_gz01"), "0,4 O./.O");
        QCOMPARE(outcomeOf("xs4_33/b36s23"), "0,0 OO/OO B36/S23");
    }

    void gzipMayHaveSeveralMembers() {
        QCOMPARE(outcomeOf(gzipped("x = 3, y = 3\nbo$2") + gzipped("bo$3o!")), gliderAt(0, 0));
    }

    void aLargeGzipIsUnpackedWhole() {
        const std::string blanks = gzipped(std::string((std::size_t{1} << 20U) - 1, ' ') + '\n');
        std::string file = gzipped("x = 3, y = 3\nbo$2bo$\n");
        for (int mebibytes = 0; mebibytes < 17; ++mebibytes) {
            file += blanks;
        }
        QCOMPARE(outcomeOf(file + gzipped("3o!")), gliderAt(0, 0));
    }
};

MODORI_SUITE(LifeReadersTest)

} // namespace modori::life

#include "life_readers_test.moc"
