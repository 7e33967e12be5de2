#include "tests/support/suite.h"
#include "tests/ui/support/life_window.h"

#include <QTest>

namespace modori::ui {

/// The whole loop of a pattern builder, with the mouse alone.
class LifeWorkbenchTest : public QObject {
    Q_OBJECT

    static life::BigInt generationIn(const test::LifeWindow& ui) { return ui.view<life::View>().generation; }

private slots:
    void aCollisionIsShiftedComparedAndIdentified() {
        test::LifeWindow ui;
        const life::Cells gliders(
            {{-6, -3}, {-5, -5}, {-5, -3}, {-4, -4}, {-4, -3}, {1, 1}, {2, 0}, {2, 1}, {3, 0}, {3, 2}});
        for (const life::Cell cell : gliders) {
            ui.click(ui.at(cell));
        }
        ui.clickButton("Run");
        QTRY_VERIFY_WITH_TIMEOUT(generationIn(ui) >= 40, 30'000);
        ui.clickButton("Pause");
        QTRY_COMPARE(ui.stat("Population"), "5");

        ui.clickButton("To the Last Edit");
        QTRY_VERIFY(ui.shown() == gliders);
        ui.clickButton("Select");
        ui.drag(ui.at({-8, -7}), ui.at({-2, -1}));
        ui.drag(ui.at({-5, -4}), ui.at({-4, -4}));
        ui.clickButton("Advance Only This");
        QTRY_COMPARE(ui.session().step(), 12U);
        ui.clickButton("Let Go");

        ui.clickButton("Lines");
        ui.clickButton("Compare");
        ui.scrubTo(40);
        QTRY_VERIFY(ui.shows("Only here: 2") && ui.shows("Only here: 4"));
        ui.clickButton("Play This Line");

        ui.showPanel("About");
        ui.clickButton("Identify");
        QTRY_VERIFY(ui.shows("Loaf"));
    }
};

MODORI_SUITE(LifeWorkbenchTest)

} // namespace modori::ui

#include "life_workbench_test.moc"
