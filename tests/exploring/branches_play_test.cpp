#include "tests/support/suite.h"
#include "tests/ui/support/shell_gestures.h"
#include "ui/files/game_file.h"
#include "ui/look/theme.h"
#include "ui/timeline/branch_graph.h"
#include "ui/timeline/comparison.h"
#include "ui/timeline/timeline_slider.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>

namespace modori::ui {

class BranchesPlayTest : public QObject {
    Q_OBJECT

    /// Line 1 has five moves; line 2 leaves it after one, and is the active one, with three.
    static BranchGraph& unfoldTwoLines(test::TestWindow& ui) {
        test::typeDigits(ui, "13 12 32 13 21");
        ui.scrubTo(1);
        test::typeDigits(ui, "32 13");
        ui.key(Qt::Key_F8);
        QApplication::processEvents();
        return *ui.window().findChild<BranchGraph*>();
    }

    static void clickAt(BranchGraph& graph, QPointF point) {
        QTest::mouseClick(graph.viewport(), Qt::LeftButton, {}, point.toPoint());
    }
    static void selectName(BranchGraph& graph, int row) { clickAt(graph, {20, graph.positionOf(row, 0).y()}); }
    static QString nameIn(const BranchGraph& graph, int row) { return graph.model()->index(row, 0).data().toString(); }

    static Session stored(test::TestWindow& ui) {
        ui.window().gamePage()->saveIfChanged();
        ui.window().store().flush();
        return files::loadGame(ui.window().gamePage()->path());
    }

private slots:
    void aClickOnALineJumpsThereAndAClickOnItsNameDoesNot() {
        test::TestWindow ui({"hanoi", 1, {}});
        BranchGraph& graph = unfoldTwoLines(ui);
        const QAbstractItemModelTester tester(graph.model());
        selectName(graph, 0);
        QCOMPARE(ui.session().steps(), 3U);
        clickAt(graph, graph.positionOf(0, 4));
        QCOMPARE(ui.stat("Moves"), "4");
        QCOMPARE(ui.session().steps(), 5U);
        test::typeDigits(ui, "23");
        QCOMPARE(graph.model()->rowCount(), 3);
        QCOMPARE(nameIn(graph, 1), "Line 3");
    }

    void aLineIsNamedAndMadeTheMainOne() {
        test::TestWindow ui({"hanoi", 1, {}});
        BranchGraph& graph = unfoldTwoLines(ui);
        const QAbstractItemModelTester tester(graph.model());
        ui.clickButton("Rename");
        QTest::keyClicks(graph.findChild<QLineEdit*>(), "<i>Left</i> first");
        QTest::keyClick(graph.findChild<QLineEdit*>(), Qt::Key_Return);
        QTRY_COMPARE(nameIn(graph, 1), "<i>Left</i> first");
        QCOMPARE(ui.session().step(), 3U);
        ui.clickButton("Make Main");
        QCOMPARE(nameIn(graph, 0), "<i>Left</i> first");
        QCOMPARE(linesOf(stored(ui).record()).front().name, "<i>Left</i> first");
    }

    void aDeletedLineComesBackWithItsName() {
        test::TestWindow ui({"hanoi", 1, {}});
        BranchGraph& graph = unfoldTwoLines(ui);
        const QAbstractItemModelTester tester(graph.model());
        graph.model()->setData(graph.model()->index(1, 0), "Mine");
        ui.clickButton("Delete");
        QCOMPARE(graph.model()->rowCount(), 1);
        QCOMPARE(ui.stat("Moves"), "1");
        QCOMPARE(stored(ui).history().size(), 6U);
        QVERIFY(!ui.button("Delete")->isEnabled());
        ui.clickButton("Undo Delete");
        QCOMPARE(nameIn(graph, 1), "Mine");
        QCOMPARE(stored(ui).history().size(), 8U);
    }

    void theActiveLineIsKeptInSight() {
        test::TestWindow ui({"life", 1, {}});
        ui.clickButton("Lines");
        const auto* graph = ui.window().findChild<BranchGraph*>();
        for (int line = 0; line < 10; ++line) {
            ui.controller().seek(0);
            ui.controller().play(QStringLiteral("set %1 0").arg(line));
            ui.controller().play("run 1");
            QCOMPARE(graph->currentIndex().row(), line);
            QTRY_VERIFY(graph->viewport()->rect().contains(graph->visualRect(graph->currentIndex()).center()));
        }
    }

    void aBookmarkKeepsItsNoteAsPlainText() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, "13 12");
        ui.key(Qt::Key_B, Qt::ControlModifier);
        QTest::keyClicks(ui.window().focusWidget(), "r <b>13</b>");
        ui.key(Qt::Key_Return);
        QCOMPARE(stored(ui).record().annotations.bookmarks.at({2, 2}), "r <b>13</b>");
        test::typeDigits(ui, "32");
        ui.key(Qt::Key_Left, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(ui.session().step(), 2U);
        QVERIFY(ui.shows("r <b>13</b>"));
        ui.key(Qt::Key_B, Qt::ControlModifier);
        ui.clickButton("Remove");
        QVERIFY(stored(ui).record().annotations.bookmarks.empty());
    }

    void theHandleDoesNotHideTheMarkAtTheCursor() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, "13 12");
        ui.key(Qt::Key_B, Qt::ControlModifier);
        ui.key(Qt::Key_Return);
        const auto bookmarkPixels = [&ui] {
            const QImage picture = ui.slider().grab().toImage().convertToFormat(QImage::Format_RGB32);
            int count = 0;
            for (int y = 0; y < picture.height(); ++y) {
                for (int x = 0; x < picture.width(); ++x) {
                    count += picture.pixelColor(x, y) == theme().selection ? 1 : 0;
                }
            }
            return count;
        };
        const int atTheCursor = bookmarkPixels();
        QVERIFY(atTheCursor > 0);
        ui.controller().seek(0);
        QCOMPARE(atTheCursor, bookmarkPixels());
    }

    void twoLinesAreScrubbedTogether() {
        test::TestWindow ui({"hanoi", 1, {}});
        unfoldTwoLines(ui);
        ui.clickButton("Compare");
        const auto pictures = ui.window().findChild<Comparison*>()->findChildren<BoardPicture*>();
        ui.scrubTo(2);
        QVERIFY(pictures[0]->figures().startsWith("Moves: 2") && pictures[1]->figures().startsWith("Moves: 2"));
        QVERIFY(pictures[0]->grab().toImage() != pictures[1]->grab().toImage());
        ui.scrubTo(5);
        QVERIFY(ui.shows("Ends at step 3") && pictures[1]->figures().startsWith("Moves: 5"));
        ui.key(Qt::Key_Escape);
        QVERIFY(ui.board().isVisible() && ui.board().hasFocus());
    }

    void lifeCountsAndMarksTheCellsThatDiffer() {
        test::TestWindow ui({"life", 1, {{"cells", "[[-1,0],[0,0],[1,0]]"}}});
        ui.controller().play("run 4");
        ui.controller().seek(1);
        ui.controller().play("set 9 9 9 10 10 9 10 10");
        ui.controller().play("run 2");
        ui.clickButton("Lines");
        ui.clickButton("Compare");
        ui.scrubTo(4);
        // The edit took a step, but the blinkers are still compared in the same generation.
        QTRY_VERIFY(ui.shows("Only here: 4") && ui.shows("Only here: 0"));
        const auto hasAccent = [&] {
            const QImage image = ui.window().findChild<Comparison*>()->findChild<BoardPicture*>()->grab().toImage();
            const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
            return std::count(pixels, pixels + (qsizetype{image.width()} * image.height()), theme().accent.rgb()) > 20;
        };
        ui.clickButton("Fit Both");
        QVERIFY(hasAccent());
        ui.scrubTo(0);
        QTRY_VERIFY(!ui.shows("Only here: 4") && !hasAccent());
    }
};

MODORI_SUITE(BranchesPlayTest)

} // namespace modori::ui

#include "branches_play_test.moc"
