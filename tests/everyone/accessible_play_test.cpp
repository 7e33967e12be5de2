#include "tests/support/suite.h"
#include "tests/ui/support/koikoi_table.h"
#include "tests/ui/support/shell_gestures.h"
#include "ui/registry.h"

#include <QAccessible>

namespace modori::ui {

class AccessiblePlayTest : public QObject {
    Q_OBJECT

    static QAccessibleInterface* childNamed(const QAccessibleInterface& parent, const QString& name) {
        for (int index = 0; index < parent.childCount(); ++index) {
            if (parent.child(index)->text(QAccessible::Name) == name) {
                return parent.child(index);
            }
        }
        throw std::runtime_error("nothing is named " + name.toStdString());
    }

    static QAccessibleInterface& boardOf(const test::TestWindow& ui) {
        return *QAccessible::queryAccessibleInterface(&ui.board());
    }

private slots:
    void everyPartIsNamedAndLiesOnItsBoard() {
        for (const GameModule& module : allModules()) {
            const test::TestWindow ui({std::string(module.id), 1, {}});
            const QList<BoardPart> parts = ui.board().parts();
            QVERIFY(!parts.isEmpty());
            for (const BoardPart& part : parts) {
                QVERIFY(!part.name.isEmpty());
                QVERIFY2(ui.board().rect().contains(part.area.center().toPoint()), qPrintable(part.name));
            }
            const QAccessibleInterface& board = boardOf(ui);
            for (int index = 0; index < board.childCount(); ++index) {
                QCOMPARE(board.child(index)->parent(), &board);
                QCOMPARE(board.indexOfChild(board.child(index)), index);
            }
        }
    }

    void pressingTwoPegsMovesADiscAndSaysSo() {
        const test::TestWindow ui({"hanoi", 1, {}});
        for (const char* peg : {"Peg 1", "Peg 3"}) {
            childNamed(boardOf(ui), peg)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        }
        QTRY_COMPARE(childNamed(boardOf(ui), "Disc 1")->text(QAccessible::Description), "On peg 3");
        QTRY_VERIFY(ui.board().accessibleDescription().contains("Disc 1 to peg 3"));
    }

    void aRefusalIsSaid() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, "13 13");
        QTRY_VERIFY(ui.board().accessibleDescription().contains("A disc cannot rest on a smaller one."));
    }

    void onlyCardsThatAreFaceUpAreNamed() {
        const test::KoiKoiTable ui(test::dealtKoiKoi("A1 C1 J1 B1 D1 E1 F1 G1", "B2 D2 E2 F2 G2 J2 K2 L1",
                                                     "A3 A4 C3 H3 I3 L3 L4 B3", "H1 K3"));
        const QAccessibleInterface* hand = childNamed(boardOf(ui), "Your hand");
        QCOMPARE(hand->childCount(), 8);
        QVERIFY(childNamed(*hand, "January, crane")->rect().contains(ui.table().mapToGlobal(ui.at("A1")).toPoint()));
        QCOMPARE(std::ranges::count_if(ui.board().parts(), [](const BoardPart& part) { return !part.group.isEmpty(); }),
                 16);
        QTRY_VERIFY(ui.board().accessibleDescription().contains("Your turn"));
    }
};

MODORI_SUITE(AccessiblePlayTest)

} // namespace modori::ui

#include "accessible_play_test.moc"
