#include "core/life/formats/state_files.h"
#include "tests/support/suite.h"
#include "tests/ui/support/life_window.h"

#include <QClipboard>
#include <QGuiApplication>

namespace modori::ui {

/// History patterns and the trail, as the player meets them.
class LifeStatesTest : public QObject {
    Q_OBJECT

    static std::string bodyIn(const test::LifeWindow& ui) {
        return life::stateBodyOf(life::statesOf(ui.view<life::View>()));
    }

private slots:
    void eachStateIsDrawnFromThePaletteAndLooksDifferent() {
        test::LifeWindow ui(Options{{"rule", "LifeHistory"}});
        life::Coordinate x = -3;
        for (const char* name :
             {"Alive", "Once alive", "Marked, alive", "Marked, empty", "Alive from the start", "Wall"}) {
            ui.chooseState(name);
            ui.click(ui.at({x++, 0}));
        }
        QTRY_COMPARE(bodyIn(ui), "o[2][3][4][5][6]!");
        QTRY_COMPARE(ui.stat("Population"), "3");
        ui.moveTo(ui.at({0, 3}));
        const auto differentLooks = [&] {
            QSet<QRgb> colours;
            for (life::Coordinate column = -3; column <= 3; ++column) {
                colours << ui.colourAt(ui.at({column, 0}) + QPointF(0.05, 0.35) * ui.viewport().cellSize()).rgb() * 31 +
                               ui.colourAt(ui.at({column, 0})).rgb();
            }
            return colours.size();
        };
        QTRY_COMPARE(differentLooks(), 7);
        ui.click(ui.at({2, 0}));
        QTRY_COMPARE(bodyIn(ui), "o[2][3][4][5]!");
    }

    void aStateIsChosenAndDrawnByKeys() {
        test::LifeWindow ui(Options{{"rule", "LifeHistory"}});
        ui.key(Qt::Key_6);
        QTRY_VERIFY(ui.shows("Drawing: Wall"));
        ui.key(Qt::Key_Return);
        QTRY_COMPARE(bodyIn(ui), "[6]!");
    }

    void statesGoThroughTheClipboard() {
        test::LifeWindow ui(Options{{"rule", "LifeHistory"}});
        QGuiApplication::clipboard()->setText("x = 6, y = 1, rule = LifeHistory\nABCDEF!");
        ui.key(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(ui.held().size(), 6U);
        ui.key(Qt::Key_X);
        ui.click(ui.at({0, 0}));
        QTRY_COMPARE(bodyIn(ui), "[6][5][4][3][2]o!");
        QTRY_COMPARE(ui.stat("Population"), "3");
        ui.key(Qt::Key_A, Qt::ControlModifier);
        ui.key(Qt::Key_C, Qt::ControlModifier);
        QTRY_VERIFY(QGuiApplication::clipboard()->text().contains("rule = LifeHistory\nFEDCBA!"));
    }

    void aBoardOfTwoStatesTakesTheLiveCellsAndSaysSo() {
        test::LifeWindow ui;
        QGuiApplication::clipboard()->setText("x = 6, y = 1, rule = LifeHistory\nABCDEF!");
        ui.key(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(ui.held().size(), 3U);
        QVERIFY(ui.shows("Only its live cells"));
    }

    void theRulesPanelTurnsHistoryOn() {
        test::LifeWindow ui(Options{{"pattern", "3o!"}});
        ui.showPanel("Rules");
        ui.button("History: marks and walls")->click();
        ui.clickButton("Apply");
        QTRY_VERIFY(ui.view<life::View>().family != nullptr);
        ui.controller().play("run 1");
        QTRY_COMPARE(bodyIn(ui), "bo$[2]o[2]$bo!");
    }

    void theTrailShowsGenerationsThatWereJumpedOver() {
        test::LifeWindow ui(Options{{"pattern", "bo$2bo$3o!"}});
        const auto passed = [&] { return ui.colourAt(ui.at({3, 3})); };
        const QColor ground = passed();
        ui.controller().play("run 20");
        QTRY_COMPARE(ui.stat("Generation"), "20");
        ui.key(Qt::Key_T);
        QTRY_VERIFY(passed() != ground);
        ui.scrubTo(0);
        QTRY_COMPARE(ui.stat("Generation"), "0");
        ui.scrubTo(20);
        QTRY_COMPARE(ui.stat("Generation"), "20");
        QTRY_VERIFY(passed() != ground);
        ui.key(Qt::Key_T);
        QTRY_COMPARE(passed(), ground);
    }
};

MODORI_SUITE(LifeStatesTest)

} // namespace modori::ui

#include "life_states_test.moc"
