#include "tests/support/suite.h"
#include "tests/ui/support/life_window.h"

#include <QClipboard>

namespace modori::ui {

class LifeIdentifyTest : public QObject {
    Q_OBJECT

    static Options patternOf(const char* text) { return {{"pattern", text}}; }

private slots:
    void aShipIsNamedWithItsSpeedAndCode() {
        test::LifeWindow ui(patternOf("bo$2bo$3o!"));
        ui.key(Qt::Key_N);
        QTRY_COMPARE(ui.stat("Generation"), "1");
        ui.showPanel("About");
        ui.clickButton("Identify");
        QTRY_VERIFY(ui.shows("Spaceship, period 4"));
        QVERIFY(ui.shows("Glider") && ui.shows("c/4 diagonal"));
        ui.clickButton("Copy the apgcode");
        QCOMPARE(QGuiApplication::clipboard()->text(), "xq4_153");
        QCOMPARE(ui.session().steps(), 1U);
    }

    void aMethuselahLeavesACensus() {
        test::LifeWindow ui(patternOf("b2o$2o$bo!"));
        ui.key(Qt::Key_I, Qt::ControlModifier);
        QTRY_VERIFY(ui.shows("Settles at generation " + QLocale().toString(1103)));
        QVERIFY(ui.shows("R-pentomino") && ui.shows("8 × Block") && ui.shows("6 × Glider, escaping"));
    }

    void aSelectionIsIdentifiedAlone() {
        test::LifeWindow ui(Options{{"cells", "[[-1,0],[0,0],[1,0],[6,0],[7,0]]"}});
        ui.showPanel("About");
        ui.select({-2, -1}, {2, 1});
        ui.clickButton("Identify the Selection");
        QTRY_VERIFY(ui.shows("Oscillator, period 2"));
        ui.key(Qt::Key_Escape);
        ui.select({5, -1}, {8, 1});
        ui.clickButton("Identify the Selection");
        QTRY_VERIFY(ui.shows("Dies at generation 1"));
    }

    void aLongSearchCanBeStopped() {
        test::LifeWindow ui(patternOf("x = 3, y = 3, rule = B2/S:T300,300\nb2o$2o$bo!"));
        ui.showPanel("About");
        ui.clickButton("Identify");
        ui.clickButton("Stop");
        QTRY_VERIFY(ui.shows("Not settled by generation"));
        QVERIFY(ui.button("Identify") != nullptr);
    }

    void aBoardSaysThatItRepeatsOrHasDied() {
        test::LifeWindow ui(Options{{"cells", "[[-1,0],[0,0],[1,0]]"}});
        QTRY_VERIFY(ui.board().outcomeInWords().contains("Repeats every 2"));
        ui.click(ui.at({0, 0}));
        QTRY_VERIFY(!ui.board().outcomeInWords().contains("Repeats"));
        ui.key(Qt::Key_Space);
        QTRY_VERIFY(ui.shows("All life has died"));
    }

    void aBoardThatIsClearedHasNotDied() {
        test::LifeWindow ui(patternOf("3o!"));
        ui.key(Qt::Key_C);
        QTRY_COMPARE(ui.stat("Population"), "0");
        QVERIFY(!ui.board().outcomeInWords().contains("died"));
    }
};

MODORI_SUITE(LifeIdentifyTest)

} // namespace modori::ui

#include "life_identify_test.moc"
