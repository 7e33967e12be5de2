#include "core/life/formats/state_files.h"
#include "tests/support/suite.h"
#include "tests/ui/support/life_window.h"
#include "ui/files/game_file.h"
#include "ui/life/library/library_model.h"
#include "ui/life/states/state_colours.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QListWidget>
#include <QResizeEvent>
#include <QTest>

namespace modori::ui {

/// Generations, Larger than Life and rule files, as the player meets them.
class LifeFamiliesPlayTest : public QObject {
    Q_OBJECT

    static constexpr const char* swapper =
        "@RULE Swap\n@TABLE\nn_states:3\nneighborhood:hexagonal\nsymmetries:none\n"
        "1,0,0,0,0,0,0,2\n2,0,0,0,0,0,0,1\n@COLORS\n1 255 255 255\n2 255 255 0\n@NAMES\n2 <b>Two</b>\n";

    static QString bodyOf(const test::LifeWindow& ui) {
        return QString::fromStdString(life::stateBodyOf(life::statesOf(ui.view<life::View>())));
    }

private slots:
    void aCircuitIsDrawnFromThePaletteAndRun() {
        test::LifeWindow ui;
        ui.showPanel("Rules");
        ui.type("Rule", "WireWorld");
        QTRY_VERIFY(ui.button("Apply")->isEnabled());
        ui.clickButton("Apply");
        QTRY_VERIFY(ui.view<life::View>().family != nullptr);
        QCoreApplication::processEvents(); // The new page is laid out.
        ui.chooseState("Wire");
        ui.drag(ui.at({-2, 0}), ui.at({2, 0}));
        QTRY_COMPARE(bodyOf(ui), "5[3]!");
        ui.chooseState("Electron head");
        ui.click(ui.at({-2, 0}));
        ui.key(Qt::Key_N);
        ui.key(Qt::Key_N);
        QTRY_COMPARE(bodyOf(ui), "[3][2]o2[3]!");
        QTRY_COMPARE(ui.stat("Population"), "5");
        ui.moveTo(ui.at({0, 3}));
        const auto colourOf = [&](life::Coordinate x) { return ui.colourAt(ui.at({x, 0})).rgb(); };
        QTRY_COMPARE((QSet{colourOf(-2), colourOf(-1), colourOf(0), colourOf(1), colourOf(4)}).size(), 4);
    }

    void aStrokeStaysWholeIfTheBoardIsLaidOutWhileItIsDrawn() {
        test::LifeWindow ui;
        ui.press(ui.at({-2, 0}));
        QResizeEvent sameSize(ui.lifeBoard().size(), ui.lifeBoard().size());
        QCoreApplication::sendEvent(&ui.lifeBoard(), &sameSize);
        ui.release(ui.at({2, 0}));
        QTRY_COMPARE(bodyOf(ui), "5o!");
    }

    void aMissingRuleIsNamedAndThenFoundInThePlayersFolder() {
        test::LifeWindow ui;
        ui.showPanel("Rules");
        ui.type("Rule", "Swap");
        QTRY_VERIFY(ui.shows("Swap.rule") && ui.shows(files::rulesFolder()));
        QVERIFY(QDir().mkpath(files::rulesFolder()));
        files::write(files::rulesFolder() + "/Swap.rule", swapper);
        ui.type("Rule", "Swap ");
        QTRY_VERIFY(ui.button("Apply")->isEnabled());
        ui.clickButton("Apply");
        QTRY_VERIFY(ui.view<life::View>().family != nullptr);
        QVERIFY(QFile::remove(files::rulesFolder() + "/Swap.rule"));
        ui.chooseState("<b>Two</b>");
        ui.click(ui.at({1, 1}));
        ui.key(Qt::Key_N);
        QTRY_COMPARE(bodyOf(ui), "o!");
    }

    void aHexagonTouchesItsSixNeighbours() {
        test::LifeWindow ui(Options{{"rule", "B2/S34H"}});
        const double side = ui.viewport().cellSize();
        for (const life::Cell cell : {life::Cell{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}}) {
            const QLineF across(ui.at({0, 0}), ui.at(cell));
            QVERIFY(std::abs(across.length() - side) < 1);
            QVERIFY(ui.viewport().cellAt(across.pointAt(0.45)) == life::Cell{} &&
                    ui.viewport().cellAt(across.pointAt(0.55)) == cell);
        }
        ui.click(ui.at({3, 4}));
        QVERIFY(ui.cells() == life::Cells({{3, 4}}));
    }

    void aRulesColoursStandOutFromThePaper() {
        const test::LifeWindow ui(Options{{"pattern", std::string("x = 1, y = 1, rule = Swap\nA!\n") + swapper}});
        for (const auto& family : {ui.view<life::View>().family, life::AnyRule::parse("/2/200").family}) {
            const std::vector<QColor> colours = lifeStateColours(*family);
            QVERIFY(std::all_of(colours.begin() + 1, colours.end(),
                                [](const QColor& colour) { return contrast(colour, theme().paper) >= 1.8; }));
        }
    }

    void theLastOfManyStatesCanBeReached() {
        test::LifeWindow ui(Options{{"rule", "/2/256"}});
        QVERIFY(ui.board().rect().contains(ui.named<QListWidget>("State to draw")->parentWidget()->geometry()));
        ui.chooseState("Dying, 254 of 254");
        ui.click(ui.at({0, 0}));
        QTRY_COMPARE(bodyOf(ui), "[255]!");
    }

    void aPasteKeepsTheStatesThatTheRuleHas() {
        test::LifeWindow ui(Options{{"rule", "/2/3"}});
        QGuiApplication::clipboard()->setText("x = 3, y = 1, rule = WireWorld\nABC!");
        ui.key(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(ui.shows("The states that /2/3 lacks were left out."));
        ui.click(ui.at({0, 0}));
        QTRY_COMPARE(bodyOf(ui), "o[2]!");
    }

    void thePatternInHandShowsItsStates() {
        test::LifeWindow ui(Options{{"rule", "WireWorld"}});
        QGuiApplication::clipboard()->setText("x = 3, y = 1, rule = WireWorld\nABC!");
        ui.key(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(!ui.held().empty());
        ui.moveTo(ui.at({0, 0}));
        const auto colourOf = [&](life::Coordinate x) { return ui.colourAt(ui.at({x, 0})).rgb(); };
        QCOMPARE((QSet{colourOf(-1), colourOf(0), colourOf(1), colourOf(3)}).size(), 4);
    }

    void electronsStillShowWhenAPixelIsSeveralCells() {
        const test::LifeWindow ui(Options{{"pattern", "x = 1500, y = 1, rule = WireWorld\n701CA798C!"}});
        QVERIFY(ui.viewport().shrinkage() > 0);
        const QImage board =
            ui.lifeBoard().grab({0, qRound(ui.at({0, 0}).y()) - 4, ui.lifeBoard().width(), 9}).toImage();
        const std::vector<QColor> colours = lifeStateColours(*ui.view<life::View>().family);
        const auto* first = reinterpret_cast<const QRgb*>(board.constBits());
        const std::span pixels(first, first + (qsizetype{board.width()} * board.height()));
        QCOMPARE(std::ranges::count(pixels, colours[1].rgb()), 1);
        QVERIFY(std::ranges::count(pixels, colours[3].rgb()) > 300);
    }

    void aRuleOpensAtItsOwnPatternsAndWarnsOfStatesThatWouldBeLost() {
        test::LifeWindow ui(Options{{"rule", "345/2/4"}});
        QVERIFY(ui.named<QListView>("Patterns")
                    ->currentIndex()
                    .data(LifeLibraryModel::KindRole)
                    .toString()
                    .endsWith("Star Wars"));
        ui.showPanel("Rules");
        ui.type("Rule", "/2/5");
        QVERIFY(!ui.shows("will be left out"));
        ui.type("Rule", "/2/3");
        QVERIFY(ui.shows("will be left out"));
    }

    void aFindingSaysWhenTheBoardHasBeenChangedSince() {
        test::LifeWindow ui(Options{{"pattern", "3o!"}});
        ui.key(Qt::Key_I, Qt::ControlModifier);
        QTRY_VERIFY(ui.shows("Oscillator, period 2"));
        ui.board().setFocus();
        ui.key(Qt::Key_N);
        QTRY_COMPARE(ui.stat("Generation"), "1");
        QVERIFY(!ui.shows("changed since"));
        ui.click(ui.at({4, 4}));
        QTRY_VERIFY(ui.shows("changed since"));
    }

    void aShipWithStatesIsIdentified() {
        test::LifeWindow ui(Options{{"pattern", "x = 2, y = 2, rule = /2/3\n2A$2B!"}});
        ui.key(Qt::Key_I, Qt::ControlModifier);
        QTRY_VERIFY(ui.shows("Spaceship, period 1"));
    }
};

MODORI_SUITE(LifeFamiliesPlayTest)

} // namespace modori::ui

#include "life_families_play_test.moc"
