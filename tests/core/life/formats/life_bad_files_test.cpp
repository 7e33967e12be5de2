#include "tests/core/life/formats/reading.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace modori::life {

using namespace reading;

class LifeBadFilesTest : public QObject {
    Q_OBJECT

    struct Fault {
        std::string file;
        int line;
        const char* cause;
    };

    static void areRefused(const std::vector<Fault>& faults) {
        for (const auto& [file, line, cause] : faults) {
            const QString outcome = outcomeOf(file);
            QVERIFY2(outcome.startsWith(QString("Line %1: ").arg(line)) && outcome.contains(cause),
                     qPrintable(QString::fromStdString(file) + " gave " + outcome));
        }
    }

    static void spoil(std::string& file) {
        const auto upTo = [](std::size_t most) {
            return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, most + 1));
        };
        const std::size_t place = upTo(file.size());
        const std::string piece =
            *rc::gen::oneOf(rc::gen::element<std::string>("", "\n", "$", "!", "#", "-", "0", "9999",
                                                          "99999999999999999999", ":T5", "y", "```"),
                            rc::gen::just(file.substr(upTo(file.size()), 9)),
                            rc::gen::container<std::string>(1, rc::gen::resize(100, rc::gen::arbitrary<char>())));
        file.replace(place, upTo(3), piece);
    }

private slots:
    void malformedRleGivesItsLineAndCause() {
        areRefused({{"#C One\r\n\r\nx = 3, y = 3\r\nbo$2bo$\r\n3o?!", 5, "\"?\" has no meaning"},
                    {"x = 3, y = 3\nbo$2é!", 2, "\"é\" has no meaning"},
                    {"x = three, y = 3\no!", 1, "size x must be a whole number"},
                    {"\nx = 1, y = 1, rule = B9/S23\no!", 2, "\"B9/S23\" is not a rule"},
                    {"x = 1, y = 1, rule = B3/S23:Q5\no!", 1, "is not a board"},
                    {"#CXRLE Pos=1\nx = 1, y = 1\no!", 1, "Pos must be"},
                    {"#CXRLE Gen=-1\nx = 1, y = 1\no!", 1, "generation must be"},
                    {"x = 1, y = 1\n0o!", 2, "count is 0"},
                    {"x = 3, y = 3\nbo$\n2", 3, "middle of a run"}});
    }

    void malformedMacrocellGivesItsLineAndCause() {
        areRefused({{"[M2]\n*$\n5 1 0 0 0\n", 3, "of level 3 and not 4"},
                    {"[M2]\n*$\n4 1 0 0\n", 3, "four node numbers"},
                    {"[M2]\n*$\n4 1 0 0 -1\n", 3, "four node numbers"},
                    {"[M2]\n4200 0 0 0 0\n", 2, "from 1 to 4199"},
                    {"[M2]\n........*$\n", 2, "8 by 8"},
                    {"[M2]\n$$$$$$$$*\n", 2, "8 by 8"},
                    {"[M2]\n.o$\n", 2, "A leaf is spelt"},
                    {"[M2]\n#G soon\n", 2, "generation must be"}});
    }

    void otherMalformedFilesGiveTheirLineAndCause() {
        areRefused({{"!Name: Glider\n.O.\n..Q\nOOO\n", 3, "\"Q\" is not a cell"},
                    {"#Life 1.05\n#P 0 0\n.*?\n", 3, "\"?\" is not a cell"},
                    {"#Life 1.05\n#P 0\n*\n", 2, "two whole numbers"},
                    {"#Life 1.06\n0 0\n1 2.5\n", 3, "two whole numbers"},
                    {"#Life 1.06\n0 1000000000000000001\n", 2, "two whole numbers"},
                    {"xq4_15y", 1, "cut short"},
                    {"xq4_1-3", 1, "\"-\" has no meaning"},
                    {"xs5_33", 1, "does not have the cells"},
                    {"yl144_1_16_afb5f3db909e60548f086e22ee3353ac", 1, "holds no cells"},
                    {"#MCell 4.20\n#GAME Weighted Life\n#RULE NW1\n#L A\n", 3, "Weighted Life"}});
    }

    void moreThanTwoStatesAreRefusedByName() {
        areRefused({{"x = 2, y = 1, rule = WireWorld\nAC!", 1, "\"WireWorld\""},
                    {"[M2]\n#R 345/2/4\n1 0 1 2 3\n", 2, "\"345/2/4\" has more than two states"},
                    {"x = 2, y = 1, rule = LifeHistory\nAF!", 2, "boundary cells"},
                    {"x = 2, y = 1, rule = LifeHistory\nAG!", 2, "state 7"},
                    {"x = 2, y = 1, rule = LifeSuper\nAF!", 2, "boundary cells"},
                    {"x = 2, y = 1, rule = LifeSuper\nApB!", 2, "state 26"},
                    {"x = 2, y = 1, rule = Star Wars\nAB!", 1, "\"Star Wars\" has more than two states"},
                    {"x = 2, y = 1, rule = R5,C0,M1,S34..58,B34..45,NM\n2o!", 1, "Larger than Life"},
                    {"x = 2, y = 1, rule = R2, C2, S6-9, B7-8:T50,50\n2o!", 1, "Larger than Life"},
                    {"x = 2, y = 1\nAB!", 2, "\"B\" is a state"},
                    {"x = 2, y = 1\nAC!", 2, "state 3"},
                    {"x = 2, y = 1\nApA!", 2, "state 25"},
                    {"[M2]\n1 0 2 0 0\n", 2, "state 2"}});
    }

    void strayTextAmongCellsIsRefused() {
        areRefused({{"x = 3, y = 3\nbo$2bo$\nstory\n3o!", 3, "has no meaning"},
                    {"x = 3, y = 3\nbo$2bo$3o\nThanks for looking\n", 3, "has no meaning"},
                    {"x = 3, y = 3\nbo$2bo$3o sorry\n", 2, "has no meaning"},
                    {"x = 3, y = 3\nbo$2bo$3o\nXOXO\n", 3, "has no meaning"},
                    {"x = 3, y = 3\nbo$2bo$3o\nA.\n", 3, "has no meaning"},
                    {"!\n.O.\nand then\n..O\n", 3, "neither cells nor a comment"},
                    {"#Life 1.06\n0 0\nand then\n1 1\n", 3, "neither cells nor a comment"},
                    {"[M2]\n*$\nand then\n4 1 0 0 0\n", 3, "neither cells nor a comment"}});
    }

    void aByteThatIsNotTextNeverStandsForCells() {
        areRefused({{"!\n\x85O\nOOOO\n", 2, "Save the file as UTF-8"},
                    {"#Life 1.05\n***\n\x85*\n", 3, "Save the file as UTF-8"},
                    {"x = 3, y = 3\nbo$2\xe9o$3o!", 2, "has no meaning"}});
    }

    void aScriptIsRefusedThoughItHoldsCells() {
        areRefused(
            {{"-- A gun\nlocal g = golly()\ng.setrule(\"B36/S23\")\nlocal gun = [[\nbo$2bo$3o!\n]]\n", 2, "Lua script"},
             {"gun = g.parse([[\nx = 3, y = 3\nbo$2bo$3o!\n]])\n", 1, "Lua script"},
             {"# A gun\nimport golly as g\ngun = g.parse(\"\"\"\nbo$2bo$3o!\n\"\"\")\n", 2, "Python script"},
             {"from glife import *\n\npattern('''\n.*\n..*\n***\n''').display()\n", 1, "Python script"},
             {"#!/usr/bin/env python3\nprint(1)\n", 1, "Python script"},
             {"Try:\n```\nimport golly\nx = 3, y = 3\nbo$2bo$3o!\n```\nEnjoy\n", 3, "Python script"},
             {"gun = \"\"\"\nx = 3, y = 3\nbo$2bo$3o!\n\"\"\"\n", 1, "is a script"}});
    }

    void whatIsNoPatternIsRefused() {
        for (const char* text : {"Dear Bob,\n\nOh no... I owe you $5!\n", "Shopping\n*\n...\n", "Boo!", "1,2\n3,4\n",
                                 "{\"x\": 3}", "<html>\n<p>Not found.</p>\n</html>\n", "# Notes\n\nNone.\n"}) {
            QVERIFY2(outcomeOf(text).startsWith("It is not a Life pattern"), qPrintable(outcomeOf(text)));
        }
        QVERIFY(outcomeOf(std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16)).contains("neither text nor gzip"));
        QCOMPARE(outcomeOf(""), "It is empty.");
        QCOMPARE(outcomeOf("\xef\xbb\xbf \r\n"), "It is empty.");
    }

    void aHugeCountIsRefused() {
        areRefused({{"x = 1, y = 1\n99999999999999999999999o!", 2, "count is larger"},
                    {"x = 1, y = 1\n999999999999o!", 2, "Only a macrocell file"},
                    {"x = 1, y = 1\n999999999999999999b\n2bo!", 3, "cells across"},
                    {"x = 1, y = 1\n999999999999999999$\n2$o!", 3, "cells across"},
                    {"x = 1, y = 1\n30000000ob\n30000000o\n!", 3, "Only a macrocell file"},
                    {"x = 1, y = 1\n" + repeated("20000000o$\n", 40), 18, "Only a macrocell file"},
                    {"!\n.O\n99999999999O\n", 3, "count is larger"},
                    {"!\n.O\n999999999O\n", 3, "Only a macrocell file"}});
    }

    void aNodeThatRefersForwardsIsRefused() {
        areRefused({{"[M2]\n*$\n5 3 0 0 0\n4 1 0 0 0\n", 3, "Node 2 refers to node 3"},
                    {"[M2]\n4 1 1 1 1\n", 2, "Node 1 refers to node 1"},
                    {"[M2]\n4 0 0 0 18446744073709551615\n", 2, "does not come before it"}});
    }

    void gzipThatUnpacksPastTheLimitIsRefused() {
        const std::string mebibyte = gzipped(std::string(std::size_t{1} << 20U, ' '));
        std::string file = gzipped("o!");
        for (int count = 0; count < 256; ++count) {
            file += mebibyte;
        }
        QCOMPARE(outcomeOf(file), "It unpacks to more than 256 MiB.");
    }

    void damagedGzipIsRefused() {
        std::string file = gzipped("bo$2bo$3o!");
        QCOMPARE(outcomeOf(file.substr(0, file.size() - 9)), "Its gzip data is cut short.");
        ++file[file.size() - 6];
        QCOMPARE(outcomeOf(file), "Its gzip data is damaged.");
    }

    // Any other exception fails the property.
    void aSpoiltFileIsReadOrThrowsError() {
        QVERIFY(rc::check([] {
            for (std::string file : cleanFiles) {
                for (int round = 0; round < 4; ++round) {
                    spoil(file);
                    PatternFile read;
                    try {
                        read = readPattern(file);
                    } catch (const Error& error) {
                        RC_ASSERT(std::string_view(error.what()).ends_with('.'));
                        continue;
                    }
                    RC_ASSERT(readPattern(writeMacrocell(read)).cells == read.cells);
                }
            }
        }));
    }
};

MODORI_SUITE(LifeBadFilesTest)

} // namespace modori::life

#include "life_bad_files_test.moc"
