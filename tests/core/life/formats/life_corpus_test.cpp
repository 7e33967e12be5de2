#include "core/life/evolver.h"
#include "core/life/formats/state_files.h"
#include "core/life/states/state_evolver.h"
#include "tests/core/life/formats/reading.h"
#include "tests/support/suite.h"

#include <QFile>

namespace modori::life {

using namespace reading;

class LifeCorpusTest : public QObject {
    Q_OBJECT

    static QString pathOf(const QString& name) { return test::corpusFolder() + "/life/" + name; }

    static std::string contentsOf(const QString& name) {
        QFile file(pathOf(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
    }

    /// Without the row of headings.
    static QList<QStringList> rowsOf(const QString& table) {
        QList<QStringList> rows;
        for (const QString& line : QString::fromStdString(contentsOf(table)).split('\n', Qt::SkipEmptyParts).mid(1)) {
            rows += line.split('\t');
        }
        return rows;
    }

    static QString populationOf(const Pattern& cells) { return QString::fromStdString(cells.population().get_str()); }

private slots:
    void initTestCase() {
        if (test::corpusFolder().isEmpty() || !QFile::exists(pathOf("patterns.tsv"))) {
            QSKIP("MODORI_CORPUS has no Life patterns.");
        }
    }

    // The columns are the file, its rule, and Golly's populations after 0, 1 and more generations.
    void realPatternsAreReadAndWrittenBack() {
        const auto rows = rowsOf("patterns.tsv");
        QVERIFY(!rows.isEmpty());
        for (const QStringList& row : rows) {
            const PatternFile file = readPattern(contentsOf(row[0]));
            QVERIFY2(file.rule == Rule::parse(row[1].toStdString()), qPrintable(row[0]));
            QVERIFY2(populationOf(file.cells) == row[2], qPrintable(row[0]));
            QVERIFY2(populationOf(*Evolver(file.rule).advance(file.cells, file.generation, 1)) == row[3],
                     qPrintable(row[0]));
            const auto write = row[0].contains(".mc") ? writeMacrocell : writeRle;
            QVERIFY2(readPattern(write(file)).cells == file.cells, qPrintable(row[0]));
        }
    }

    // The columns are the file, its family, and Golly's count of each state after 0, 1 and more generations.
    void realPatternsWithStatesAreReadAndRun() {
        const auto rows = rowsOf("states.tsv");
        QVERIFY(!rows.isEmpty());
        const Companions rules{
            [](const std::string& name) { return contentsOf("rules/" + QString::fromStdString(name)); }};
        for (const QStringList& row : rows) {
            const PatternFile file = readPatternWithStates(contentsOf(row[0]), {}, rules);
            QStringList counts;
            for (const auto& [state, cells] :
                 StateEvolver(ruleOf(file)).advance(statesOf(file), file.generation, 1)->byState()) {
                counts << QString::number(state) + ':' + populationOf(cells);
            }
            QVERIFY2(counts.join(' ') == row[3], qPrintable(row[0]));
        }
    }

    // The columns are the file, its population, perhaps its top-left corner, what is odd, and perhaps its rule.
    void oddFilesAreReadAsTheyWereMeant() {
        const auto rows = rowsOf("odd.tsv");
        QVERIFY(!rows.isEmpty());
        for (const QStringList& row : rows) {
            const PatternFile file = readPattern(contentsOf(row[0]));
            const Pattern& cells = file.cells;
            QVERIFY2(row.value(4).isEmpty() || file.rule == Rule::parse(row[4].toStdString()), qPrintable(row[0]));
            QVERIFY2(populationOf(cells) == row[1], qPrintable(row[0]));
            QVERIFY2(row[2].isEmpty() || drawn(cells).startsWith(row[2] + ' '), qPrintable(row[0]));
        }
    }
};

MODORI_SUITE(LifeCorpusTest)

} // namespace modori::life

#include "life_corpus_test.moc"
