#include "core/formats/share_code.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"
#include "tests/ui/support/disk.h"
#include "tests/ui/support/held_workers.h"
#include "tests/ui/support/shell_gestures.h"
#include "ui/board/board_picture.h"
#include "ui/board/capabilities.h"
#include "ui/files/game_file.h"
#include "ui/registry.h"
#include "ui/shell/game_picture.h"

#include <QPlainTextEdit>
#include <QProgressBar>

namespace modori::ui {

class OpeningPlayTest : public QObject {
    Q_OBJECT

    /// Seeds never settles, so nothing can skip ahead to its billionth generation.
    static Session endlessRun() {
        Session session = startGame({"life", 1, {{"rule", "B2/S"}}});
        test::play(session, {"fill 0 0 20 20 50", "run 1000000000"});
        return session;
    }

    static bool workersRest() { return Job::workers().activeThreadCount() == 0; }

    static void enterCode(test::TestWindow& ui, const SharedGame& game) {
        ui.window().showHome();
        ui.clickButton("Enter a Code…");
        qobject_cast<QPlainTextEdit*>(ui.window().focusWidget())
            ->setPlainText(QString::fromStdString(encodeShareCode(game)));
        ui.button("Open")->click();
    }

private slots:
    void whateverOpensSlowlyShowsProgressAndCanBeCancelled_data() {
        QTest::addColumn<QString>("way");
        for (const char* way : {"pattern", "saved game", "resumed game", "code", "restart"}) {
            QTest::newRow(way) << way;
        }
    }

    void whateverOpensSlowlyShowsProgressAndCanBeCancelled() {
        QFETCH(QString, way);
        test::TestWindow ui;
        const QString stored = ui.window().store().folderOf("life") + "/old.modori";
        const Setup life{"life", 1, {{"pattern", "#C " + std::string(2000, 'c') + "\n3o!"}}};
        test::writeBytes(stored, QByteArray::fromStdString(encode(startGame(life).record())));
        test::writeBytes(ui.folder() + "/blinker.rle", "3o!");
        const auto open = [&] {
            if (way == "code") {
                enterCode(ui, {life, {}});
            } else if (way == "restart") {
                ui.window().startGame(life);
            } else if (way == "resumed game") {
                ui.window().resumeGame("life");
            } else {
                ui.window().openFile(way == "pattern" ? ui.folder() + "/blinker.rle" : stored);
            }
        };
        {
            const test::HeldWorkers busy;
            open();
            const auto* progress = ui.window().findChild<QProgressBar*>();
            QTRY_VERIFY(progress->isVisible() && ui.shows(progress->accessibleName()));
            QTest::keyClick(&ui.window(), Qt::Key_Escape);
            QTRY_VERIFY(!progress->isVisible() && !ui.window().isOpening());
            QVERIFY(!QFile::exists(stored + ".lock"));
        }
        QCoreApplication::processEvents();
        QVERIFY(ui.window().gamePage() == nullptr);
        open();
        ui.settle();
        QTRY_VERIFY(ui.board().hasFrame());
        QCOMPARE(ui.stat("Population"), "3");
    }

    void theOpenGameGoesOnAndQuitsWhileAnotherIsBeingOpened() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::writeBytes(ui.folder() + "/blinker.rle", "3o!");
        const test::HeldWorkers busy;
        ui.window().openFile(ui.folder() + "/blinker.rle");
        ui.controller().play("1>3");
        QVERIFY(ui.window().close());
        QCOMPARE(files::loadGame(ui.window().gamePage()->path()).steps(), 1U);
    }

    void openingTheOpenGameAgainLosesNoMove() {
        test::TestWindow ui({"hanoi", 1, {}});
        ui.window().openFile(ui.window().gamePage()->path());
        ui.controller().play("1>3");
        ui.settle();
        QCOMPARE(ui.session().steps(), 1U);
    }

    void aCodeOfVastPastesOpensWithItsCells() {
        test::TestWindow ui;
        enterCode(ui, {{"life", 1, {}}, std::vector<std::string>(200, "paste 0 0 4000000o!")});
        ui.settle();
        QTRY_VERIFY(ui.board().hasFrame() && !ui.controller().computing());
        QCOMPARE(ui.stat("Population"), "4,000,000");
    }

    void aFailureOfAnyWorkerIsToldAndPlayGoesOn() {
        test::TestWindow ui({"hanoi", 1, {}});
        Job job;
        job.start([](const std::stop_token&) -> int { throw std::bad_alloc(); }, [](int) { QFAIL("it has a result"); });
        QTRY_VERIFY(ui.shows("The computer has run out of memory."));
        job.start([](const std::stop_token&) -> int { throw std::out_of_range("too far"); }, [](int) {});
        QTRY_VERIFY(ui.shows("too far"));
        QVERIFY(!job.busy());
        test::typeDigits(ui, "13");
        QCOMPARE(ui.session().steps(), 1U);
    }

    void stopEndsAllWorkOfAResumedRunAndTheHomeScreenRests() {
        const QTemporaryDir folder;
        test::writeBytes(folder.filePath("games/life/seeds.modori"),
                         QByteArray::fromStdString(encode(endlessRun().snapshot())));
        test::TestWindow ui(folder.path());
        const auto* picture = test::tileOf(ui, "life")->findChild<GamePicture*>();
        QTRY_VERIFY_WITH_TIMEOUT(!picture->stats().isEmpty() && workersRest(), 60'000);
        QVERIFY(!ui.shows("Generation"));

        ui.clickButton("Continue", test::tileOf(ui, "life"));
        QTRY_VERIFY(ui.button("Stop") != nullptr);
        ui.clickButton("Stop");
        QTRY_VERIFY(!ui.controller().computing() && ui.button("Stop") == nullptr);
        QTRY_VERIFY_WITH_TIMEOUT(workersRest(), 60'000);
        QVERIFY(ui.session().inPast());
        QCOMPARE(ui.session().steps(), 1'000'000'001U);

        // Opened in the past, it looks ahead for the graph, but not for ever.
        ui.controller().seek(1);
        ui.clickButton("Home");
        ui.clickButton("Continue", test::tileOf(ui, "life"));
        QTRY_VERIFY(ui.controller().simulator().readings().size() > 2);
        QTRY_VERIFY_WITH_TIMEOUT(workersRest(), 60'000);
    }

    void anEditDuringALongJumpGoesOnTheGenerationShown() {
        test::TestWindow ui({"life", 1, {{"rule", "B2/S"}}});
        ui.controller().play("fill 0 0 20 20 50");
        emit ui.board().findChild<RunControl*>()->seekRequested(1'000'000'000);
        QTRY_VERIFY(ui.stat("Generation") != "0");
        const QString shown = ui.stat("Generation");
        ui.controller().play("clear all");
        QTRY_VERIFY_WITH_TIMEOUT(!ui.controller().computing(), 60'000);
        QCOMPARE(ui.stat("Generation") + ' ' + ui.stat("Population"), shown + " 0");
        QVERIFY(ui.session().steps() < 1'000'000);
    }

    void aPictureOfAFarMomentSaysSoAndStops() {
        const Session session = endlessRun();
        BoardPicture picture(moduleOf("life"), Spectator(session));
        picture.display(session.place());
        QTRY_VERIFY_WITH_TIMEOUT(picture.isUpToDate(), 60'000);
        QVERIFY(picture.accessibleDescription().contains("takes long") && picture.figures().isEmpty());
        picture.display(session.history().placeAt(2));
        QTRY_VERIFY(picture.figures().contains("Generation: 1"));
    }
};

MODORI_SUITE(OpeningPlayTest)

} // namespace modori::ui

#include "opening_play_test.moc"
