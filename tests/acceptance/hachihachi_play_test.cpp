#include "core/hachihachi/game.h"
#include "tests/support/suite.h"
#include "tests/ui/support/card_window.h"
#include "ui/hachihachi/hachihachi_tutor.h"
#include "ui/preferences/settings.h"

#include <QAction>

namespace modori::ui {

class HachiHachiPlayTest : public QObject {
    Q_OBJECT

    using Window = test::CardWindow<hachihachi::View>;

    // Seat 1 has a triplet, and seat 2 an empty hand. The field has the phoenix, the rain man and the crane.
    static Setup showing(const std::string& players) {
        return {
            "hachihachi",
            1,
            {{"players", players},
             {"dealer", "1"},
             {"decks",
              test::deckFrom("B1 B2 B3 C1 D1 E1 F1  A3 C3 D3 E3 F3 G3 H3  G1 H1 I1 J1 A2 C2 D2  L1 K1 A1 I3 J3 J4")}}};
    }

    /// Plays with the mouse as the guide says, until it names no card. Returns all that it has said.
    static QString followTheGuide(Window& ui) {
        QString taught;
        while (QTest::qWaitFor([&] { return !ui.session().computerToMove(); }, 60'000)) {
            const Lesson lesson = ui.table().lesson();
            taught += lesson.text;
            if (!lesson.card) {
                break;
            }
            ui.drag(ui.at(idOf(*lesson.card)), lesson.match ? ui.at(idOf(*lesson.match)) : ui.freeField());
        }
        return taught;
    }

    static QString descriptionOf(Window& ui, const QString& name) {
        const QList<BoardPart> parts = ui.table().parts();
        const auto part = std::ranges::find(parts, name, &BoardPart::name);
        return part == parts.end() ? QString() : part->description;
    }

private slots:
    void theGuidedRoundsBringUpEveryEndingAndARewindAsksAgain() {
        Window ui(Setup{"hachihachi", 1, HachiHachiTutor::practiceRounds()});
        settings().setValue("hachihachi/guided", true);
        const QString taught = followTheGuide(ui);
        for (const char* words : {"dealt a teyaku", "pays ×2", "carried", "over 88", "Diving", "Escape", "only one",
                                  "which ranks higher"}) {
            QVERIFY2(taught.contains(words), words);
        }
        QVERIFY(ui.shows("You: Triplet · Red Hand · Diving · Escape, 6 kan"));
        QVERIFY(ui.table().lesson().text.endsWith("Next: sage and shōbu."));
        ui.clickButton("Next Round");

        QVERIFY(followTheGuide(ui).endsWith("try Sage."));
        const Step asked = ui.session().step();
        ui.clickButton("Sage: Play On");
        followTheGuide(ui);
        ui.clickButton("Shōbu: Stop");
        QCOMPARE(ui.seen().scoreSheet.back().ending, hachihachi::Ending::Shoubu);
        ui.clickButton("Next Round");

        followTheGuide(ui);
        ui.key(Qt::Key_K);
        QVERIFY(followTheGuide(ui).contains("Press Cancel"));
        const Step offered = ui.session().step();
        const int before = ui.seen().table.points[Seat::First];
        ui.key(Qt::Key_C);
        QVERIFY(ui.table().lesson().text.contains("You know enough"));
        const QString cancel = QStringLiteral("Cancel\n+%1").arg(ui.seen().table.points[Seat::First] - before);

        // What the guide says during each of the other rounds, and what it says of the ending.
        for (const auto& [during, after] : {std::pair("play your last card", "the cards run out"),
                                            {"is All Eights", "All Eights:"},
                                            {"try Sage", "a lone caller"},
                                            {"16 are Plain Sixteen", "Plain Sixteen:"},
                                            {"168 are Double Eights, for", "Double Eights:"}}) {
            QVERIFY2(!ui.table().lesson().text.contains("rewind"), qPrintable(ui.table().lesson().text));
            ui.clickButton("Next Round");
            QString said = followTheGuide(ui);
            if (said.endsWith("try Sage.")) {
                ui.key(Qt::Key_K);
                said += followTheGuide(ui);
            }
            QVERIFY2(said.contains(during) && ui.table().lesson().text.contains(after), qPrintable(said));
        }
        QVERIFY(ui.shows("You win the match") && ui.table().lesson().text.endsWith("the last guided round."));

        ui.controller().seek(offered);
        ui.settle();
        QVERIFY(ui.button(cancel));
        ui.drag(ui.at(idOf(*ui.seen().table.hand.begin())), ui.freeField());
        followTheGuide(ui);
        QVERIFY(ui.table().lesson().text.endsWith("To see a cancelled sage, rewind this round and follow the guide."));
        ui.window().resize(800, 600);
        ui.settle();
        const auto* talk = ui.table().findChild<TalkBubble*>();
        QVERIFY(talk->isVisible() && !talk->geometry().intersects(ui.table().findChild<LessonStrip*>()->geometry()));
        ui.controller().seek(asked);
        ui.settle();
        QVERIFY(ui.shows("Sage or shōbu?") && !ui.button(cancel));
        ui.clickButton("Shōbu: Stop");
        QVERIFY(ui.shows("You win the round"));
    }

    void shownCardsLieWhollyInSightAndClearOfWordsInEveryLayout() {
        Window ui(showing("human,novice,novice"));
        ui.window().resize(800, 600);
        for (const char* name : {"tidy", "scattered", "tilted"}) {
            settings().setValue("koikoi/layout", name);
            ui.settle();
            const TableLayout& layout = ui.table().tableLayout();
            const hanafuda::CardSet shown = ui.seen().table.shown[Seat::Second];
            for (const hanafuda::Card card : shown) {
                const QRectF place = ui.table().poseOf(card).value().outline().boundingRect();
                QVERIFY(QRectF(ui.table().rect()).contains(place) && place.width() >= 22);
                QVERIFY(!place.intersects(TablePainter::noticeArea(layout)));
            }
            for (const Sprite& sprite : ui.table().sprites()) {
                QVERIFY(!sprite.pose.outline().intersects(layout.sign()));
            }
        }
        QCOMPARE(descriptionOf(ui, "Multiplier"), "×4 then ×4 ×2");
        QCOMPARE(descriptionOf(ui, "Shown: Suzume"), "Empty Hand, 4 kan");
    }

    void theCurtainLeavesOnlyShownCardsOpen() {
        const Window ui(showing("human,human,novice"));
        QVERIFY(ui.table().poseOf(test::card("B1")) && ui.table().poseOf(test::card("A3")));
        QVERIFY(!ui.table().poseOf(test::card("C1")) && !ui.table().poseOf(test::card("G1")));
    }
};

MODORI_SUITE(HachiHachiPlayTest)

} // namespace modori::ui

#include "hachihachi_play_test.moc"
