#include "core/hanaawase/game.h"
#include "tests/support/suite.h"
#include "tests/ui/support/card_window.h"
#include "tests/ui/support/held_workers.h"
#include "ui/preferences/settings.h"

#include <QAbstractItemView>
#include <QAction>
#include <QLabel>
#include <QSignalSpy>

#include <numeric>

namespace modori::ui {

class HanaAwasePlayTest : public QObject {
    Q_OBJECT

    using Window = test::CardWindow<hanaawase::View>;

    // The crane has two matches, the curtain one and the deer none. The cup is turned first.
    static Setup opening(const std::string& players = "human,novice,novice") {
        return {
            "hanaawase",
            1,
            {{"players", players},
             {"dealer", "1"},
             {"rounds", "2"},
             {"decks",
              test::deckFrom(
                  "A1 C1 J1 B1 D1 E1 H1  B2 D2 E2 F2 G2 J2 K2  F1 G1 L1 L2 K1 K3 I2  A3 A4 C3 H3 I3 B3  I1 K4 F3")}}};
    }

    static QString textOf(Window& ui, const QString& list, int role) {
        const auto views = ui.window().findChildren<QAbstractItemView*>();
        const QAbstractItemModel* model = (*std::ranges::find(views, list, &QWidget::accessibleName))->model();
        QStringList cells;
        for (int cell = 0; cell < model->rowCount() * model->columnCount(); ++cell) {
            cells << model->index(cell / model->columnCount(), cell % model->columnCount()).data(role).toString();
        }
        return cells.join('|');
    }

    /// Plays a round as the guide says, with the mouse, and returns all that the guide has said.
    static QString followTheGuide(Window& ui) {
        QStringList taught;
        while (QTest::qWaitFor([&] { return !ui.session().computerToMove(); }, 60'000) && ui.seen().table.turn) {
            if (ui.table().isConcealed()) {
                ui.key(Qt::Key_Return);
            }
            const Lesson lesson = ui.table().lesson();
            taught << lesson.text;
            ui.drag(ui.at(idOf(lesson.card.value())), lesson.match ? ui.at(idOf(*lesson.match)) : ui.freeField());
        }
        return taught.join('\n');
    }

private slots:
    void aDraggedCardCapturesInEveryLayoutAndBothComputersAnswer() {
        for (const char* layout : {"tidy", "scattered", "tilted"}) {
            Window ui(opening());
            settings().setValue("koikoi/layout", layout);
            ui.drag(ui.at("C1"), ui.at("C3"));
            QCOMPARE(ui.seen().table.captured[Seat::First], test::cardSet("C1 C3 I1 I3"));
            QTRY_COMPARE(ui.seen().table.turn, Seat::First);
            QCOMPARE(ui.seen().table.handSizes.values, (std::array{6, 6, 6, 0}));
            QVERIFY(textOf(ui, "Progress to each yaku", Qt::AccessibleTextRole)
                        .contains("|Blossom Viewing\nWorth 20\nYou: made, 20 points|"));
        }
    }

    void twoMatchesAreAskedAboutBySignalAndAgainAfterARewind() {
        Window ui(opening());
        QSignalSpy asked(&ui.controller(), &Controller::asked);
        ui.drag(ui.at("A1"), ui.freeField());
        QCOMPARE(asked.last().first().value<Question>().legalMoves, (QStringList{"take A3", "take A4"}));
        ui.click(ui.at("A4"));
        QVERIFY(ui.seen().table.captured[Seat::First].containsAll(test::cardSet("A1 A4")));

        ui.scrubTo(1);
        QCOMPARE(ui.table().tableNotice(), "Which of these two?");
        ui.key(Qt::Key_Right);
        ui.key(Qt::Key_Return);
        QVERIFY(ui.seen().table.captured[Seat::First].containsAll(test::cardSet("A1 A3")));
    }

    void theCurtainHidesEveryHandUntilItsOwnerAsks() {
        Window ui(opening("human,human,novice"));
        ui.clickButton("Show Player 1's Hand");
        ui.drag(ui.at("C1"), ui.at("C3"));

        QVERIFY(!ui.table().poseOf(test::card("A1")) && !ui.table().poseOf(test::card("B2")));
        ui.clickButton("Show Player 2's Hand");
        {
            const test::HeldWorkers held;
            ui.drag(ui.at("B2"), ui.at("B3"));

            // While the computer plays, the screen is still the second person's.
            QVERIFY(ui.session().computerToMove() && !ui.button("Show Player 1's Hand"));
            QVERIFY(!ui.table().poseOf(test::card("A1")) && ui.table().poseOf(test::card("D2")));
        }
        QTRY_VERIFY(ui.button("Show Player 1's Hand"));
        QVERIFY(!ui.table().poseOf(test::card("A1")) && !ui.table().poseOf(test::card("D2")));
        QVERIFY(ui.shows("Player 2, please look away."));
    }

    void theGuidedRoundLeadsThroughEveryKindOfTurnToAWin() {
        Window ui(opening());
        const auto actions = ui.table().actions();
        (*std::ranges::find(actions, "Guided &Round", &QAction::text))->trigger();
        ui.settle();
        const QString taught = followTheGuide(ui);
        for (const char* words : {"same plant match", "an equal share is 88", "you may take only one",
                                  "Nothing in your hand matches", "every other player will pay you"}) {
            QVERIFY2(taught.contains(words), words);
        }
        QVERIFY(ui.shows("You win the match"));
        ui.clickButton("New Match");
        QVERIFY(!ui.button("End Guide"));
    }

    void fourSeatsAreSettledOnScreenAsTheRulesScoreThem() {
        Window ui(Setup{"hanaawase", 5, {{"players", "novice,human,novice,human"}, {"rounds", "2"}}});
        followTheGuide(ui);
        QStringList scores;
        for (const Seat seat : ui.seen().table.seats()) {
            QHash<QString, int> column;
            const QString name = QStringList{"Suzume", "Player 2", "Kaeru", "Player 4"}[static_cast<int>(seat)] + ": ";
            for (const QLabel* cell : ui.window().findChildren<QLabel*>()) {
                if (cell->isVisible() && cell->accessibleDescription().startsWith(name)) {
                    column[cell->accessibleDescription().mid(name.size())] = cell->text().replace(u'−', u'-').toInt();
                }
            }
            const int score = ui.seen().table.points[seat];
            QCOMPARE(column.take("This round"), score);
            QCOMPARE(column["Card points"], cardPointsOf(ui.seen().table.captured[seat]));
            QCOMPARE(std::reduce(column.begin(), column.end()), score);
            scores << QString::number(score).replace(u'-', u'−');
        }
        QVERIFY(textOf(ui, "Score sheet", Qt::DisplayRole).endsWith("Total|" + scores.join('|')));
        ui.clickButton("Next Round");
        QCOMPARE(ui.stat("February"), "2 of 2");
    }

    void aHintGivesItsReasonAndTheGuideItsRules() {
        Window ui(opening());
        ui.clickButton("Hint");
        QTRY_VERIFY_WITH_TIMEOUT(ui.shows("Match the "), 60'000);
        ui.clickButton("Yaku Guide");
        QString words;
        for (const QLabel* label : ui.table().findChild<YakuGuide*>()->findChildren<QLabel*>()) {
            words += label->text();
        }
        QVERIFY(words.contains("Paulownia Row") && words.contains("card points less 88") &&
                words.contains("after 2 rounds"));
    }

    void aScreenReaderFindsEverySeat() {
        const Window ui(opening());
        QStringList groups;
        for (const BoardPart& part : ui.table().parts()) {
            if (part.isGroup) {
                groups << part.name + '/' + part.description;
            }
        }
        QCOMPARE(groups, (QStringList{"Field/", "Captures: You/Dealer, 0 pts, Cards in hand: 7",
                                      "Captures: Suzume/0 pts, Cards in hand: 7",
                                      "Captures: Kaeru/0 pts, Cards in hand: 7", "Your hand/"}));
    }
};

MODORI_SUITE(HanaAwasePlayTest)

} // namespace modori::ui

#include "hanaawase_play_test.moc"
