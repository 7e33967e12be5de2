#include "tests/support/suite.h"
#include "tests/ui/support/life_window.h"
#include "ui/shell/pages/help_page.h"
#include "ui/shell/pages/keys_page.h"

#include <QAbstractItemModelTester>
#include <QTabWidget>
#include <QTableView>

namespace modori::ui {

class KeysPlayTest : public QObject {
    Q_OBJECT

    static QTableView& openSheet(test::TestWindow& ui) {
        ui.key(Qt::Key_K, Qt::ControlModifier);
        return *ui.window().findChildren<KeysPage*>().constLast()->findChild<QTableView*>();
    }

    /// Selects a command, and returns the cell with its keys.
    static QModelIndex choose(QTableView& sheet, const QString& command) {
        const QModelIndex found =
            sheet.model()->match(sheet.model()->index(0, 1), Qt::DisplayRole, command, 1, Qt::MatchExactly).value(0);
        sheet.setCurrentIndex(found);
        return found.siblingAtColumn(2);
    }

    static Setup oneTile() { return {"2048", 1, {{"board", "[[0,0,0,0],[0,2,0,0],[0,0,0,0],[0,0,0,0]]"}}}; }

private slots:
    void aNewKeyPlaysAndTheOldOneDoesNot() {
        test::TestWindow ui(oneTile());
        QTableView& sheet = openSheet(ui);
        const QAbstractItemModelTester tester(sheet.model());
        const QModelIndex keys = choose(sheet, "Slide left");
        ui.key(Qt::Key_Return);
        ui.key(Qt::Key_G);
        QCOMPARE(keys.data().toString(), "G");
        ui.key(Qt::Key_Escape);
        ui.key(Qt::Key_Left);
        QCOMPARE(ui.session().steps(), 0U);
        ui.key(Qt::Key_G);
        QCOMPARE(ui.session().steps(), 1U);
    }

    void aKeyIsRememberedUntilItIsReset() {
        const QTemporaryDir folder;
        {
            test::TestWindow ui(folder.path());
            choose(openSheet(ui), "Undo");
            ui.clickButton("Change");
            ui.key(Qt::Key_F4);
        }
        test::TestWindow ui(folder.path());
        ui.window().startGame(oneTile());
        ui.key(Qt::Key_Left);
        QCOMPARE(ui.session().step(), 1U);
        ui.key(Qt::Key_F4);
        QCOMPARE(ui.session().step(), 0U);
        const QModelIndex keys = choose(openSheet(ui), "Undo");
        ui.clickButton("Reset All");
        QCOMPARE(keys.data().toString(), "Ctrl+Z");
    }

    void aKeyThatIsTakenIsRefusedAndDoesNotFire() {
        test::TestWindow ui;
        const QModelIndex keys = choose(openSheet(ui), "Undo");
        ui.clickButton("Change");
        ui.key(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(ui.shows("Ctrl+L is already the key for “Library”"));
        QCOMPARE(keys.data().toString(), "Ctrl+Z");
    }

    void noTwoCommandsOfOneGameShareAKey() {
        test::TestWindow ui; // On the home screen, where the keys for everywhere come first.
        const QAbstractItemModel& sheet = *openSheet(ui).model();
        const auto cell = [&](int row, int column) { return sheet.index(row, column).data().toString(); };
        QVERIFY(sheet.rowCount() > 60);
        QHash<QString, QString> taken;
        for (int row = 0; row < sheet.rowCount(); ++row) {
            for (const QString& key : cell(row, 2).split("  ·  ", Qt::SkipEmptyParts)) {
                const QString other = taken.value(cell(row, 0) + key, taken.value("Everywhere" + key));
                QVERIFY2(other.isEmpty(), qPrintable(key + ": " + other + " and " + cell(row, 1)));
                taken[cell(row, 0) + key] = cell(row, 1);
            }
        }
    }

    void lifeIsDrawnWithoutAMouse() {
        test::LifeWindow ui;
        for (int cell = 0; cell < 3; ++cell) {
            ui.key(Qt::Key_Return);
            ui.key(Qt::Key_Right, Qt::AltModifier);
        }
        const life::Cells row = ui.cells();
        QCOMPARE(row.size(), 3U);
        ui.key(Qt::Key_N);
        QTRY_COMPARE(ui.stat("Generation"), "1");
        QCOMPARE(ui.cells().size(), 3U);
        QVERIFY(ui.cells() != row);
    }

    void helpOpensAtTheGameBeingPlayed() {
        test::TestWindow ui({"robots", 1, {}});
        ui.key(Qt::Key_F1);
        const auto* tabs = ui.window().findChild<HelpPage*>()->findChild<QTabWidget*>();
        QCOMPARE(tabs->count(), 9);
        QVERIFY(ui.shows("Destroy every robot"));
        ui.key(Qt::Key_Escape);
        QVERIFY(ui.board().hasFocus());
    }
};

MODORI_SUITE(KeysPlayTest)

} // namespace modori::ui

#include "keys_play_test.moc"
