#include "tests/support/suite.h"
#include "tests/ui/support/koikoi_table.h"
#include "ui/hanafuda/panels/yaku_guide.h"
#include "ui/preferences/settings.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QLabel>
#include <QMenu>
#include <QToolTip>

namespace modori::ui {

/// What the table does beyond taking moves: layouts, teaching, scores and the curtain.
class KoiKoiTableTest : public QObject {
    Q_OBJECT

    // Playing the curtain turns up the cup. The second hand holds the butterflies and the boar.
    static Setup opening(Options options = {}) {
        return test::dealtKoiKoi("A1 C1 J1 B1 D1 E1 F2 G2", "B2 D2 E2 F1 G1 J2 K2 L2", "A3 A4 C3 H3 I3 F3 G3 L4",
                                 "I1 K3 K4 G4", std::move(options));
    }

    static void trigger(const test::KoiKoiTable& ui, const QString& text) {
        const auto actions = ui.table().findChildren<QAction*>();
        const auto found =
            std::ranges::find(actions, text, [](const QAction* action) { return action->text().remove('&'); });
        QVERIFY2(found != actions.end(), qPrintable(text));
        (*found)->trigger();
    }

    static QAbstractItemModel* modelOf(test::KoiKoiTable& ui, const QString& name) {
        const auto views = ui.window().findChildren<QAbstractItemView*>();
        return (*std::ranges::find(views, name, &QWidget::accessibleName))->model();
    }

    static QString allText(const QAbstractItemModel* model, int role) {
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row) {
            for (int column = 0; column < model->columnCount(); ++column) {
                cells << model->index(row, column).data(role).toString();
            }
        }
        return cells.join('|');
    }

    static bool showsAnyOf(const test::KoiKoiTable& ui, std::string_view ids) {
        return std::ranges::any_of(text::words(ids),
                                   [&](std::string_view id) { return ui.table().poseOf(test::card(id)).has_value(); });
    }

private slots:
    void draggingWorksInEveryLayoutAndTheyChangeInMidGame() {
        test::KoiKoiTable ui(opening());
        QList<QPointF> places;
        for (const char* layout : {"Scattered", "Tilted", "Tidy Rows"}) {
            trigger(ui, layout);
            QVERIFY(!places.contains(ui.at("A4")));
            places << ui.at("A4");
            ui.drag(ui.at("A1"), ui.at("A4"));
            QVERIFY2(ui.seen().table.captured[Seat::First].contains(test::card("A4")), layout);
            ui.scrubTo(0);
        }
    }

    void pointingAtACardLightsItsMatchesAndNamesIt() {
        test::KoiKoiTable ui(opening());
        ui.moveTo(ui.at("A1"));
        QCOMPARE(ui.table().litCards(), (koikoi::CardSet{test::card("A3"), test::card("A4")}));
        ui.moveTo(ui.at("C3"));
        QCOMPARE(ui.table().litCards(), koikoi::CardSet{test::card("C1")});

        QHelpEvent help(QEvent::ToolTip, ui.at("A1").toPoint(), {});
        QApplication::sendEvent(&ui.table(), &help);
        QVERIFY(QToolTip::text().contains("January, crane"));
        QVERIFY(QToolTip::text().contains("松に鶴  matsu ni tsuru"));
    }

    void badgesCanBeTurnedOff() {
        test::KoiKoiTable ui(opening());
        const QImage with = ui.table().grab().toImage();
        trigger(ui, "Month and Kind Badges");
        QVERIFY(ui.table().grab().toImage() != with);
        trigger(ui, "Month and Kind Badges");
        QCOMPARE(ui.table().grab().toImage(), with);
    }

    void thePanelTheQuestionAndTheScoreFollowTheRound() {
        test::KoiKoiTable ui(test::dealtKoiKoi("A1 C1 J1 B1 D1 E1 F2 G2", "B2 D2 E2 F1 G1 J2 K2 L2",
                                               "A3 A4 C3 H3 I3 F3 G3 L4", "K3 K4 G4 I1",
                                               {{"players", "human,human"}, {"dealer", "2"}, {"rules", "stakes"}}));
        const QAbstractItemModel* progress = modelOf(ui, "Progress to each yaku");
        const QAbstractItemModelTester progressTester(modelOf(ui, "Progress to each yaku"));
        const QAbstractItemModelTester sheetTester(modelOf(ui, "Score sheet"));
        for (const char* move : {"play F1", "play B1", "play G1", "play C1"}) {
            ui.controller().play(move);
        }
        ui.clickButton("Show Player 1's Hand");
        QVERIFY(allText(progress, Qt::AccessibleTextRole)
                    .contains("Boar, Deer, Butterflies\nWorth 5\nPlayer 2: 2 of 3, needs the deer"));
        QVERIFY(ui.shows("Blossom Viewing"));
        QVERIFY(ui.shows("Stopping scores"));
        QVERIFY(ui.shows("Player 2 is close to Boar, Deer, Butterflies: 2 of 3, needs the deer, which you hold."));

        ui.clickButton("Stop");
        QVERIFY(ui.shows("Player 1 wins 1 point"));
        QCOMPARE(allText(modelOf(ui, "Score sheet"), Qt::DisplayRole), "Start|30|30|Jan|+1|−1|Total|31|29");
        ui.scrubTo(0);
        QCOMPARE(allText(modelOf(ui, "Score sheet"), Qt::DisplayRole), "Start|30|30|Total|30|30");
    }

    void theGuideShowsTheRulesInForce() {
        for (const bool stakes : {false, true}) {
            test::KoiKoiTable ui(opening(stakes ? Options{{"rules", "stakes"}, {"viewing", "off"}} : Options()));
            ui.clickButton("Yaku Guide");
            QString words;
            for (const QLabel* label : ui.table().findChild<YakuGuide*>()->findChildren<QLabel*>()) {
                words += label->text();
            }
            QCOMPARE(words.contains("Moon Viewing"), !stakes);
            QCOMPARE(words.contains("7 or more are doubled"), !stakes);
            QCOMPARE(words.contains("on top of"), stakes);
            QCOMPARE(words.contains("the loser pays"), stakes);
        }
    }

    void theGuidedRoundLeadsThroughEveryKindOfTurn() {
        test::KoiKoiTable ui(opening());
        QVERIFY(ui.shows("Each month has its plant"));
        ui.clickButton("End Guide");
        QVERIFY(!ui.shows("Each month has its plant"));
        trigger(ui, "Guided Round");

        QStringList taught;
        while (ui.seen().table.phase != koikoi::Phase::KoiKoi && ui.session().prompt()) {
            const Lesson lesson = ui.table().lesson();
            taught << lesson.text;
            ui.drag(ui.at(idOf(lesson.card.value())), lesson.match ? ui.at(idOf(*lesson.match)) : ui.freeField());
            QTRY_VERIFY(!ui.session().computerToMove());
        }
        for (const char* words :
             {"same plant match", "called yaku", "you may take only one", "Nothing in your hand matches"}) {
            QVERIFY2(taught.join(' ').contains(words), words);
        }
        QVERIFY(ui.shows("You have made a yaku!"));
        ui.clickButton("Stop");
        ui.clickButton("On with the Journey");
        ui.clickButton("Play");
        QVERIFY(!ui.button("End Guide"));
    }

    void aCurtainFallsBetweenTurnsAndScrubbingDoesNotLiftIt() {
        constexpr std::string_view firstHand = "A1 C1 B1 D1 E1 F2 G2";
        constexpr std::string_view secondHand = "B2 D2 E2 F1 G1 J2 K2 L2";
        test::KoiKoiTable ui(opening({{"players", "human,human"}}));
        QVERIFY(!showsAnyOf(ui, firstHand));
        ui.clickButton("Show Player 1's Hand");
        ui.drag(ui.at("J1"), ui.freeField());
        QVERIFY(!showsAnyOf(ui, firstHand) && !showsAnyOf(ui, secondHand));

        ui.scrubTo(0);
        QVERIFY(!showsAnyOf(ui, firstHand));
        ui.scrubTo(1);
        ui.clickButton("Hint");
        QTRY_VERIFY(ui.shows("Show your hand first."));
        ui.key(Qt::Key_Right);
        QVERIFY(!showsAnyOf(ui, secondHand));
        QVERIFY(!ui.table().lesson().card);

        ui.clickButton("Show Player 2's Hand");
        QVERIFY(showsAnyOf(ui, secondHand));
        ui.undo();
        QVERIFY(!showsAnyOf(ui, firstHand) && !showsAnyOf(ui, secondHand));
    }
};

MODORI_SUITE(KoiKoiTableTest)

} // namespace modori::ui

#include "koikoi_table_test.moc"
