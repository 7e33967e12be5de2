#include "tests/support/suite.h"
#include "tests/ui/support/koikoi_table.h"
#include "ui/koikoi/cheat_cast.h"
#include "ui/look/widgets.h"
#include "ui/preferences/settings.h"
#include "ui/timeline/move_list.h"

#include <QPainter>
#include <QSvgRenderer>

namespace modori::ui {

class KoiKoiCheatPlayTest : public QObject {
    Q_OBJECT

    /// Tanuki opens, takes the curtain, and on his second turn fetches the sake cup, which is far down the stock.
    static Setup tanukiOpens() {
        return test::dealtKoiKoi("B2 D2 E2 F2 G2 J2 K2 K3", "C1 J3 B4 D3 E3 F3 G3 K4", "A3 A4 C3 H3 I3 L3 L4 H4",
                                 "D4 E4 F4", {{"players", "human,tanuki"}, {"dealer", "2"}});
    }

    static void awaitTurn(const test::KoiKoiTable& ui) { QTRY_VERIFY(!ui.session().computerToMove()); }

    static void reachTheTrick(test::KoiKoiTable& ui) {
        awaitTurn(ui);
        ui.drag(ui.at("G2"), ui.freeField());
        awaitTurn(ui);
        QVERIFY(ui.seen().table.captured[Seat::Second].contains(koikoi::cards::sakeCup));
    }

    static QString moveList(test::KoiKoiTable& ui) {
        const QAbstractItemModel* model = ui.window().findChild<MoveList*>()->model();
        QStringList rows;
        for (int row = 0; row < model->rowCount(); ++row) {
            rows << model->index(row, 0).data().toString();
        }
        return rows.join('\n');
    }

private slots:
    void aCheatHasAFaceThatGivesItAwayAndCanBeCaught() {
        test::KoiKoiTable ui(tanukiOpens());
        reachTheTrick(ui);
        const QList<BoardPart> parts = ui.table().parts();
        const BoardPart& face = *std::ranges::find(parts, "face1", &BoardPart::id);
        QCOMPARE(face.description, "The leaf on Tanuki's head slips.");
        QVERIFY(!moveList(ui).contains("Trick"));
        ui.clickButton("Ikasama!");
        QVERIFY(ui.shows("You win 6 points"));
        QVERIFY(ui.shows("It was only a leaf"));
        QVERIFY(moveList(ui).contains("Trick! Match the sake cup"));
    }

    void aWrongAccusationCostsThree() {
        test::KoiKoiTable ui(tanukiOpens());
        awaitTurn(ui);
        ui.key(Qt::Key_I);
        QVERIFY(ui.shows("That turn was honest"));
        QCOMPARE(ui.stat("Tanuki"), "3");
        QVERIFY(ui.button("Ikasama!") == nullptr);
    }

    void scrubbingBackShowsTheTrickOnlyOnceTheRoundIsOver() {
        test::KoiKoiTable ui(tanukiOpens());
        reachTheTrick(ui);
        const Step now = ui.session().step();
        ui.scrubTo(2);
        QVERIFY(!ui.table().poseOf(koikoi::cards::sakeCup) && !ui.table().poseOf(test::card("J3")));
        ui.scrubTo(now);
        ui.clickButton("Ikasama!");

        settings().setValue("motion/style", "calm");
        settings().setValue("motion/speed", 100);
        ui.clickButton("Show the Trick");
        QCOMPARE(ui.session().step(), 2U);
        QVERIFY(ui.table().settleTime() > Milliseconds(4000));
        QVERIFY(ui.table().tableNotice().contains("for the sake cup from the stock"));
        ui.key(Qt::Key_Right);
        QCOMPARE(ui.table().poseOf(koikoi::cards::sakeCup)->faceUp, 1.0);
        QCOMPARE(ui.table().poseOf(test::card("J3"))->faceUp, 1.0);
        QCOMPARE(std::ssize(ui.table().sprites()), koikoi::cardCount);

        ui.clickButton("Back to the Result");
        QTRY_VERIFY(!ui.session().inPast() && ui.shows("You win 6 points"));
    }

    void aCheatShowsItsTellOnceAndItCanBeSeenInASmallWindow() {
        test::KoiKoiTable ui;
        ui.window().resize(800, 600);
        for (const koikoi::Cheat& cheat : koikoi::allCheats()) {
            const Setup setup{"koikoi", 1, {{"players", "human," + std::string(cheat.name)}, {"dealer", "1"}}};
            ui.window().startGame(setup);
            QVERIFY(ui.table().ceremonies().shown()->caption.contains(translated(cheat.tell)));
            ui.window().startGame(setup);
            QVERIFY(!ui.table().ceremonies().shown()->caption.contains(translated(cheat.tell)));

            QApplication::processEvents();
            const QSize size = ui.table().tableLayout().portrait(Side::Far).size().toSize();
            const auto pictureOf = [&](bool tells) {
                QImage picture(size, QImage::Format_RGB32);
                picture.fill(Qt::darkGreen);
                QPainter painter(&picture);
                paintPortrait(painter, picture.rect(), QString::fromUtf8(cheat.name), {.tells = tells});
                return picture;
            };
            const QImage calm = pictureOf(false);
            const QImage told = pictureOf(true);
            int changed = 0;
            for (int pixel = 0; pixel < size.width() * size.height(); ++pixel) {
                const QPoint at(pixel % size.width(), pixel / size.width());
                changed += std::abs(qGray(calm.pixel(at)) - qGray(told.pixel(at))) > 40 ? 1 : 0;
            }
            QVERIFY2(changed > 150, qPrintable(QString::number(changed)));
        }
    }

    void everyOpponentHasAPortraitWithEveryMood() {
        for (const Character& who : Cast::regulars() + CheatCast::all()) {
            const QSvgRenderer picture(":/portraits/" + who.id + ".svg");
            for (const char* part : {"back", "head", "calm", "blink", "glad", "sad", "startled"}) {
                QVERIFY2(!picture.boundsOnElement(part).isEmpty(), qPrintable(who.id + ' ' + part));
            }
        }
    }
};

MODORI_SUITE(KoiKoiCheatPlayTest)

} // namespace modori::ui

#include "koikoi_cheat_play_test.moc"
