#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace modori::test {
namespace {

constexpr const char* newerGame = R"({"format":"modori","version":99})";

} // namespace

class CliTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString fileWith(const QString& name, const QByteArray& bytes) {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? file.fileName() : QString();
    }

private slots:
    void theFirstLineDescribesTheStart() {
        const Finished run = runCli({"play", "hanoi"});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.output, R"({"ok":true,"step":0,"steps":0,"branches":0,"over":false,"seat":1,"prompt":"move",)"
                             R"("legal":["1>2","1>3"],"played":[],)"
                             R"("view":{"towers":[[2,1,0],[],[]],"moves":0,"cleared":false,"remaining":7}})"
                             "\n");
    }

    void helpAndVersionAreAnswered() {
        QVERIFY(runCli({"--help"}).output.startsWith("Usage: modori-cli"));
        QVERIFY(runCli({"--version"}).output.startsWith("modori-cli "));
        QCOMPARE(runCli({"play", "--help"}).exitCode, 0);
    }

    void aMoveInThePastKeepsTheOldFuture() {
        Conversation game({"hanoi"});
        QVERIFY(game.say("1>3") && game.say("1>2") && game.say("seek 0") && game.say("1>3"));
        QCOMPARE(game["steps"], 2);
        QVERIFY(game.say("undo") && game.say("1>2"));
        QCOMPARE(game["steps"], 1);
        QVERIFY(game.say("undo") && game.say("branch 1"));
        QCOMPARE(game["branches"], 2);
        QCOMPARE(game["step"], 0);
        QVERIFY(game.say("redo") && game.say("redo"));
        QCOMPARE(game["view"]["moves"], 2);
    }

    void aRefusedLineChangesNothing() {
        Conversation game({"hanoi"});
        QVERIFY(!game.say("undo") && game.say("1>3"));
        const QJsonValue view = game["view"];
        for (const QByteArray& line : QByteArrayList{"1>3",
                                                     "",
                                                     "redo",
                                                     "seek 2",
                                                     "seek -1",
                                                     "seek x",
                                                     "branch 0",
                                                     "branch 1",
                                                     "undo 1",
                                                     "save",
                                                     "\xFF\xFE",
                                                     {2'000'000, 'x'}}) {
            QVERIFY2(!game.refusalOf(line).isEmpty(), line.left(20).constData());
            QCOMPARE(game["step"], 1);
            QCOMPARE(game["view"], view);
        }
    }

    void aScriptFromAnyEditorIsRead() {
        const QByteArray output = runCli({"play", "hanoi"}, "\xEF\xBB\xBF"
                                                            "1>3\r\n  UNDO \r\nredo")
                                      .output;
        QCOMPARE(output.count("\"ok\":true"), 4);
    }

    void followingTheHintsEndsTheGame() {
        Conversation game({"hanoi"});
        for (int step = 0; step < 7; ++step) {
            QVERIFY(game.say("hint"));
            QCOMPARE(game["step"], step);
            QVERIFY(game.say(game["hint"].toString().toUtf8()));
        }
        QCOMPARE(game["over"], true);
        QVERIFY(game["prompt"].isNull());
        QVERIFY(game.refusalOf("hint").contains("over"));
        QVERIFY(game.refusalOf("3>1").contains("over"));
    }

    void theSeedDecidesTheGame() {
        const auto dealt = [](const char* seed) { return runCli({"play", "koikoi", "--seed", seed}).output; };
        QCOMPARE(dealt("18446744073709551615"), dealt("18446744073709551615"));
        QVERIFY(dealt("1") != dealt("2"));
    }

    void aComputerMovesBeforeTheReplyButNeverAfterASeek() {
        Conversation game({"koikoi", "--seed", "1", "--set", "dealer=2"});
        const QJsonValue steps = game["steps"];
        QVERIFY(steps.toInt() > 0);
        QCOMPARE(game["played"].toArray().size(), steps.toInt());
        QCOMPARE(game["seat"], 1);
        const QJsonValue hand = game["view"]["hand"];

        QVERIFY(game.say("seek 0"));
        QCOMPARE(game["seat"], 2);
        QCOMPARE(game["steps"], steps);
        QCOMPARE(game["played"], QJsonArray());
        QCOMPARE(game["legal"], QJsonArray());
        QCOMPARE(game["view"]["hand"], hand);
        QVERIFY(game.refusalOf("play A1").contains("computer's turn"));
        QVERIFY(game.refusalOf("hint").contains("computer's turn"));
    }

    void twoComputersPlayAWholeMatch() {
        const Conversation game({"koikoi", "--seed", "1", "--set", "players=novice,adept", "--set", "rounds=3"});
        QCOMPARE(game["over"], true);
        QCOMPARE(game["view"]["round"], 3);
    }

    void aSavedGameResumesAtItsCursor() {
        const QString path = folder_.filePath("花札 game.modori");
        Conversation game({"koikoi", "--seed", "3"});
        QVERIFY(game.say(game.firstLegalMove()) && game.say("undo") && game.say("save " + path.toUtf8()));
        const Conversation resumed({path});
        for (const char* key : {"step", "steps", "seat", "prompt", "legal", "view"}) {
            QCOMPARE(resumed[key], game[key]);
        }
    }

    void aSaveThatCannotBeMadeSaysWhyAndLosesNothing() {
        const QString newer = fileWith("kept.modori", newerGame);
        Conversation game({"hanoi"});
        QVERIFY(game.refusalOf("save " + newer.toUtf8()).contains("newer Modori"));
        QCOMPARE(contentsOf(newer), newerGame);
        QVERIFY(game.refusalOf("save " + folder_.path().toUtf8()).contains("It is a folder"));
        QVERIFY(game.refusalOf("save " + folder_.filePath("no/such/a.modori").toUtf8()).contains("Cannot save"));
        QVERIFY(game.say("1>3"));
    }

    void aBadArgumentGetsOneLineAndExitCodeTwo_data() {
        QTest::addColumn<QStringList>("arguments");
        const auto row = [](const char* cause, const QStringList& arguments) { QTest::newRow(cause) << arguments; };
        row("A command is needed", {});
        row("no command \"dance\"", {"dance"});
        row("one game or file", {"play"});
        row("The games are: hanoi", {"play", "chess"});
        row("Unknown option", {"play", "hanoi", "--fast"});
        row("--seed takes a whole number", {"play", "hanoi", "--seed", "-1"});
        row("KEY=VALUE", {"play", "hanoi", "--set", "level"});
        row("from 0 to 5", {"play", "hanoi", "--set", "level=6\n7"});
        row("missing.modori", {"play", folder_.filePath("missing.modori")});
        row("It is a folder", {"play", folder_.path()});
        row("is empty", {"play", fileWith("empty.modori", "")});
        row("not a saved game", {"play", fileWith("letter.modori", "Dear reader,\n")});
        row("newer Modori", {"play", fileWith("newer.modori", newerGame)});
        row("cannot go with a saved one", {"play", fileWith("seeded.modori", ""), "--seed", "1"});
    }

    void aBadArgumentGetsOneLineAndExitCodeTwo() {
        QFETCH(QStringList, arguments);
        verifyRefused(arguments, QTest::currentDataTag());
    }
};

MODORI_SUITE(CliTest)

} // namespace modori::test

#include "cli_test.moc"
