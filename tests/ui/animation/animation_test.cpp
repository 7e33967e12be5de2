#include "tests/support/suite.h"
#include "tests/ui/support/disk.h"
#include "tests/ui/support/held_workers.h"
#include "tests/ui/support/koikoi_table.h"
#include "tests/ui/support/shell_gestures.h"
#include "ui/animation/animation_page.h"
#include "ui/animation/gif_writer.h"
#include "ui/shell/menus.h"

#include <QBuffer>
#include <QImageReader>
#include <QLineEdit>
#include <QRandomGenerator>

namespace modori::ui {

/// GIFs are read back by Qt, which shares no code with giflib.
class AnimationTest : public QObject {
    Q_OBJECT

    static QList<QImage> framesIn(QByteArray bytes) {
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer, "gif");
        QList<QImage> frames;
        for (QImage frame = reader.read(); !frame.isNull(); frame = reader.read()) {
            frames << frame.convertToFormat(QImage::Format_RGB32);
        }
        return frames;
    }

    static void openPage(test::TestWindow& ui) { ui.window().findChild<Menus*>()->animate->trigger(); }

    static void choose(test::TestWindow& ui, const QString& first, const QString& last) {
        const auto fields = ui.window().findChild<AnimationPage*>()->findChildren<QLineEdit*>();
        fields[0]->setText(first);
        fields[1]->setText(last);
    }

    static QList<QImage> record(test::TestWindow& ui) {
        const QString path = ui.folder() + "/line.gif";
        ui.clickButton("Save as GIF…");
        test::answerFileDialog(ui, path);
        std::ignore = QTest::qWaitFor([&ui] { return ui.shows("Saved as line.gif"); }, 60'000);
        return framesIn(test::bytesOf(path));
    }

private slots:
    void aFewColoursComeBackExactly() {
        QRandomGenerator random(19);
        for (int round = 0; round < 20; ++round) {
            QImage picture(random.bounded(1, 40), random.bounded(1, 40), QImage::Format_RGB32);
            picture.fill(qRgb(245, 239, 226));
            GifWriter gif(picture.size());
            QList<QImage> frames;
            for (int frame = 0; frame < 5; ++frame) {
                for (int dots = random.bounded(3) * 9; dots > 0; --dots) {
                    picture.setPixel(random.bounded(picture.width()), random.bounded(picture.height()),
                                     qRgb(random.bounded(4) * 61, random.bounded(4) * 83, 7));
                }
                gif.add(picture, Milliseconds(100));
                frames << picture;
            }
            QVERIFY(framesIn(gif.finish()) == frames);
        }
    }

    void aGradientAmongManyColoursKeepsItsHue() {
        QRandomGenerator random(19);
        QImage picture(100, 100, QImage::Format_RGB32);
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                picture.setPixel(x, y, y < 10 ? random.generate() | qRgb(0, 0, 0) : qRgb(50, 80 + (x / 4), 65));
            }
        }
        GifWriter gif(picture.size());
        gif.add(picture, Milliseconds(100));
        const QImage read = framesIn(gif.finish()).first();
        for (int x = 0; x < picture.width(); ++x) {
            const QRgb colour = read.pixel(x, 50);
            QVERIFY(std::abs(qRed(colour) - 50) <= 6 && std::abs(qGreen(colour) - qGreen(picture.pixel(x, 50))) <= 6);
        }
    }

    void eachMoveIsAFrame() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, "13 12 32");
        openPage(ui);
        QVERIFY(ui.shows("4 frames"));
        const QList<QImage> frames = record(ui);
        QCOMPARE(frames.size(), 4);
        QVERIFY(frames[0] != frames[1] && frames[2] != frames[3] && frames[0].width() <= 800);
    }

    void aStretchIsCheckedAndHeldToTheLimit() {
        test::TestWindow ui({"life", 1, {{"cells", "[[-1,0],[0,0],[1,0]]"}}});
        ui.controller().play("set 4 4 4 5 5 4 5 5");
        ui.controller().play("run 3000");
        openPage(ui);
        QVERIFY(ui.shows("273 frames") && ui.shows("one in 11"));
        for (const char* last : {"3001", "5", "soon", ""}) {
            choose(ui, "5", last);
            QVERIFY(ui.shows("two whole numbers from 0 to 3") && !ui.button("Save as GIF…")->isEnabled());
        }
        choose(ui, "0", "2");
        const QList<QImage> frames = record(ui);
        QCOMPARE(frames.size(), 3);
        QVERIFY(frames[0] != frames[1]);
    }

    void cancelAndAMissingFolderLeaveNoFile() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, "13");
        openPage(ui);
        const QString path = ui.folder() + "/line.gif";
        {
            const test::HeldWorkers held;
            ui.clickButton("Save as GIF…");
            test::answerFileDialog(ui, path);
            ui.clickButton("Cancel");
        }
        ui.settle();
        QVERIFY(ui.shows("Nothing was saved") && !QFile::exists(path));

        AnimationRecorder recorder(ui.window().gamePage()->module(), ui.session(), ui.board(),
                                   {ui.folder() + "/missing/line.gif", {0, 1}, Milliseconds(100), 480});
        QString reason;
        connect(&recorder, &AnimationRecorder::failed, this, [&reason](const QString& why) { reason = why; });
        QTRY_VERIFY(reason.contains("line.gif"));
    }

    // Hidden are the stock and the computer's hand; or, with two people at the screen, both hands.
    void noFrameDependsOnAHiddenCard_data() {
        QTest::addColumn<QString>("ownHand");
        QTest::newRow("human,novice") << "A1 C1 J1 B1 D1 E1 F1 G1";
        QTest::newRow("human,human") << "A2 C1 J3 B4 D3 E3 F3 G3";
    }

    void noFrameDependsOnAHiddenCard() {
        QFETCH(QString, ownHand);
        const Options options{{"players", QTest::currentDataTag()}};
        const std::string_view field = "A3 A4 C3 H3 I3 L3 L4 B3";
        QList<QList<QImage>> seen;
        for (const Setup& setup :
             {test::dealtKoiKoi("A1 C1 J1 B1 D1 E1 F1 G1", "H1 D2 E2 F2 G2 J2 K2 K3", field, "K4 J4", options),
              test::dealtKoiKoi(ownHand.toStdString(), "H1 D4 E4 F4 G4 C2 C4 K1", field, "K4 J4 I1", options)}) {
            test::KoiKoiTable ui(setup);
            ui.controller().play("play C1");
            openPage(ui);
            choose(ui, "0", "1");
            seen << record(ui);
        }
        QCOMPARE(seen[0].size(), 2);
        QVERIFY(seen[0][0] != seen[0][1] && seen[0] == seen[1]);
    }
};

MODORI_SUITE(AnimationTest)

} // namespace modori::ui

#include "animation_test.moc"
