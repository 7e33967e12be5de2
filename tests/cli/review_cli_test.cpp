#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace modori::test {

class ReviewCliTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    [[nodiscard]] QString file() const { return folder_.filePath("game.modori"); }

    [[nodiscard]] QByteArrayList reviewOf(Conversation& game) const {
        game.say("save " + file().toUtf8());
        return runCli({"review", file()}).output.trimmed().split('\n');
    }

private slots:
    void hanoiLossesAreInMoves() {
        Conversation game({"hanoi"});
        for (const char* line : {"1>2", "undo", "1>3", "3>2", "2>1"}) {
            QVERIFY(game.say(line));
        }
        QCOMPARE(reviewOf(game), (QByteArrayList{R"({"step":1,"move":"1>3","best":"1>3","loss":0})",
                                                 R"({"step":2,"move":"3>2","best":"1>2","loss":2})",
                                                 R"({"step":3,"move":"2>1","best":"2>3","loss":1})"}));
    }

    void followingTheHintsLosesNothingAndOnlyHumanMovesAreGraded_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"2048", "koikoi", "robots"}) {
            QTest::newRow(name) << name;
        }
    }

    void followingTheHintsLosesNothingAndOnlyHumanMovesAreGraded() {
        QFETCH(QString, name);
        Conversation game({name, "--seed", "3"});
        for (int move = 0; move < 12; ++move) {
            QVERIFY(game.say("hint") && game.say(game["hint"].toString().toUtf8()));
        }
        const QByteArrayList lines = reviewOf(game);
        QCOMPARE(lines.size(), 12);
        for (const QByteArray& line : lines) {
            QVERIFY2(line.endsWith(R"("loss":0})"), line);
        }
    }

    void lifeAndBadFilesAreRefused() {
        Conversation game({"life"});
        QVERIFY(game.say("save " + file().toUtf8()));
        verifyRefused({"review", file()}, "no advisor");
        verifyRefused({"review", folder_.filePath("none.modori")}, "Cannot open");
    }
};

MODORI_SUITE(ReviewCliTest)

} // namespace modori::test

#include "review_cli_test.moc"
