#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace modori::test {

class TrainCliTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void trainingReportsProgressAndGoesOnFromItsFile() {
        const QString file = folder_.filePath("a.training");
        const QString network = folder_.filePath("network.bin");
        const auto first = QJsonDocument::fromJson(runCli({"train", file, "--moves", "20000"}).output);
        QCOMPARE(first["percent"], 100);
        QVERIFY(first["moves"].toInteger() >= 20'000);

        const QString goal = QString::number(first["moves"].toInteger() + 1);
        const auto second = QJsonDocument::fromJson(
            runCli({"train", file, "--moves", goal, "--threads", "1", "--out", network}).output);
        QCOMPARE(second["games"], 1);
        QVERIFY(contentsOf(network).startsWith("Modori 2048 network\n"));
    }

    void anotherFileIsRefusedAndLeftUntouched() {
        QFile file(folder_.filePath("notes.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("my notes") > 0 && file.flush());
        const Finished finished = runCli({"train", file.fileName(), "--moves", "1"});
        QCOMPARE(finished.exitCode, 2);
        QVERIFY(finished.errors.contains("not a Modori 2048 training file"));
        QCOMPARE(contentsOf(file.fileName()), "my notes");
    }

    void theNetworkMayNotReplaceTheTraining() {
        const QString file = folder_.filePath("b.training");
        QVERIFY(runCli({"train", file, "--moves", "1", "--out", file}).errors.contains("another file"));
    }
};

MODORI_SUITE(TrainCliTest)

} // namespace modori::test

#include "train_cli_test.moc"
