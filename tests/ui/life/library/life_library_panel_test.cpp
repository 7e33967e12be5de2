#include "core/life/library/every_entry.h"
#include "tests/support/suite.h"
#include "ui/life/library/library_model.h"
#include "ui/life/library/library_panel.h"
#include "ui/look/theme.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>

namespace modori::ui {
namespace {

/// The panel on screen, and a record of what it has signalled.
struct ShownLibrary {
    ShownLibrary() {
        const auto record = [this](const char* signal) {
            return [this, signal](const life::PatternFile& pattern) {
                heard << signal + QString::fromStdString(' ' + pattern.name);
                lastPattern = pattern;
            };
        };
        QObject::connect(&panel, &LifeLibraryPanel::picked, record("picked"));
        QObject::connect(&panel, &LifeLibraryPanel::opened, record("opened"));
        QObject::connect(&panel, &LifeLibraryPanel::dragged, record("dragged"));
        QObject::connect(&panel, &LifeLibraryPanel::dragged,
                         [this](const life::PatternFile&, QPoint global) { lastPlace = global; });
        QObject::connect(&panel, &LifeLibraryPanel::dropped, [this](QPoint global) {
            heard << "dropped";
            lastPlace = global;
        });
        panel.resize(232, 420);
        panel.show();
        QVERIFY(QTest::qWaitForWindowActive(&panel));
    }

    [[nodiscard]] QPoint middleOfRow(int row) const { return list->visualRect(list->model()->index(row, 0)).center(); }

    [[nodiscard]] QStringList found(const QString& words) const {
        field->clear();
        QTest::keyClicks(field, words);
        QStringList names;
        for (int row = 0; row < list->model()->rowCount(); ++row) {
            names << list->model()->index(row, 0).data().toString();
        }
        return names;
    }

    [[nodiscard]] bool says(const QString& words) const {
        return std::ranges::any_of(panel.findChildren<QLabel*>(),
                                   [&](const QLabel* label) { return label->text().contains(words); });
    }

    LifeLibraryPanel panel;
    QListView* list = panel.findChild<QListView*>();
    QLineEdit* field = panel.findChild<QLineEdit*>();
    QPushButton* open = panel.findChild<QPushButton*>();
    QStringList heard;
    life::PatternFile lastPattern;
    QPoint lastPlace;
};

} // namespace

class LifeLibraryPanelTest : public QObject {
    Q_OBJECT

private slots:
    void init() { applyTheme(ThemeChoice::Washi); }

    void theModelsKeepQtsContract() {
        LifeLibraryModel model;
        const QAbstractItemModelTester sourceTester(&model);
        const ShownLibrary library;
        const QAbstractItemModelTester filterTester(library.list->model());
        QVERIFY(library.found("no such thing").isEmpty());
        QCOMPARE(library.found("").size(), std::ssize(life::library::everyEntry()));
    }

    void searchesEverythingThatIsShown() {
        const ShownLibrary library;
        QCOMPARE(library.found("PENTADEC"), QStringList{"Pentadecathlon"});
        QCOMPARE(library.found("infinite growth").size(), 3);
        QCOMPARE(library.found("corderman"), QStringList{"Acorn"});
        QCOMPARE(library.found("honey"), QStringList{"Beehive"});
        QCOMPARE(library.found("2c/7"), QStringList{"Weekender"});
        QCOMPARE(library.found("  gun   gosper "), QStringList{"Gosper glider gun"});
        QVERIFY(library.found(".*(").isEmpty());
    }

    void aSearchPrefersTheNameToAMention() {
        const ShownLibrary library;
        QVERIFY(library.found("block").indexOf("Block") > 0);
        QCOMPARE(library.list->currentIndex().data().toString(), "Block");
    }

    void withNoMatchNothingCanBeTaken() {
        ShownLibrary library;
        QVERIFY(library.found("unicorn").isEmpty());
        QVERIFY(library.says("No pattern matches"));
        QTest::keyClick(library.field, Qt::Key_Return);
        QTest::mouseClick(library.list->viewport(), Qt::LeftButton);
        QTest::mouseClick(library.open, Qt::LeftButton);
        QCOMPARE(library.heard, QStringList{});
    }

    void aClickPicksAndDescribes() {
        ShownLibrary library;
        QTest::mouseClick(library.list->viewport(), Qt::RightButton, {}, library.middleOfRow(2));
        QTest::mouseClick(library.list->viewport(), Qt::LeftButton, {}, library.middleOfRow(1));
        QCOMPARE(library.heard, QStringList{"picked Lightweight spaceship"});
        QVERIFY(library.lastPattern.cells.population() == 9);
        QVERIFY(library.says("flies straight"));
        QVERIFY(library.says("Found by John Conway, 1970"));
    }

    void keysPickFromTheFieldAndTheListDespiteShortcuts() {
        ShownLibrary library;
        QAction rival;
        rival.setShortcuts({Qt::Key_Down, Qt::Key_Return, Qt::Key_Home});
        library.panel.addAction(&rival);
        library.field->setFocus();
        QCOMPARE(library.found("highlife").size(), 2);
        QTest::keyClick(library.field, Qt::Key_Down);
        QTest::keyClick(library.field, Qt::Key_Return);
        QTest::keyClick(library.field, Qt::Key_Tab);
        QVERIFY(library.list->hasFocus());
        QTest::keyClick(library.list, Qt::Key_Home);
        QTest::keyClick(library.list, Qt::Key_Return);
        QCOMPARE(library.heard, (QStringList{"picked HighLife bomber", "picked HighLife replicator"}));
    }

    void aDragIsFollowedOutOfThePanel() {
        ShownLibrary library;
        QWidget* rows = library.list->viewport();
        const QPoint outside(-150, 90);
        QTest::mousePress(rows, Qt::LeftButton, {}, library.middleOfRow(0));
        QTest::mouseMove(rows, library.middleOfRow(0) + QPoint(2, 1));
        QCOMPARE(library.heard, QStringList{});
        QTest::mouseMove(rows, library.middleOfRow(2));
        QCOMPARE(library.lastPlace, rows->mapToGlobal(library.middleOfRow(2)));
        QTest::mouseMove(rows, outside / 2);
        QTest::mouseRelease(rows, Qt::LeftButton, {}, outside);
        QCOMPARE(library.heard, (QStringList{"dragged Glider", "dragged Glider", "dropped"}));
        QCOMPARE(library.lastPlace, rows->mapToGlobal(outside));
    }

    void theButtonOpensAPatternUnderItsOwnRule() {
        ShownLibrary library;
        QCOMPARE(library.found("thompson").size(), 1);
        QTest::mouseClick(library.open, Qt::LeftButton);
        QCOMPARE(library.heard, QStringList{"opened HighLife replicator"});
        QVERIFY(library.lastPattern.rule == life::Rule::parse("B36/S23"));
    }

    void everyDescriptionFitsWithoutMovingTheList() {
        const ShownLibrary library;
        const QRect place = library.list->geometry();
        for (int row = 0; row < library.list->model()->rowCount(); ++row) {
            QCoreApplication::processEvents();
            QCOMPARE(library.list->geometry(), place);
            QCOMPARE(library.panel.width(), 232);
            for (const QLabel* label : library.panel.findChildren<QLabel*>()) {
                QVERIFY2(label->heightForWidth(label->width()) <= label->height(), qPrintable(label->text()));
            }
            QTest::keyClick(library.list, Qt::Key_Down);
        }
    }

    void thumbnailsAreKeptUntilTheThemeChanges() {
        const LifeLibraryModel model;
        const auto thumbnail = [&] { return model.index(0).data(Qt::DecorationRole).value<QPixmap>(); };
        for (const ThemeChoice choice : {ThemeChoice::Washi, ThemeChoice::Sumi}) {
            applyTheme(choice);
            const QPixmap first = thumbnail();
            QCOMPARE(thumbnail().cacheKey(), first.cacheKey());
            // The glider's middle cell is dead, and the one below it lives.
            const QImage image = first.toImage();
            QCOMPARE(image.pixelColor(image.rect().center()), theme().paper);
            QCOMPARE(image.pixelColor(image.rect().center() + QPoint(0, 7)), theme().selection);
        }
        applyTheme(ThemeChoice::Washi);
    }

    void aLowPanelDropsItsWordsAndKeepsItsButton() {
        QWidget side;
        auto* panel = new LifeLibraryPanel;
        panel->setParent(&side);
        panel->resize(232, 170);
        side.resize(232, 170);
        side.show();
        const auto* button = panel->findChild<QPushButton*>();
        QTRY_COMPARE(button->height(), button->sizeHint().height());
        QVERIFY(std::ranges::none_of(panel->findChildren<QLabel*>(), &QWidget::isVisible));
    }
};

MODORI_SUITE(LifeLibraryPanelTest)

} // namespace modori::ui

#include "life_library_panel_test.moc"
