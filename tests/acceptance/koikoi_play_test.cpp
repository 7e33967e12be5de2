#include "tests/support/suite.h"
#include "tests/ui/support/koikoi_table.h"
#include "ui/preferences/settings.h"

namespace modori::ui {

class KoiKoiPlayTest : public QObject {
    Q_OBJECT

    using CardSet = koikoi::CardSet;

    // The curtain has one match and the crane two; the deer has none.
    static Setup opening(std::string_view stock = "K4 K3", Options options = {}) {
        return test::dealtKoiKoi("A1 C1 J1 B1 D1 E1 F1 G1", "B2 D2 E2 F2 G2 J2 K2 L2", "A3 A4 C3 H3 I3 L3 L4 B3", stock,
                                 std::move(options));
    }

    static CardSet cards(std::string_view ids) {
        CardSet set;
        for (const std::string_view id : text::words(ids)) {
            set.insert(test::card(id));
        }
        return set;
    }

private slots:
    void aCardDraggedOntoItsMatchIsCapturedAndTheComputerAnswers() {
        test::KoiKoiTable ui(opening());
        ui.press(ui.at("C1"));
        ui.moveTo(ui.freeField());
        QCOMPARE(ui.table().litCards(), cards("C3"));
        ui.release(ui.at("C3"));
        QCOMPARE(ui.seen().table.captured[Seat::First], cards("C1 C3"));
        QVERIFY(ui.at("C1").y() > ui.table().tableLayout().field().boundingRect().bottom());
        QTRY_COMPARE(ui.seen().table.turn, Seat::First);
        QCOMPARE(ui.seen().opponentHand, 7);
    }

    void aCardWithoutAMatchIsLaidOnTheField() {
        test::KoiKoiTable ui(opening());
        ui.drag(ui.at("J1"), ui.freeField());
        ui.scrubTo(1); // The computer may have answered already.
        QVERIFY(ui.seen().table.field.containsAll(cards("J1 K4")));
    }

    void aDropOnAnotherMonthGoesBackWithTheReason() {
        test::KoiKoiTable ui(opening());
        const QPointF home = ui.at("J1");
        ui.drag(home, ui.at("H3"));
        QVERIFY(ui.shows("That is pampas grass, and yours is maple."));
        QCOMPARE(ui.at("J1"), home);
        QCOMPARE(ui.session().steps(), 0U);
    }

    void droppingOnOneOfTwoMatchesAnswersTheQuestion() {
        test::KoiKoiTable ui(opening());
        ui.drag(ui.at("A1"), ui.at("A4"));
        QCOMPARE(ui.seen().table.captured[Seat::First], cards("A1 A4"));
    }

    void theTwoCardQuestionIsASignalAndIsAskedAgainAfterARewind() {
        test::KoiKoiTable ui(opening());
        std::vector<std::string_view> asked;
        connect(&ui.controller(), &Controller::asked, &ui.table(),
                [&](const Question& question) { asked.push_back(question.prompt.kind); });
        ui.drag(ui.at("A1"), ui.freeField());
        QCOMPARE(asked, std::vector{koikoi::prompts::chooseMatch});
        QCOMPARE(ui.table().tableNotice(), "Which of these two?");
        QCOMPARE(ui.table().litCards(), cards("A3 A4"));

        ui.undo();
        QCOMPARE(ui.table().tableNotice(), "");
        QVERIFY(ui.seen().hand.contains(test::card("A1")));
        ui.key(Qt::Key_Y, Qt::ControlModifier);
        ui.click(ui.at("A3"));
        QCOMPARE(ui.seen().table.captured[Seat::First], cards("A1 A3"));

        ui.scrubTo(1);
        QCOMPARE(asked.back(), koikoi::prompts::chooseMatch);
        ui.drag(ui.at("A1"), ui.at("A4"));
        QCOMPARE(ui.seen().table.captured[Seat::First], cards("A1 A4"));
    }

    void koiKoiOrStopIsAnsweredOnTheTable() {
        test::KoiKoiTable ui(opening("I1 K3"));
        ui.drag(ui.at("C1"), ui.at("C3"));
        QVERIFY(ui.shows("Koi-koi or stop?"));
        QVERIFY(ui.shows("Stopping scores"));
        ui.clickButton("Koi-Koi!");
        QCOMPARE(ui.seen().table.calls[Seat::First], 1);

        ui.undo();
        ui.clickButton("Stop");
        QVERIFY(ui.shows("You win 5 points"));
        QCOMPARE(ui.stat("You"), "5");
        ui.clickButton("Next Round");
        QCOMPARE(ui.stat("February"), "2 of 12");
    }

    void rewindingDuringADragDropsIt() {
        test::KoiKoiTable ui(opening());
        ui.drag(ui.at("C1"), ui.at("C3"));
        QTRY_COMPARE(ui.seen().table.turn, Seat::First);
        const Step steps = ui.session().steps();
        ui.press(ui.at("J1"));
        ui.moveTo(ui.freeField());
        ui.undo();
        ui.release(ui.freeField());
        QCOMPARE(ui.session().step(), 0U);
        QCOMPARE(ui.session().steps(), steps);
        QCOMPARE(ui.at("J1").y(), ui.at("C1").y());
    }

    void theComputerWaitsInThePastAndSaysSo() {
        test::KoiKoiTable ui(opening());
        ui.drag(ui.at("C1"), ui.at("C3"));
        QTRY_COMPARE(ui.seen().table.turn, Seat::First);
        ui.scrubTo(1);
        QCOMPARE(ui.table().tableNotice(), "Suzume waits while you are in the past");
        ui.click(ui.at("J1"));
        QVERIFY(ui.shows("It is the computer's turn"));
        QCOMPARE(ui.session().step(), 1U);
    }

    void theMoveIsMadeBeforeItIsAnimatedAndInputFinishesTheAnimation() {
        test::KoiKoiTable ui(opening("I1 K3"));
        settings().setValue("motion/style", "lively");
        settings().setValue("motion/speed", 100);
        ui.drag(ui.at("C1"), ui.at("C3"));
        QCOMPARE(ui.session().steps(), 1U);
        QVERIFY(ui.table().settleTime() > Milliseconds(0));
        QVERIFY(!ui.shows("Koi-koi or stop?"));
        ui.key(Qt::Key_Return);
        QVERIFY(ui.shows("Koi-koi or stop?"));
    }

    void clicksAndKeysPlayAWholeMatch() {
        test::KoiKoiTable ui(opening("K4", {{"rounds", "3"}}));
        ui.click(ui.at("C1"));
        ui.click(ui.at("C3"));
        QCOMPARE(ui.seen().table.captured[Seat::First], cards("C1 C3"));
        for (int turn = 0; turn < 200 && ui.session().prompt(); ++turn) {
            QTRY_VERIFY(!ui.session().computerToMove());
            if (ui.session().prompt()) {
                ui.key(Qt::Key_Right);
                ui.key(Qt::Key_Return);
            }
        }
        QVERIFY(ui.shows("the match") || ui.shows("The match"));
        QVERIFY(ui.button("New Match"));
    }
};

MODORI_SUITE(KoiKoiPlayTest)

} // namespace modori::ui

#include "koikoi_play_test.moc"
