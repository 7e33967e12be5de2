#include "core/gostop/game.h"
#include "tests/support/suite.h"
#include "tests/ui/support/card_window.h"
#include "tests/ui/support/shown_bill.h"
#include "ui/hanafuda/cards/card_deck.h"
#include "ui/preferences/settings.h"

#include <QAction>
#include <QLabel>
#include <QSignalSpy>

namespace modori::ui {

using hanafuda::Card;

class GoStopPlayTest : public QObject {
    Q_OBJECT

    using Window = test::CardWindow<gostop::View>;

    // The pines can bomb, the plums shake, and the willows are a pile. The moon makes a ppeok.
    static Setup opening() {
        return {"gostop",
                1,
                {{"players", "human,human"},
                 {"dealer", "1"},
                 {"jokers", "0"},
                 {"decks",
                  test::deckFrom(
                      "A1 A2 A3 B1 B2 B3 K1 H1 C1 D1  E1 E2 F1 F2 G1 G2 I1 I2 J1 J2  A4 K2 K3 K4 H3 L1 E3 F3  H4")}}};
    }

    static QPointF centreOf(Window& ui, Card card) { return ui.table().poseOf(card).value().centre(); }

    /// Plays a round as the guide says, with the mouse.
    static void followTheGuide(Window& ui) {
        while (QTest::qWaitFor([&] { return !ui.session().computerToMove(); }, 60'000) && ui.seen().table.turn) {
            const Lesson lesson = ui.table().lesson();
            if (lesson.card) {
                ui.drag(centreOf(ui, *lesson.card), lesson.match ? centreOf(ui, *lesson.match) : ui.freeField());
            }
            for (const QString answer : {"Shake", "Bomb", "Go", "Stop", "Chongtong"}) {
                if (lesson.text.contains(answer == "Chongtong" ? "chongtong" : ' ' + answer) &&
                    ui.button(answer + '!') != nullptr) {
                    ui.clickButton(answer + '!');
                }
            }
        }
    }

private slots:
    void theGuidedRoundsBringUpEveryEventAndEachQuestionComesBackAfterARewind() {
        Window ui(opening());
        const auto actions = ui.table().actions();
        (*std::ranges::find(actions, "Guided &Round", &QAction::text))->trigger();
        ui.settle();
        std::set<gostop::Feat> feats;
        std::map<QString, Step> askedAt;
        const QObject watcher;
        connect(&ui.controller(), &Controller::frameChanged, &watcher, [&](const Frame& frame) {
            const auto* events = std::any_cast<gostop::Events>(&frame.events);
            if (events != nullptr && events->movement.mover == Seat::First) {
                feats.insert(events->feats.begin(), events->feats.end());
                const bool waits = std::any_cast<gostop::View>(frame.view).table.pending.has_value();
                askedAt.try_emplace(waits ? "take" : QString::fromStdString(gostop::Game::format({events->action})),
                                    frame.step - (waits ? 0 : 1));
            }
        });
        followTheGuide(ui);
        using enum gostop::Feat;
        QVERIFY(feats == (std::set{Shake, Bomb, Joker, Ppeok, Jjok, Ttadak, OwnPile, Sseul}) &&
                askedAt.contains("blank"));
        QCOMPARE(ui.seen().table.points[Seat::First], 256);
        ui.clickButton("Next Round");
        QVERIFY(ui.table().lesson().text.contains("paid 7 points at once"));
        followTheGuide(ui);
        QVERIFY(feats.contains(Pile) && ui.shows("Opening ttadak") && ui.shows("Go-bak: called go"));
        QVERIFY(ui.seen().open.winner() == Seat::Second && ui.table().lesson().text.endsWith("Next: a nagari."));
        QVERIFY(ui.table().lesson().text.startsWith("That is go-bak"));
        const Step lost = ui.session().step();
        const int kept = ui.seen().table.points[Seat::First];
        ui.clickButton("Next Round");
        QVERIFY(ui.shows("The next round counts ×2.") && ui.table().lesson().text.startsWith("Nagari"));
        ui.clickButton("Next Round");
        followTheGuide(ui);
        QCOMPARE(ui.seen().table.points[Seat::First], kept + 20);
        ui.clickButton("Next Round");
        followTheGuide(ui);
        QCOMPARE(ui.seen().open.ending, gostop::Ending::ThirdPpeok);
        QCOMPARE(ui.seen().table.points[Seat::First], kept + 20 + 7 + 14 + 21 + 7);
        QVERIFY(ui.table().lesson().text.endsWith("the last guided round."));
        ui.controller().seek(askedAt.at("chongtong"));
        QVERIFY(ui.button("Chongtong!") && ui.shows("win 20 from each opponent"));

        // A stop in place of the losing go gives the later deals to the wrong seats.
        ui.controller().seek(lost);
        while (!ui.seen().open.asksGo || ui.seen().table.turn != Seat::First) {
            ui.undo();
        }
        ui.clickButton("Stop!");
        QVERIFY(ui.table().lesson().text.endsWith("The next deal depends on it."));
        ui.window().resize(800, 600);
        ui.settle();
        const auto* words = ui.table().findChild<LessonStrip*>()->findChild<QLabel*>();
        QVERIFY(words->heightForWidth(words->width()) <= words->height());
        ui.clickButton("Next Round");
        QVERIFY(ui.table().lesson().text.endsWith("rewind to the round before."));

        ui.controller().seek(askedAt.at("take"));
        QCOMPARE(ui.table().tableNotice(), "Which of these two?");
        ui.controller().seek(askedAt.at("stop"));
        QCOMPARE(test::shownColumn(ui, {}).added, 256);
        QCOMPARE(test::shownColumn(ui, {}).sum, 256);
        QVERIFY(ui.shows("Go-bak"));
        ui.key(Qt::Key_G);
        QCOMPARE(ui.seen().open.players[Seat::First].calls, 2);
        // Each step back undoes a turn's motion, however many cards it had.
        while (ui.session().step() > 0) {
            ui.undo();
        }
        QCOMPARE(ui.table().sprites().size(), 51U);
    }

    void aCardThatCouldBombIsAskedAboutBySignalWithoutAMove() {
        for (const char* layout : {"tidy", "scattered", "tilted"}) {
            Window ui(opening());
            settings().setValue("koikoi/layout", layout);
            ui.clickButton("Show Player 1's Hand");
            const QSignalSpy banners(&ui.table(), &Board::bannerChanged);
            ui.drag(ui.at("A2"), ui.at("A4"));
            QVERIFY(!banners.isEmpty() && ui.shows("Bomb?") && ui.session().step() == 0);
            ui.clickButton("Put It Back");
            QVERIFY(!ui.table().hasBanner());
            ui.drag(ui.at("A2"), ui.at("A4"));
            ui.clickButton("Just Play It");
            QVERIFY(ui.seen().table.captured[Seat::First].containsAll(test::cardSet("A2 A4")));
            QCOMPARE(ui.seen().table.blanks[Seat::First], 0);
        }
    }

    void theKeysShakeAndTheOtherSeatSeesTheCards() {
        Window ui(opening());
        ui.key(Qt::Key_Return);
        for (const Qt::Key key :
             {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, Qt::Key_Return}) {
            ui.key(key);
        }
        QCOMPARE(ui.seen().table.shown[Seat::First], test::cardSet("B2 B3"));
        QVERIFY(ui.table().poseOf(test::card("B2")) && !ui.table().poseOf(test::card("A1")));
    }

    void aPileLiesInOnePlaceAndTheWillowIsDecember() {
        Window ui(opening());
        ui.clickButton("Show Player 1's Hand");
        const QList<BoardPart> parts = ui.table().parts();
        QCOMPARE(std::ranges::count(parts, "December, rain man", &BoardPart::name), 1);
        QVERIFY(ui.table().poseOf(test::card("K2"))->contains(ui.at("K3")));
        ui.drag(ui.at("K1"), ui.at("K3"));
        QVERIFY(ui.seen().table.captured[Seat::First].containsAll(test::cardSet("K1 K2 K3 K4")));
    }

    void aDeckWithoutJokersShowsModorisOwn() {
        const QTemporaryDir folder;
        QImage red(5, 8, QImage::Format_RGB32);
        red.fill(Qt::red);
        for (const Card card : hanafuda::CardSet::all() | hanafuda::CardSet{hanafuda::cards::tripleJoker}) {
            QVERIFY(red.save(folder.filePath(QString::fromStdString(idOf(card)) + ".png")));
        }
        const CardDeck deck = CardDeck::fromFolder(folder.path());
        const Card lacking = *hanafuda::cards::jokers.begin();
        QCOMPARE(deck.render(hanafuda::cards::tripleJoker, {50, 80}).pixelColor(25, 40), QColor(Qt::red));
        QCOMPARE(deck.render(lacking, {50, 80}), CardDeck().render(lacking, {50, 80}));
    }
};

MODORI_SUITE(GoStopPlayTest)

} // namespace modori::ui

#include "gostop_play_test.moc"
