#include "tests/support/suite.h"
#include "tests/ui/support/life_window.h"

#include <QClipboard>
#include <QListView>

namespace modori::ui {

class LifeEditingTest : public QObject {
    Q_OBJECT

    using Cells = life::Cells;

    static Options ell() { return {{"cells", "[[0,0],[0,1],[0,2],[1,2],[8,0]]"}}; }

    static void paste(test::LifeWindow& ui, const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        ui.key(Qt::Key_V, Qt::ControlModifier);
    }

    /// Where the library shows the pattern that a search finds, as a point of the board.
    static QPointF findInLibrary(test::LifeWindow& ui, const QString& name) {
        ui.type("Search patterns", name);
        const auto* list = ui.named<QListView>("Patterns");
        return ui.board().mapFromGlobal(list->viewport()->mapToGlobal(list->visualRect(list->currentIndex()).center()));
    }

private slots:
    void whatIsCutIsRleAndCanBePutDownElsewhere() {
        test::LifeWindow ui(ell());
        QGuiApplication::clipboard()->clear();
        ui.select({-1, -1}, {3, 3});
        QCOMPARE(ui.session().steps(), 0U);
        ui.key(Qt::Key_X, Qt::ControlModifier);
        QTRY_VERIFY(QGuiApplication::clipboard()->text().contains("o$o$2o!"));
        QVERIFY(ui.cells() == Cells({{8, 0}}));

        ui.key(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(ui.held().size(), 4U);
        ui.click(ui.at({5, 6}));
        QTRY_VERIFY(ui.cells() == Cells({{8, 0}, {4, 5}, {4, 6}, {4, 7}, {5, 7}}));
        QVERIFY(ui.held().empty());
        QCOMPARE(ui.session().steps(), 2U);
    }

    void copyingMakesNoMove() {
        test::LifeWindow ui(ell());
        QGuiApplication::clipboard()->clear();
        ui.key(Qt::Key_A, Qt::ControlModifier);
        ui.clickButton("Copy");
        QTRY_VERIFY(QGuiApplication::clipboard()->text().contains("o7bo$o$2o!"));
        QCOMPARE(ui.session().steps(), 0U);
    }

    void aSelectionIsRotatedFlippedFilledAndCleared() {
        test::LifeWindow ui(ell());
        ui.select({0, 0}, {2, 2});
        ui.clickButton("Rotate Right");
        QVERIFY(ui.cells() == Cells({{0, 0}, {1, 0}, {2, 0}, {0, 1}, {8, 0}}));
        ui.key(Qt::Key_X);
        QVERIFY(ui.cells() == Cells({{0, 0}, {1, 0}, {2, 0}, {2, 1}, {8, 0}}));
        ui.key(Qt::Key_Y);
        QVERIFY(ui.cells() == Cells({{0, 2}, {1, 2}, {2, 2}, {2, 1}, {8, 0}}));
        ui.key(Qt::Key_Delete);
        QVERIFY(ui.cells() == Cells({{8, 0}}));

        ui.select({-6, -3}, {3, 8});
        ui.key(Qt::Key_R, Qt::ShiftModifier);
        const Cells soup = ui.cells().within({-6, -3, 3, 8});
        QVERIFY(soup.size() > 20);
        QVERIFY(ui.cells().without(soup) == Cells({{8, 0}}));
        ui.key(Qt::Key_Escape);
        QVERIFY(ui.button("Rotate Right") == nullptr);
    }

    void thePreviewFollowsThePointerAndTurnsWithoutAMove() {
        test::LifeWindow ui;
        const QColor bare = ui.colourAt(ui.at({4, 4}));
        paste(ui, "!Name: ell\nO.\nO.\nOO\n");
        QTRY_COMPARE(ui.held().size(), 4U);
        ui.moveTo(ui.at({5, 5}));
        QVERIFY(ui.colourAt(ui.at({4, 4})) != bare);
        ui.moveTo(ui.at({-5, 5}));
        QCOMPARE(ui.colourAt(ui.at({4, 4})), bare);

        ui.key(Qt::Key_Period);
        ui.key(Qt::Key_X);
        QCOMPARE(ui.session().steps(), 0U);
        ui.click(ui.at({1, 1}));
        QTRY_VERIFY(ui.cells() == Cells({{0, 0}, {1, 0}, {2, 0}, {2, 1}}));
    }

    void escapeOrTheRightButtonLetsGo() {
        test::LifeWindow ui(ell());
        paste(ui, "xq4_153");
        QTRY_COMPARE(ui.held().size(), 5U);
        ui.key(Qt::Key_Escape);
        QVERIFY(ui.held().empty());
        paste(ui, "#Life 1.06\n0 0\n1 1\n");
        QTRY_COMPARE(ui.held().size(), 2U);
        ui.click(ui.at({0, 0}), Qt::RightButton);
        QVERIFY(ui.held().empty());
        QCOMPARE(ui.session().steps(), 0U);
    }

    void aPasteIsCutAtTheEdgeOfTheBoard() {
        test::LifeWindow ui(Options{{"board", "P8,8"}});
        paste(ui, "x = 5, y = 1\n5o!");
        QTRY_COMPARE(ui.held().size(), 5U);
        ui.click(ui.at({3, 0}));
        QTRY_VERIFY(ui.cells() == Cells({{1, 0}, {2, 0}, {3, 0}}));
    }

    void whatCannotBePastedIsExplained() {
        test::LifeWindow ui;
        paste(ui, "");
        QVERIFY(ui.shows("no pattern on the clipboard"));
        paste(ui, "x = 1, y = 1, rule = WireWorld\nC!");
        QTRY_VERIFY(ui.shows("WireWorld"));
        paste(ui, "x = 0, y = 0\n!");
        QTRY_VERIFY(ui.shows("no live cells"));
        QVERIFY(ui.held().empty());
        paste(ui, "x = 1, y = 1, rule = B36/S23\no!");
        QTRY_VERIFY(ui.shows("This pattern is for B36/S23"));
    }

    void editingLeavesItRunning() {
        test::LifeWindow ui(Options{{"cells", "[[0,0],[1,0],[0,1],[1,1]]"}});
        ui.clickButton("Run");
        ui.select({0, 0}, {5, 1});
        QTRY_VERIFY(ui.session().steps() > 2);
        ui.key(Qt::Key_X);
        paste(ui, "x = 2, y = 2\n2o$2o!");
        QTRY_COMPARE(ui.held().size(), 4U);
        ui.click(ui.at({-4, 5}));
        QTRY_VERIFY(ui.shown() == Cells({{4, 0}, {5, 0}, {4, 1}, {5, 1}, {-5, 4}, {-4, 4}, {-5, 5}, {-4, 5}}));
        const Step edited = ui.session().steps();
        QTRY_VERIFY(ui.session().steps() > edited + 1);
    }

    void aPatternIsDraggedFromTheLibraryOntoTheBoard() {
        test::LifeWindow ui;
        const QPointF glider = findInLibrary(ui, "glider");
        ui.press(glider);
        ui.moveTo(glider - QPointF(40, 0));
        ui.moveTo(ui.at({6, 4}));
        QCOMPARE(ui.held().size(), 5U);
        ui.release(ui.at({6, 4}));
        QTRY_VERIFY(ui.cells().bounds() == (life::Area{5, 3, 7, 5}));
        QVERIFY(ui.held().empty());

        ui.press(glider);
        ui.moveTo(ui.at({0, 0}));
        ui.moveTo(glider + QPointF(0, 40));
        ui.release(glider + QPointF(0, 40));
        QVERIFY(ui.held().empty());
        QCOMPARE(ui.session().steps(), 1U);
    }

    void aPatternFromTheLibraryIsPickedUpOrOpened() {
        test::LifeWindow ui;
        ui.click(findInLibrary(ui, "pulsar"));
        QCOMPARE(ui.held().size(), 48U);
        ui.key(Qt::Key_Return);
        QTRY_COMPARE(ui.cells().size(), 48U);

        findInLibrary(ui, "acorn");
        ui.clickButton("New Game with This");
        QTRY_COMPARE(ui.cells().size(), 7U);
        QCOMPARE(ui.session().steps(), 0U);
    }
};

MODORI_SUITE(LifeEditingTest)

} // namespace modori::ui

#include "life_editing_test.moc"
