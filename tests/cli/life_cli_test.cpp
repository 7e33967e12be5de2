#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace modori::test {

class LifeCliTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString fileWith(const QString& name, const QByteArray& contents) {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(contents) >= 0 ? file.fileName() : QString();
    }

    QString glider() { return fileWith("glider.rle", "x = 3, y = 3\nbo$2bo$3o!\n"); }

    static QByteArray summaryOf(const QStringList& arguments) { return runCli(QStringList{"life"} + arguments).output; }

private slots:
    void aPatternIsDescribedAsItStands() {
        QCOMPARE(summaryOf({glider()}),
                 R"({"generation":"0","population":"5","rule":"B3/S23","bounds":["0","0","3","3"],"states":{"1":"5"}})"
                 "\n");
    }

    void identifyTellsWhatRepeats() {
        QCOMPARE(runCli({"identify", glider()}).output, R"({"start":0,"period":4,"dx":1,"dy":1,"apgcode":"xq4_153"})"
                                                        "\n");
        QCOMPARE(runCli({"identify", glider(), "--rule", "B/S", "--generations", "2^70"}).output,
                 R"({"start":1,"period":1,"dx":0,"dy":0,"apgcode":null})"
                 "\n");
        QVERIFY(runCli({"identify", glider(), "--generations", "3"}).output.contains(R"("period":null)"));
    }

    void aGliderTravelsBeyondSixtyFourBits() {
        const auto summary = QJsonDocument::fromJson(summaryOf({glider(), "--generations", "2^70", "--threads", "1"}));
        QCOMPARE(summary["generation"], "1180591620717411303424");
        QCOMPARE(summary["bounds"], QJsonArray({"295147905179352825856", "295147905179352825856", "3", "3"}));
    }

    void aPatternThatDiesHasNoBounds() {
        const auto summary = QJsonDocument::fromJson(summaryOf({glider(), "--generations", "1", "--rule", "b/s"}));
        QCOMPARE(summary["population"], "0");
        QCOMPARE(summary["rule"], "B/S");
        QVERIFY(summary["bounds"].isNull());
    }

    void aRuleIsTakenHoweverItIsTyped() {
        for (const QString typed : {"high life", "Ｂ３６ ／ Ｓ２３"}) {
            QCOMPARE(QJsonDocument::fromJson(summaryOf({glider(), "--rule", typed}))["rule"], "B36/S23");
            const Conversation game({"life", "--set", "rule=" + typed});
            QCOMPARE(game["view"]["rule"], "B36/S23");
        }
    }

    void aWrittenPatternGoesOnFromWhereItWas() {
        for (const char* name : {"half.rle", "half.MC"}) {
            const QString half = folder_.filePath(name);
            QVERIFY(summaryOf({glider(), "--generations", "501", "--out", half}).contains("501"));
            QCOMPARE(contentsOf(half).startsWith("[M2]"), half.endsWith("MC"));
            QCOMPARE(summaryOf({half, "--generations", "499"}), summaryOf({glider(), "--generations", "1000"}));
        }
    }

    void aNoticeLeavesTheOutputClean() {
        const Finished run = runCli({"life", fileWith("history.rle", "x = 3, y = 1, rule = LifeSuper\nABC!\n")});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(QJsonDocument::fromJson(run.output)["population"], "2");
        QVERIFY(run.errors.contains("LifeHistory"));
    }

    void aPatternIsPlayedAndSavedWithoutItsFile() {
        const QString pattern = fileWith("gone.rle", "#CXRLE Gen=7\nx = 3, y = 1\n3o!\n");
        const QString saved = folder_.filePath("blinker.modori");
        Conversation game({pattern, "--set", "rule=B36/S23"});
        QVERIFY(game.say("run 1000000001"));
        QVERIFY(game.say("save " + saved.toUtf8()));
        QVERIFY(QFile::remove(pattern));

        const Conversation resumed({saved});
        QCOMPARE(resumed["view"]["generation"], "1000000008");
        QCOMPARE(resumed["view"]["rule"], "B36/S23");
        QCOMPARE(resumed["view"]["cells"], game["view"]["cells"]);
        QVERIFY(contentsOf(saved).size() < 1000);
    }

    void aBadArgumentIsNamed_data() {
        QTest::addColumn<QStringList>("arguments");
        const auto row = [](const char* cause, const QStringList& arguments) { QTest::newRow(cause) << arguments; };
        row("one pattern file", {});
        row("missing.rle", {folder_.filePath("missing.rle")});
        row("not a Life pattern", {fileWith("letter.txt", "Dear reader,\n")});
        row("not \"-1\"", {glider(), "--generations", "-1"});
        row("not \"2^\"", {glider(), "--generations", "2^"});
        row("2^4096", {glider(), "--generations", "2^5000"});
        row("--threads takes", {glider(), "--threads", "0"});
        row("B9", {glider(), "--rule", "B9/S"});
        row(".rle or .mc", {glider(), "--out", folder_.filePath("glider.png")});
        row("Unknown option", {glider(), "--seed", "1"});
    }

    void aBadArgumentIsNamed() {
        QFETCH(QStringList, arguments);
        verifyRefused(QStringList{"life"} + arguments, QTest::currentDataTag());
    }
};

MODORI_SUITE(LifeCliTest)

} // namespace modori::test

#include "life_cli_test.moc"
