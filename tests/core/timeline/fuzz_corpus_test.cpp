#include "tests/fuzz/targets/targets.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QFile>

namespace modori::test {

/// Replays the fuzzers' starting inputs, and everything that they have found.
class FuzzCorpusTest : public QObject {
    Q_OBJECT

private slots:
    void noInputIsAFind_data() {
        QTest::addColumn<int>("target");
        QTest::addColumn<QString>("path");
        for (int index = 0; const fuzz::Target& target : fuzz::allTargets()) {
            const QDir folder(MODORI_SAMPLES "/../fuzz/corpus/" + QString::fromUtf8(target.name));
            QVERIFY(!folder.isEmpty());
            for (const QString& name : folder.entryList(QDir::Files)) {
                QTest::newRow(qPrintable(folder.dirName() + '/' + name)) << index << folder.filePath(name);
            }
            ++index;
        }
    }

    void noInputIsAFind() {
        QFETCH(int, target);
        QFETCH(QString, path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY_THROWS_NO_EXCEPTION(fuzz::allTargets()[target].run(file.readAll().toStdString()));
    }
};

MODORI_SUITE(FuzzCorpusTest)

} // namespace modori::test

#include "fuzz_corpus_test.moc"
