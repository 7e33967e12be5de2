#include "tests/support/suite.h"
#include "tests/ui/support/life_window.h"
#include "ui/files/game_file.h"
#include "ui/life/controls/speed.h"
#include "ui/life/library/stamps.h"
#include "ui/preferences/settings.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QWindow>

namespace modori::ui {

class LifeKeepingTest : public QObject {
    Q_OBJECT

    QTemporaryDir data_;
    QByteArray usualData_ = qgetenv("XDG_DATA_HOME");

    static void awaitBoard(test::TestWindow& ui) {
        ui.settle();
        QTRY_VERIFY(ui.window().gamePage() != nullptr && ui.board().hasFrame());
    }

    static void resume(test::TestWindow& ui) {
        ui.window().showHome();
        ui.window().resumeGame("life");
        awaitBoard(ui);
    }

    static void clickRow(const QListView* list, int row) {
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(row, 0)).center());
    }

private slots:
    void initTestCase() {
        qputenv("XDG_DATA_HOME", data_.path().toLocal8Bit());
        if (!life_stamps::folder().startsWith(data_.path())) {
            QSKIP("The stamps of whoever runs the tests cannot be kept apart here.");
        }
    }

    void cleanupTestCase() { qputenv("XDG_DATA_HOME", usualData_); }

    void aSelectionIsKeptNamedUsedAndDeleted() {
        test::LifeWindow ui(Options{{"cells", "[[-1,0],[0,0],[1,0],[6,0]]"}});
        ui.select({-2, -1}, {2, 1});
        ui.key(Qt::Key_K);
        const auto* name = ui.named<QLineEdit>("Name of the stamp");
        QTRY_VERIFY(name->hasFocus());
        ui.type("Name of the stamp", "../out\r");
        QVERIFY(ui.shows("cannot be empty, begin with a dot"));
        ui.type("Name of the stamp", "My bar\r");
        QCOMPARE(QDir(life_stamps::folder()).entryList(QDir::Files), QStringList{"My bar.rle"});
        QTRY_VERIFY(ui.button("New Game with This")->isEnabled());

        const auto* list = ui.named<QListView>("Patterns");
        clickRow(list, 0);
        QVERIFY(ui.held() == life::Cells({{0, 0}, {1, 0}, {2, 0}}));
        ui.clickButton("Delete the Stamp");
        QTRY_VERIFY(ui.shows("Select some cells"));
        QVERIFY(QDir(life_stamps::folder()).isEmpty());
    }

    void aFolderIsBrowsedWithoutStartingAGame() {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("ships");
        files::write(folder.filePath("broken.rle"), "x = 1, y = 1, rule = Nonsense\no!");
        files::write(folder.filePath("notes.txt"), "Not a pattern");
        files::write(folder.filePath("ships/small.rle"), "#C It <b>flies</b>.\nbo$2bo$3o!");
        test::LifeWindow ui;
        settings().setValue("life/folder", folder.path());
        resume(ui);
        const GamePage* game = ui.window().gamePage();

        auto* shelves = ui.named<QComboBox>("Which patterns");
        emit shelves->activated(shelves->findData(folder.path()));
        QTRY_VERIFY(ui.shows("Nonsense"));
        const auto* list = ui.named<QListView>("Patterns");
        QCOMPARE(list->model()->rowCount(), 2);
        clickRow(list, 0);
        QVERIFY(ui.held().empty());
        ui.type("Search patterns", "ships");
        QTRY_VERIFY(ui.shows("It <b>flies</b>."));
        clickRow(list, 0);
        QCOMPARE(ui.held().size(), 5U);
        QCOMPARE(ui.window().gamePage(), game);
        QCOMPARE(ui.session().steps(), 0U);

        ui.clickButton("New Game with This");
        QTRY_COMPARE(ui.window().windowTitle(), "small – Life – Modori");
    }

    void anOpenedFileResumesAsItWasLeft() {
        files::write(data_.filePath("gun [*].rle"), "#N Glider\n#C Old words\nbo$2bo$3o!");
        test::LifeWindow ui;
        ui.window().openFile(data_.filePath("gun [*].rle"));
        awaitBoard(ui);
        QCOMPARE(ui.window().windowHandle()->title(), "gun [*].rle – Life – Modori");
        for (const Qt::Key key : {Qt::Key_Minus, Qt::Key_Right, Qt::Key_Down, Qt::Key_BracketRight, Qt::Key_I}) {
            ui.key(key);
        }
        const LifeViewport left = ui.viewport();
        ui.named<QPlainTextEdit>("Comments")->appendPlainText("New words");

        resume(ui);
        QCOMPARE(ui.viewport().middle(), left.middle());
        QCOMPARE(ui.viewport().cellSize(), left.cellSize());
        QCOMPARE(ui.board().findChild<LifeSpeed*>()->pace(), 30);
        QCOMPARE(ui.named<QPlainTextEdit>("Comments")->toPlainText(), "Old words\nNew words");
        const Annotations& kept = ui.session().record().annotations;
        QCOMPARE(kept.title, "gun [*].rle");
        QVERIFY(decode(encode(ui.session().record())).annotations == kept);
    }

    void theSampleOfNotesKeepsItsMeaning() {
        test::LifeWindow ui;
        ui.window().openFile(MODORI_SAMPLES "/format-2/life-notes.modori");
        awaitBoard(ui);
        QCOMPARE(ui.viewport().middle(), (life::Cell{12, -7}));
        QCOMPARE(ui.viewport().cellSize(), 8);
        QCOMPARE(ui.board().findChild<LifeSpeed*>()->pace(), 60);
        QCOMPARE(ui.named<QLineEdit>("Name")->text(), "Bar");
        QCOMPARE(ui.named<QPlainTextEdit>("Comments")->toPlainText(), "One\nTwo");
    }

    void nonsenseInTheNotesIsPassedOver() {
        for (const char* nonsense : {"", "1 2", "9e99 x nan", "9223372036854775807 -9223372036854775808 inf"}) {
            test::LifeWindow ui;
            ui.controller().lines().annotate([nonsense](Annotations& annotations) {
                annotations.boardNotes = {{"view", nonsense}, {"speed", nonsense}};
            });
            resume(ui);
            QVERIFY(life::Grid().area().contains(ui.viewport().middle()));
            QVERIFY(ui.viewport().cellSize() > 0 && ui.viewport().cellSize() <= LifeViewport::largestCell);
            QCOMPARE(ui.board().findChild<LifeSpeed*>()->pace(), 15);
        }
    }

    void editedWordsGoOnWithThePattern() {
        test::LifeWindow ui(Options{{"pattern", "#C Old words\n3o!"}});
        ui.showPanel("About");
        ui.type("Name", "Mine");
        ui.named<QPlainTextEdit>("Comments")->setPlainText("One\nTwo");
        QCOMPARE(ui.window().windowTitle(), "Mine – Life – Modori");
        ui.showPanel("Rules");
        ui.type("Rule", "B36/S23");
        ui.clickButton("Apply");
        QTRY_COMPARE(ui.rule(), "B36/S23");
        QCOMPARE(ui.view<life::View>().name, "Mine");
        QCOMPARE(ui.view<life::View>().comments, (std::vector<std::string>{"One", "Two"}));
    }

    void aPatternIsPastedOnTheHomeScreen() {
        test::TestWindow ui;
        QGuiApplication::clipboard()->clear();
        ui.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(ui.shows("no pattern, code or file"));
        QGuiApplication::clipboard()->setText("#N Crawler\nbo$2bo$3o!");
        ui.key(Qt::Key_V, Qt::ControlModifier);
        awaitBoard(ui);
        QCOMPARE(ui.stat("Population"), "5");
        QCOMPARE(ui.window().windowTitle(), "Crawler – Life – Modori");
    }
};

MODORI_SUITE(LifeKeepingTest)

} // namespace modori::ui

#include "life_keeping_test.moc"
