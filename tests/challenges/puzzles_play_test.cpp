#include "core/coach/puzzle.h"
#include "tests/challenges/gestures.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/support/disk.h"
#include "tests/ui/support/shell_gestures.h"
#include "ui/files/game_file.h"
#include "ui/preferences/settings.h"
#include "ui/registry.h"
#include "ui/robots/robots_board.h"
#include "ui/timeline/branch_graph.h"
#include "ui/timeline/timeline_slider.h"

#include <QDir>
#include <QRegularExpression>

namespace modori::ui {

class PuzzlesPlayTest : public QObject {
    Q_OBJECT

    static PuzzleTerms termsOf(const test::TestWindow& ui) { return ui.session().record().puzzle.value(); }

    static void solve(test::TestWindow& ui) {
        QApplication::processEvents(); // A new page has yet to be laid out.
        ui.scrubTo(termsOf(ui).lastChance);
        for (const std::string& move : termsOf(ui).solution) {
            test::playWithMouse(ui, move);
        }
    }

    /// A folder whose player has done every course.
    static QString pastTheCourses(const QTemporaryDir& folder) {
        std::vector<ProgressBook::Entry> lessons;
        for (const GameModule& module : allModules()) {
            for (std::uint64_t number = 0; std::cmp_less(number, module.puzzles.lessons.size()); ++number) {
                lessons.emplace_back(
                    PuzzleEffort{{PuzzleTicket::Kind::Lesson, std::string(module.id), 1, number}, 1, 0, 3, today()});
            }
        }
        files::write(folder.filePath("progress.jsonl"), ProgressBook::extended({}, lessons));
        return folder.path();
    }

    static void open(test::TestWindow& ui, const QString& title) {
        ui.key(Qt::Key_F6);
        test::clickChallenge(ui, title);
    }

    static ProgressBook progressIn(const QString& folder) {
        return ProgressBook(test::bytesOf(folder + "/progress.jsonl").toStdString());
    }

private slots:
    void aNewcomerDoesTheCourseAndRatedPuzzlesWithTheMouse_data() {
        QTest::addColumn<QString>("title");
        for (const GameModule& module : allModules()) {
            if (findGame(module.id)->puzzles() != nullptr) {
                QTest::newRow(std::string(module.id).c_str()) << module.title;
            }
        }
    }

    // MODORI_PUZZLES=20 goes on through the levels.
    void aNewcomerDoesTheCourseAndRatedPuzzlesWithTheMouse() {
        QFETCH(QString, title);
        test::TestWindow ui;
        ui.clickButton("Puzzles");
        test::clickChallenge(ui, title);
        QVERIFY(ui.shows("Drag the red handle"));
        test::requireProved(ui.session());
        solve(ui);
        QVERIFY(ui.shows("began a new line"));
        ui.key(Qt::Key_Return);

        QVERIFY(ui.shows("Lesson 2 of 2"));
        test::requireProved(ui.session());
        QTRY_VERIFY(ui.board().hasFrame());
        solve(ui);
        QVERIFY(ui.shows("press Lines") && !ui.button("Next")->isEnabled());
        ui.clickButton("Lines");
        auto* graph = ui.window().gamePage()->findChild<BranchGraph*>();
        QVERIFY(graph->model()->index(1, 0).data(Qt::AccessibleDescriptionRole).toString().endsWith("Solved"));
        QTest::mouseClick(graph->viewport(), Qt::LeftButton, {},
                          graph->positionOf(0, givenEndOf(ui.session()).step).toPoint());
        QTRY_VERIFY(ui.button("Next")->isEnabled());
        ui.clickButton("Lines");

        const int wanted = std::max(1, qEnvironmentVariableIntValue("MODORI_PUZZLES"));
        for (int solved = 1; solved <= wanted; ++solved) {
            ui.clickButton("Next");
            QTRY_VERIFY(ui.board().hasFrame());
            solve(ui);
            QVERIFY(ui.shows("★★★") && ui.shows(QStringLiteral("Streak: %1.").arg(solved)));
        }
        ui.clickButton("All Puzzles");
        QVERIFY(ui.shows(QStringLiteral("Solved %1 · Streak %1").arg(wanted)));
        ui.window().store().flush();
        QVERIFY(!QDir(ui.folder()).exists("games") && !QDir(ui.folder()).exists("records.jsonl"));
    }

    void triesAndHintsCostStarsAndAreRememberedByTheNextWindow() {
        const QTemporaryDir folder;
        {
            test::TestWindow ui(pastTheCourses(folder));
            open(ui, "2048");
            ui.key(Qt::Key_Home, Qt::ControlModifier);
            QVERIFY(ui.session().step() == termsOf(ui).first && ui.slider().scale().first > 0);
            QVERIFY(ui.board().foresightInWords().contains("brings a"));
            ui.key(Qt::Key_H, Qt::ControlModifier);
            QCOMPARE(ui.session().step(), termsOf(ui).lastChance);
            QVERIFY(ui.shows("This is the last chance") && ui.shows("★★☆") && ui.board().markup().best.empty());
        }
        test::TestWindow ui(folder.path());
        open(ui, "2048");
        ui.clickButton("Hint");
        QCOMPARE(ui.board().markup().best, termsOf(ui).solution.front());
        test::playWithMouse(ui, termsOf(ui).solution.front());
        ui.clickButton("Hint");
        QCOMPARE(ui.board().markup().best, termsOf(ui).solution[1]);
        solve(ui);
        QVERIFY(ui.shows("★☆☆") && ui.shows("Hints: 2.") && ui.shows("Rating 800 → 786"));
    }

    void aFailedTryIsTriedAgainAndTheSolutionIsPlayedOut() {
        const QTemporaryDir folder;
        test::TestWindow ui(pastTheCourses(folder));
        open(ui, "Life");
        ui.scrubTo(termsOf(ui).lastChance);
        test::playWithMouse(ui, "set 7 5");
        QVERIFY(ui.shows("That fails too") && ui.shows("★★☆"));
        ui.clickButton("Try Again");
        QCOMPARE(ui.session().step(), termsOf(ui).lastChance);
        settings().setValue("language", "ja");
        QTRY_VERIFY(ui.button("解答") != nullptr);
        ui.clickButton("解答");
        QTRY_VERIFY_WITH_TIMEOUT(!ui.session().prompt() && ui.session().puzzleStatus() == PuzzleStatus::Solved, 20'000);
        QVERIFY(ui.shows("☆☆☆") && ui.shows("800 → 736"));
        settings().setValue("language", "en");
        QTRY_VERIFY(ui.shows("Change one cell"));
    }

    void aFaultComesBackOnALaterDay() {
        const QTemporaryDir folder;
        {
            test::TestWindow ui(folder.path());
            ui.window().startGame({"hanoi", 1, {}});
            test::typeDigits(ui, "13 12 32 13 23 31 23 13");
            ui.key(Qt::Key_F6);
            QTRY_VERIFY(ui.shows("For today: 0 · For later: 1"));
        }
        const QString path = folder.filePath("progress.jsonl");
        test::writeBytes(
            path,
            QString(test::bytesOf(path)).replace(QRegularExpression(R"("day":\d+)"), R"("day":20200101)").toUtf8());
        test::TestWindow ui(folder.path());
        open(ui, "Your turning points");
        QVERIFY(ui.shows("Find the move that cost you"));
        solve(ui);
        QVERIFY(ui.shows("★★★"));
        ui.clickButton("All Puzzles");
        QVERIFY(ui.shows("For today: 0 · For later: 0"));
    }

    void twoWindowsAndADamagedLineLoseNothing() {
        const QTemporaryDir folder;
        test::writeBytes(folder.filePath("progress.jsonl"), "{\"forma");
        {
            test::TestWindow one(folder.path());
            open(one, "Robots");
            {
                test::TestWindow other(folder.path());
                open(other, "2048");
                solve(other);
            }
            solve(one);
            one.clickButton("All Puzzles");
            QVERIFY(one.shows("could not be read: 1."));
        }
        const ProgressBook book = progressIn(folder.path());
        for (const char* game : {"2048", "robots"}) {
            QCOMPARE(book.firstUnfinished(PuzzleTicket::Kind::Lesson, game).number, 1U);
        }
    }

    void progressFromANewerVersionIsLeftAlone() {
        const QTemporaryDir folder;
        const QByteArray newer = R"({"format":"modori-progress","version":3})";
        test::writeBytes(folder.filePath("progress.jsonl"), newer);
        {
            test::TestWindow ui(folder.path());
            ui.key(Qt::Key_F6);
            QTRY_VERIFY(ui.shows("from a newer Modori"));
            test::clickChallenge(ui, "2048");
            solve(ui);
            ui.clickButton("Next");
            QVERIFY(ui.shows("Lesson 2 of 2"));
        }
        QCOMPARE(test::bytesOf(folder.filePath("progress.jsonl")), newer);
    }

    void aPuzzlesFileIsPlayedButNotKept() {
        test::TestWindow ui;
        const Rules& rules = *findGame("robots");
        files::saveGame(ui.folder() + "/given.modori",
                        openPuzzle(rules, rules.puzzles()->compose(2, {1}).value()).snapshot());
        ui.window().openFile(ui.folder() + "/given.modori");
        ui.settle();
        QApplication::processEvents();
        solve(ui);
        QVERIFY(ui.shows("★★★"));
        QVERIFY(ui.stat("Robots left") == "0" && ui.board<RobotsBoard>().scene().robots.isEmpty());
        ui.window().store().flush();
        QVERIFY(!QDir(ui.folder()).exists("games") && !QDir(ui.folder()).exists("progress.jsonl"));
    }
};

MODORI_SUITE(PuzzlesPlayTest)

} // namespace modori::ui

#include "puzzles_play_test.moc"
