#include "tests/support/sessions.h"
#include "tests/support/suite.h"
#include "tests/ui/support/disk.h"
#include "tests/ui/support/shell_gestures.h"
#include "ui/files/game_file.h"
#include "ui/library/library_page.h"
#include "ui/library/record_seal.h"
#include "ui/library/records_chart.h"
#include "ui/library/records_page.h"
#include "ui/registry.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QDir>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTableView>

namespace modori::ui {

class LibraryPlayTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view perfect = "13 12 32 13 21 23 13";

    static QTableView& tableOf(test::TestWindow& ui) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return *ui.window().findChild<QTableView*>("table");
    }

    static QStringList columnOf(test::TestWindow& ui, int column) {
        QStringList texts;
        for (int row = 0; row < tableOf(ui).model()->rowCount(); ++row) {
            texts << tableOf(ui).model()->index(row, column).data().toString();
        }
        return texts;
    }

    static void openLibrary(test::TestWindow& ui) {
        ui.key(Qt::Key_L, Qt::ControlModifier);
        QTRY_VERIFY(ui.window().findChild<GamesModel*>()->isComplete());
    }

    static void search(test::TestWindow& ui, const QString& words) {
        auto* field = ui.window().findChild<LibraryPage*>()->findChild<QLineEdit*>();
        field->clear();
        QTest::keyClicks(field, words);
    }

    static QString firstRecord(test::TestWindow& ui) {
        ui.key(Qt::Key_R, Qt::ControlModifier);
        const QAbstractItemModelTester tester(tableOf(ui).model());
        QStringList cells;
        for (int column = RecordsPage::PlayedColumn; column <= RecordsPage::HelpedBestColumn; ++column) {
            cells << columnOf(ui, column).value(0);
        }
        ui.key(Qt::Key_Escape);
        return cells.join('|');
    }

private slots:
    void everyGameIsListedSearchedAndSortedAndDamageHidesNothing() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, perfect);
        for (const GameModule& module : allModules()) {
            const QString name = QString::fromUtf8(module.id);
            const QString format =
                QFile::exists(MODORI_SAMPLES "/format-1/" + name + ".modori") ? "/format-1/" : "/format-2/";
            test::writeBytes(ui.window().store().folderOf(module.id) + "/old.modori",
                             test::bytesOf(MODORI_SAMPLES + format + name + ".modori"));
        }
        const QString folder = ui.window().store().folderOf("robots");
        test::writeBytes(folder + "/newer.modori", R"({"format":"modori","version":99})");
        test::writeBytes(folder + "/cut.modori", test::bytesOf(MODORI_SAMPLES "/format-2/hanoi.modori").chopped(30));
        ui.key(Qt::Key_L, Qt::ControlModifier);
        const QAbstractItemModelTester sorted(tableOf(ui).model());
        const QAbstractItemModelTester source(ui.window().findChild<GamesModel*>());
        QTRY_VERIFY(ui.window().findChild<GamesModel*>()->isComplete());
        QCOMPARE(columnOf(ui, 0).size(), std::ssize(allModules()) + 3);
        QTRY_VERIFY(columnOf(ui, GamesModel::ResultColumn).contains("Damaged"));

        search(ui, "hanoi won");
        QCOMPARE(columnOf(ui, GamesModel::ResultColumn), QStringList{"Won\nMoves 7"});
        QTRY_VERIFY(!tableOf(ui).model()->index(0, 0).data(Qt::DecorationRole).value<QPixmap>().isNull());
        search(ui, "newer");
        QVERIFY(ui.shows("saved by a newer Modori") && !ui.button("Resume")->isEnabled() &&
                !ui.button("Delete")->isEnabled());
        search(ui, "");
        QHeaderView* header = tableOf(ui).horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {40, header->height() / 2});
        QCOMPARE(columnOf(ui, 0).first(3), (QStringList{"2048", "Go-Stop", "Hachi-Hachi"}));
    }

    void aGameIsRenamedExportedReplayedAndDeleted() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, "13 12 32");
        const QString path = ui.window().gamePage()->path();
        openLibrary(ui);
        ui.clickButton("Rename");
        QTest::keyClicks(tableOf(ui).findChild<QLineEdit*>(), "<b>Mine</b>");
        QTest::keyClick(tableOf(ui).findChild<QLineEdit*>(), Qt::Key_Return);
        QTRY_COMPARE(columnOf(ui, 0), QStringList{"<b>Mine</b>"});

        ui.clickButton("Export…");
        test::answerFileDialog(ui, ui.folder() + "/out.modori");
        QCOMPARE(files::loadGame(ui.folder() + "/out.modori").record().annotations.title, "<b>Mine</b>");

        QTest::mouseClick(ui.button("Replay"), Qt::LeftButton);
        std::optional<Step> firstShown;
        connect(&ui.window(), &MainWindow::gameEntered, this, [&firstShown](GamePage& page) {
            connect(&page.playback(), &Playback::playingChanged, &page,
                    [&] { firstShown = firstShown.value_or(page.controller().session().step()); });
        });
        ui.settle();
        QCOMPARE(firstShown, Step{0});
        QTRY_COMPARE(ui.session().step(), 3U);

        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        openLibrary(ui);
        const QAbstractButton* remove = ui.button("Delete");
        QTest::mouseDClick(ui.window().windowHandle(), Qt::LeftButton, {},
                           remove->mapTo(&ui.window(), remove->rect().center()));
        QVERIFY(QFile::exists(path));
        ui.clickButton("Delete for Good");
        QVERIFY(ui.window().store().flush() && !QFile::exists(path) && columnOf(ui, 0).isEmpty());
    }

    void aGameThatIsOpenElsewhereIsNotDeleted() {
        test::TestWindow other({"hanoi", 1, {}});
        QVERIFY(other.window().store().flush());
        test::TestWindow ui(other.folder());
        openLibrary(ui);
        ui.clickButton("Delete");
        ui.clickButton("Delete for Good");
        QVERIFY(ui.shows("open in another window") && QFile::exists(other.window().gamePage()->path()));
    }

    void aGameCountsOnceAndHelpIsKeptApart() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, "13 12 31 12 13 21 23 13");
        QCOMPARE(firstRecord(ui), "1|0|0 (0)|8|0 (0)|–");
        ui.undo();
        test::typeDigits(ui, "13");
        ui.window().saveCopy(ui.folder() + "/copy.modori");
        ui.settle();
        ui.window().openFile(ui.folder() + "/copy.modori");
        ui.settle();
        ui.controller().seek(0);
        test::typeDigits(ui, perfect);
        QCOMPARE(firstRecord(ui), "1|0|0 (0)|8|1 (1)|7");

        ui.window().startGame({"hanoi", 2, {}});
        ui.key(Qt::Key_H, Qt::ControlModifier);
        test::typeDigits(ui, perfect);
        ui.window().startGame({"hanoi", 3, {}});
        test::typeDigits(ui, perfect);
        QCOMPARE(firstRecord(ui), "2|1|1 (1)|7|2 (2)|7");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        ui.key(Qt::Key_R, Qt::ControlModifier);
        const auto* chart = ui.window().findChild<RecordsChart*>();
        QVERIFY(chart->positionOf(0).x() < chart->positionOf(3).x() &&
                chart->positionOf(0).y() < chart->positionOf(3).y());
        QCOMPARE(ui.window().findChild<RecordSeal*>()->accessibleDescription(), "7");
    }

    void beforeAnyResultTheRecordsInviteAndShowNoEmptyTable() {
        test::TestWindow ui({"hanoi", 1, {}});
        ui.key(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(ui.shows("Play a game to its end"));
        QCOMPARE(ui.window().findChild<RecordsPage*>()->findChild<QTableView*>(), nullptr);
        ui.key(Qt::Key_Escape);
        QVERIFY(ui.board().isVisible());
    }

    void recordsFromANewerVersionAreLeftAlone() {
        test::TestWindow ui({"hanoi", 1, {}});
        const QByteArray newer = R"({"format":"modori-records","version":2})";
        test::writeBytes(ui.folder() + "/records.jsonl", newer);
        test::typeDigits(ui, perfect);
        QTRY_VERIFY(ui.shows("The records are from a newer Modori."));
        QCOMPARE(test::bytesOf(ui.folder() + "/records.jsonl"), newer);
    }

    void damagedRecordsAreSetAsideAndGoOn_data() {
        QTest::addColumn<bool>("finishesAGameFirst");
        QTest::newRow("found by a result") << true;
        QTest::newRow("found by the page") << false;
    }

    void damagedRecordsAreSetAsideAndGoOn() {
        QFETCH(bool, finishesAGameFirst);
        test::TestWindow ui({"hanoi", 1, {}});
        const QByteArray damaged = "{\"forma\n"
                                   R"({"time":5,"game":"hanoi","seed":"9","options":{},"score":"7","verdict":"won"})";
        test::writeBytes(ui.folder() + "/records.jsonl", damaged);
        test::writeBytes(ui.folder() + "/records.jsonl.lock", "");
        if (finishesAGameFirst) {
            test::typeDigits(ui, perfect);
        } else {
            ui.key(Qt::Key_R, Qt::ControlModifier);
        }
        QTRY_VERIFY_WITH_TIMEOUT(ui.shows("The records were damaged."), 30'000);
        const QFileInfoList aside = QDir(ui.folder()).entryInfoList({"*damaged*"});
        QVERIFY(aside.size() == 1 && ui.shows(aside[0].fileName()));
        QCOMPARE(test::bytesOf(aside[0].filePath()), damaged);
        ui.window().showHome();
        QCOMPARE(firstRecord(ui).section('|', 0, 0), finishesAGameFirst ? "2" : "1");
    }

    void aCodeIsCopiedPastedAndOpenedAndThePictureIsSaved() {
        test::TestWindow ui({"2048", 42, {{"size", "5"}}});
        ui.key(Qt::Key_Left);
        ui.key(Qt::Key_Down);
        const SavedGame shared = ui.session().record();
        const QSize board = ui.board().size();
        ui.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(ui.shows("42"));
        ui.button("With the moves of this line")->click();
        QTRY_VERIFY(ui.button("Copy Code")->isEnabled());
        ui.clickButton("Copy Code");
        ui.clickButton("Save as PNG…");
        test::answerFileDialog(ui, ui.folder() + "/board.png");
        QCOMPARE(QImage(ui.folder() + "/board.png").size(), board);

        const QString code = QGuiApplication::clipboard()->text();
        ui.window().showHome();
        ui.clickButton("Enter a Code…");
        auto* field = qobject_cast<QPlainTextEdit*>(ui.window().focusWidget());
        field->setPlainText(code.chopped(3));
        ui.clickButton("Open");
        QVERIFY(ui.shows("The code has a typo"));
        field->setPlainText("try " + QString(code).replace('-', "\n"));
        ui.key(Qt::Key_Return);
        ui.clickButton("Watch");
        QVERIFY(ui.session().record().setup == shared.setup);
        QCOMPARE(ui.session().steps(), shared.history.length());
    }
};

MODORI_SUITE(LibraryPlayTest)

} // namespace modori::ui

#include "library_play_test.moc"
