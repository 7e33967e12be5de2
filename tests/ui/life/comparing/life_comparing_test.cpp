#include "core/registry.h"
#include "tests/support/suite.h"
#include "tests/ui/support/life_window.h"
#include "ui/play/graph_gaps.h"
#include "ui/timeline/comparison.h"
#include "ui/timeline/timeline_slider.h"

#include <QRandomGenerator>

namespace modori::ui {

/// Two futures side by side, and the population along one.
class LifeComparingTest : public QObject {
    Q_OBJECT

    static constexpr const char* pentomino = "x = 3, y = 3\nb2o$2o$bo!";
    static constexpr const char* gun = "x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$"
                                       "2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

    static QList<BoardPicture*> picturesIn(test::LifeWindow& ui) {
        return ui.window().findChild<Comparison*>()->findChildren<BoardPicture*>();
    }

    static life::View viewIn(const BoardPicture* picture) {
        const auto* view = std::any_cast<life::View>(&picture->view());
        return view != nullptr ? *view : life::View{.generation = -1};
    }

    static bool bothShow(test::LifeWindow& ui, Step generation) {
        return std::ranges::all_of(picturesIn(ui), [generation](const BoardPicture* picture) {
            return viewIn(picture).generation == life::bigOf(generation);
        });
    }

    static const LifeViewport& viewportOf(const BoardPicture* picture) {
        return qobject_cast<LifeBoard*>(picture->steering()->parent())->viewport();
    }

    static void compareAfterOneCell(test::LifeWindow& ui, Step length, Step edited) {
        ui.controller().goTo(length);
        ui.controller().seek(edited);
        ui.controller().play("set 3 1");
        QTRY_VERIFY(!ui.controller().computing());
        ui.clickButton("Lines");
        ui.clickButton("Compare");
        QTRY_VERIFY(bothShow(ui, edited));
    }

    static life::Pattern cellsAfter(const std::vector<std::string>& moves) {
        Session game = startGame({"life", 1, {{"pattern", pentomino}}});
        for (const std::string& move : moves) {
            std::ignore = game.play(move);
        }
        return std::any_cast<life::View>(game.view()).cells;
    }

    static QString captionOf(const test::LifeWindow& ui) {
        const TimelineGraph graph{.name = "Population",
                                  .readings = ui.controller().simulator().readings(),
                                  .scale = ui.slider().scale(),
                                  .mayMissPeaks = true};
        return graph.caption(QFontMetrics(QFont()), 1000, QLocale::c());
    }

private slots:
    void oneDrawnCellIsOneDifference() {
        test::LifeWindow ui(Options{{"pattern", pentomino}});
        compareAfterOneCell(ui, 11'040, 1000);
        QVERIFY(ui.shows("Only here: 1") && ui.shows("Only here: 0"));
        ui.key(Qt::Key_Escape);
        QCOMPARE(ui.session().step(), 1001U);
        QVERIFY(!ui.session().inPast());
    }

    void theShorterLineRunsOnWithoutBeingChanged() {
        test::LifeWindow ui(Options{{"pattern", pentomino}});
        compareAfterOneCell(ui, 60, 2);
        ui.scrubTo(40);
        QTRY_VERIFY(bothShow(ui, 40));
        QVERIFY(viewIn(picturesIn(ui)[0]).cells == cellsAfter({"run 2", "set 3 1", "run 38"}));
        QVERIFY(viewIn(picturesIn(ui)[1]).cells == cellsAfter({"run 40"}));
        QVERIFY(!ui.shows("Only here: 0"));

        ui.scrubTo(60);
        ui.key(Qt::Key_Space);
        QTRY_VERIFY(viewIn(picturesIn(ui)[0]).generation > 63);
        QVERIFY(viewIn(picturesIn(ui)[0]).generation == viewIn(picturesIn(ui)[1]).generation);
        ui.key(Qt::Key_Escape);
        QCOMPARE(ui.session().steps(), 3U);
    }

    void playThisLineGoesOnFromTheGenerationShown() {
        test::LifeWindow ui(Options{{"pattern", pentomino}});
        compareAfterOneCell(ui, 60, 2);
        ui.scrubTo(40);
        QTRY_VERIFY(bothShow(ui, 40));
        ui.clickButton("Play This Line");
        QVERIFY(ui.view<life::View>().cells == cellsAfter({"run 2", "set 3 1", "run 38"}));
    }

    void oneViewIsTakenOverSharedAndHandedBack() {
        test::LifeWindow ui(Options{{"pattern", pentomino}});
        ui.turnWheel(ui.at({6, 4}), -1);
        const auto lookOf = [](const LifeViewport& viewport) {
            return std::pair(viewport.middle(), viewport.cellSize());
        };
        auto look = lookOf(ui.viewport());
        compareAfterOneCell(ui, 60, 2);
        const QList<BoardPicture*> pictures = picturesIn(ui);
        QVERIFY(lookOf(viewportOf(pictures[0])) == look && lookOf(viewportOf(pictures[1])) == look);

        QTest::mousePress(pictures[1], Qt::LeftButton, {}, {200, 50});
        QTest::mouseMove(pictures[1], {200 - (5 * qRound(look.second)), 50});
        QTest::mouseRelease(pictures[1], Qt::LeftButton);
        QCOMPARE(viewportOf(pictures[0]).middle().x, look.first.x + 5);
        ui.key(Qt::Key_Plus);
        QVERIFY(viewportOf(pictures[1]).cellSize() > look.second);
        ui.key(Qt::Key_Down);
        QVERIFY(viewportOf(pictures[1]).middle().y > look.first.y);

        look = lookOf(viewportOf(pictures[0]));
        ui.scrubTo(40);
        QTRY_VERIFY(bothShow(ui, 40));
        QVERIFY(lookOf(viewportOf(pictures[0])) == look && lookOf(viewportOf(pictures[1])) == look);
        ui.key(Qt::Key_Escape);
        QVERIFY(lookOf(ui.viewport()) == look);
    }

    void theGunIsASawtoothThatPeaksAt71() {
        test::LifeWindow ui(Options{{"pattern", gun}});
        ui.controller().goTo(90);
        QTRY_COMPARE(captionOf(ui), "Population (highest 71)");
        QCOMPARE(ui.controller().simulator().readings().size(), 91U);
        ui.controller().goTo(1'000'000);
        QTRY_VERIFY(!ui.controller().computing());
        QVERIFY(captionOf(ui).startsWith("Population (peak at least "));
    }

    void anyTwoLinesAreReadAndPairedByGeneration() {
        QRandomGenerator random(19);
        for (int round = 0; round < 30; ++round) {
            Session game = startGame({"life", 1, {{"pattern", pentomino}}});
            for (int move = 0; move < 10; ++move) {
                std::ignore = game.seek(move % 4 == 3 ? random.bounded(quint64{game.steps()} + 1) : game.steps());
                const std::string number = std::to_string(random.bounded(1, 9));
                QVERIFY(!game.play(random.bounded(2) == 0 ? "run " + number : "set 0 " + number));
            }
            const auto viewAt = [](const Session& line, Step step) {
                return std::any_cast<life::View>(line.momentAt(line.history().placeAt(step)).position->view({}));
            };
            const auto readings = GraphGaps(game, {game.steps()}).read({});
            QCOMPARE(readings.size(), game.steps());
            for (const auto& [place, gauge] : readings) {
                QCOMPARE(gauge, viewAt(game, place.step).cells.population().get_d());
            }
            for (const TreeLine& other : linesOf(game.record())) {
                const Session line = continuedAlong(game, other.tip());
                for (Step step = 0; step <= game.steps(); ++step) {
                    QVERIFY(viewAt(line, stepBeside(game, other.tip(), step)).generation ==
                            viewAt(game, step).generation);
                }
            }
        }
    }
};

MODORI_SUITE(LifeComparingTest)

} // namespace modori::ui

#include "life_comparing_test.moc"
