#include "tests/support/suite.h"
#include "ui/library/score_axis.h"

namespace modori::ui {

class ScoreAxisTest : public QObject {
    Q_OBJECT

private slots:
    void marksAreRoundAndIncludeZero() {
        QCOMPARE(scoreAxis(1200, 30'703), QList<double>({0, 10'000, 20'000, 30'000, 40'000}));
        QCOMPARE(scoreAxis(-25, 32), QList<double>({-40, -20, 0, 20, 40}));
        QCOMPARE(scoreAxis(-3, -3), QList<double>({-3, -2, -1, 0}));
        QCOMPARE(scoreAxis(0, 0), QList<double>({0, 1}));
    }

    void anyScoresFitBetweenAFewMarks() {
        const std::array scores{-9e18, -1001.0, -7.0, -1.0, 0.0, 1.0, 4.0, 5.0, 21.0, 313'457.0, 9e18};
        for (const double one : scores) {
            for (const double other : scores) {
                const auto [lowest, highest] = std::minmax(one, other);
                const QList<double> marks = scoreAxis(lowest, highest);
                QVERIFY(marks.size() >= 2 && marks.size() <= 6);
                QVERIFY(marks.front() <= lowest && marks.back() >= highest && marks.contains(0));
            }
        }
    }
};

MODORI_SUITE(ScoreAxisTest)

} // namespace modori::ui

#include "score_axis_test.moc"
