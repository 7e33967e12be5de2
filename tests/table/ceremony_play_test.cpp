#include "tests/support/suite.h"
#include "tests/ui/support/koikoi_table.h"
#include "tests/ui/support/shown_bill.h"
#include "ui/preferences/settings.h"
#include "ui/shell/game_page.h"

#include <QLabel>
#include <QSignalSpy>
#include <QTest>

namespace modori::ui {

class CeremonyPlayTest : public QObject {
    Q_OBJECT

    static Setup opening(Options options = {}) {
        return test::dealtKoiKoi("A1 C1 J1 B1 D1 E1 F1 G1", "B2 D2 E2 F2 G2 J2 K2 L2", "A3 A4 C3 H3 I3 L3 L4 B3",
                                 "I1 K3", std::move(options));
    }

    static QString brushed(const test::KoiKoiTable& ui) {
        const Ceremony* shown = ui.table().ceremonies().shown();
        return shown == nullptr ? QString() : shown->brushed + ' ' + shown->reading + ' ' + shown->caption;
    }

private slots:
    void aYakuIsUnveiledAndACallStampedAndInputSkipsThem() {
        test::KoiKoiTable ui(opening());
        settings().setValue("motion/speed", 25);
        ui.drag(ui.at("C1"), ui.at("C3"));
        QCOMPARE(brushed(ui), "花見で一杯 Hanami de Ippai Blossom Viewing · 5 points");
        ui.key(Qt::Key_K);
        QCOMPARE(brushed(ui), "こいこい Koi-koi! You play on for more");
        QVERIFY(ui.controller().settleTime() > Milliseconds(1000));
        ui.click(ui.freeField());
        QCOMPARE(brushed(ui), "");
    }

    void scrubbingNeverPlaysOneAndReducedMotionKeepsItStill() {
        test::KoiKoiTable ui(opening());
        settings().setValue("motion/speed", 25);
        ui.drag(ui.at("C1"), ui.at("C3"));
        const QImage still = ui.table().grab().toImage();
        QTest::qWait(60);
        QCOMPARE(ui.table().grab().toImage(), still);

        ui.scrubTo(0);
        ui.scrubTo(1);
        QCOMPARE(brushed(ui), "");
        QVERIFY(ui.table().grab().toImage() != still);
    }

    void pointsCountUpRowByRow() {
        test::KoiKoiTable ui(opening());
        ui.drag(ui.at("C1"), ui.at("C3"));
        settings().setValue("motion/style", "calm");
        settings().setValue("motion/speed", 25);
        ui.key(Qt::Key_S);
        QCOMPARE(test::shownColumn(ui, "You").sum, 0);
        ui.key(Qt::Key_Shift);
        QCOMPARE(test::shownColumn(ui, "You").sum, 5);
    }

    void roundsAreMonthsAndAWonMatchIsAnEvent() {
        test::KoiKoiTable ui(opening({{"month", "12"}, {"rounds", "1"}}));
        QCOMPARE(ui.stat("December"), "1 of 1");
        ui.drag(ui.at("C1"), ui.at("C3"));
        const QSignalSpy said(&ui.table(), &Board::pointedOut);
        ui.key(Qt::Key_S);
        QVERIFY(said.contains(QVariantList{"You win 5 points"}));
        QVERIFY(ui.shows("You win the match") && ui.shows("That was fun."));
        QCOMPARE(ui.window().gamePage()->story().textAt(2), "December won, +5");
    }

    void nobodyRepeatsALineInAMatch() {
        for (const std::string players : {"human,kaeru", "human,adept", "human,tengu"}) {
            test::KoiKoiTable ui(Setup{"koikoi", 1, {{"players", players}}});
            ui.window().setUpdatesEnabled(false);
            const auto* bubble = ui.table().findChild<QLabel*>("talk");
            QStringList lines{bubble->text()};
            connect(&ui.controller(), &Controller::arrived, bubble, [&] { lines << bubble->text(); });
            Random random(1);
            test::playCardsUntil(ui, random, [] { return false; });
            lines.removeAll(QString());
            QCOMPARE(lines.removeDuplicates(), 0);
            QVERIFY(lines.size() > 6);
        }
    }
};

MODORI_SUITE(CeremonyPlayTest)

} // namespace modori::ui

#include "ceremony_play_test.moc"
