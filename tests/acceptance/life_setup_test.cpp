#include "tests/support/suite.h"
#include "tests/ui/support/life_window.h"
#include "tests/ui/support/shell_gestures.h"
#include "ui/files/game_file.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace modori::ui {

class LifeSetupTest : public QObject {
    Q_OBJECT

    static Options named() {
        return {{"pattern", "#CXRLE Pos=-1,0\n#N <b>Blinker</b>\n#C It <i>blinks</i>.\nx = 3, y = 1\n3o!"}};
    }

    static void choose(test::LifeWindow& ui, const QString& list, const QString& entry) {
        auto* choice = ui.named<QComboBox>(list);
        QTest::keyClick(choice, Qt::Key_Home);
        for (int row = 0; row < choice->findText(entry); ++row) {
            QTest::keyClick(choice, Qt::Key_Down);
        }
    }

private slots:
    void aPresetGoesOnWithThePresentCellsAsANewGame() {
        test::LifeWindow ui(named());
        ui.key(Qt::Key_N);
        QTRY_COMPARE(ui.stat("Generation"), "1");
        ui.showPanel("Rules");
        QVERIFY(!ui.button("Apply")->isEnabled());
        choose(ui, "Rule preset", "HighLife");
        ui.clickButton("Apply");
        QTRY_COMPARE(ui.rule(), "B36/S23");
        QVERIFY(ui.cells() == life::Cells({{0, -1}, {0, 0}, {0, 1}}));
        QCOMPARE(ui.view<life::View>().name, "<b>Blinker</b>");
        QCOMPARE(ui.session().steps(), 0U);
    }

    void aTypedRuleIsCheckedAsItIsTyped() {
        test::LifeWindow ui(named());
        ui.showPanel("Rules");
        ui.type("Rule", "B39/S23");
        QVERIFY(!ui.button("Apply")->isEnabled());
        QVERIFY(ui.shows("B39/S23"));
        ui.type("Rule", "23/36");
        QCOMPARE(ui.named<QComboBox>("Rule preset")->currentText(), "HighLife");
        for (const char* typed : {"Ｂ３６７８　／ Ｓ３４６７８", "day&night"}) {
            ui.named<QLineEdit>("Rule")->setText(typed);
            QCOMPARE(ui.named<QComboBox>("Rule preset")->currentText(), "Day and Night");
            QVERIFY(ui.button("Apply")->isEnabled());
        }
        ui.type("Rule", "b2-a/s12");
        QTest::keyClick(ui.named<QLineEdit>("Rule"), Qt::Key_Return);
        QTRY_COMPARE(ui.rule(), "B2-a/S12");
    }

    void everyKindOfEdgeCanBeChosen() {
        test::LifeWindow ui(Options{{"cells", "[[500,0],[501,0],[502,0]]"}});
        const std::initializer_list<std::pair<QString, std::string>> kinds{{"Walls", ":P30,20"},
                                                                           {"Torus", ":T30,20"},
                                                                           {"Torus, shifted across", ":T30+3,20"},
                                                                           {"Torus, shifted down", ":T30,20+3"},
                                                                           {"Klein bottle, ends", ":K30*+1,20"},
                                                                           {"Klein bottle, sides", ":K30,20*+1"},
                                                                           {"Cross-surface", ":C30,20"},
                                                                           {"Sphere", ":S30"},
                                                                           {"Endless", ""}};
        for (const auto& [kind, board] : kinds) {
            ui.showPanel("Rules");
            choose(ui, "Edges", kind);
            ui.type("Width", "30");
            ui.type("Height", "20");
            ui.type("Shift", "3");
            ui.clickButton("Apply");
            QTRY_COMPARE(ui.rule(), "B3/S23" + board);
            QTRY_VERIFY(ui.board().hasFrame());
            QCOMPARE(ui.named<QComboBox>("Edges")->currentText(), kind);
            QVERIFY(ui.cells() == life::Cells({{-1, 0}, {0, 0}, {1, 0}}));
        }
    }

    void anImpossibleBoardIsExplained() {
        test::LifeWindow ui;
        ui.showPanel("Rules");
        choose(ui, "Edges", "Cross-surface");
        ui.type("Width", "wide");
        QVERIFY(ui.shows("A side is a whole number"));
        ui.type("Width", "0");
        QVERIFY(ui.shows("a size of 0"));
        QVERIFY(!ui.button("Apply")->isEnabled());
    }

    void thePatternIsSavedAsRleOrMacrocell() {
        test::LifeWindow ui(named());
        for (const QString name : {"blinker.rle", "blinker.mc"}) {
            const QString path = ui.folder() + '/' + name;
            ui.key(Qt::Key_E, Qt::ControlModifier);
            test::answerFileDialog(ui, path);
            QTRY_VERIFY(ui.shows("Saved as " + name));
            const QByteArray bytes = files::read(path, life::largestPatternFile);
            QCOMPARE(bytes.startsWith("[M2]"), name.endsWith(".mc"));
            QVERIFY(life::readPattern(bytes.toStdString()).cells.cells() == ui.cells());
        }
    }

    void theClipboardOpensAsANewGame() {
        test::LifeWindow ui(named());
        QGuiApplication::clipboard()->setText("x = 2, y = 2, rule = B36/S23\n2o$2o!");
        ui.key(Qt::Key_O, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE(ui.rule(), "B36/S23");
        QCOMPARE(ui.cells().size(), 4U);
    }

    void theNameAndCommentsArePlainText() {
        test::LifeWindow ui(named());
        ui.clickButton("About This Pattern");
        auto* text = ui.named<QPlainTextEdit>("Comments");
        QVERIFY(text->isVisible());
        QCOMPARE(ui.named<QLineEdit>("Name")->text(), "<b>Blinker</b>");
        QCOMPARE(text->toPlainText(), "It <i>blinks</i>.");
        text->setFocus();
        ui.key(Qt::Key_Escape);
        QVERIFY(ui.board().hasFocus());
    }
};

MODORI_SUITE(LifeSetupTest)

} // namespace modori::ui

#include "life_setup_test.moc"
