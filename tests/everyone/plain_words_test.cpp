#include "tests/support/suite.h"
#include "tests/ui/support/life_window.h"
#include "ui/board/board_picture.h"
#include "ui/preferences/settings.h"
#include "ui/registry.h"
#include "ui/timeline/timeline_slider.h"

namespace modori::ui {

class PlainWordsTest : public QObject {
    Q_OBJECT

    static void play(test::TestWindow& ui, const QStringList& moves) {
        for (const QString& move : moves) {
            ui.controller().play(move);
        }
    }

private slots:
    void thePastIsNamedAndShiftsNothing() {
        test::TestWindow ui({"hanoi", 1, {}});
        play(ui, {"1>3", "1>2", "3>2"});
        QApplication::processEvents();
        QVERIFY(ui.button("Back to Now") == nullptr);
        const std::pair before(ui.slider().geometry(), ui.board().geometry());
        ui.scrubTo(1);
        QApplication::processEvents();
        QCOMPARE(ui.button("Back to Now")->accessibleDescription(), "In the past, 2 moves back");
        QVERIFY(before == std::pair(ui.slider().geometry(), ui.board().geometry()));
        ui.clickButton("Back to Now");
        QCOMPARE(ui.session().step(), 3U);
        QVERIFY(ui.button("Back to Now") == nullptr);
    }

    void lifeCountsGenerationsButNotEdits() {
        test::LifeWindow ui;
        for (const char* move : {"run 5", "set 1 1", "run 7"}) {
            ui.controller().play(move);
            QTRY_VERIFY(!ui.controller().computing());
        }
        ui.controller().seek(2);
        QCOMPARE(ui.button("Back to Now")->accessibleDescription(), "In the past, 10 generations back");
    }

    void chaptersFollowTheActiveLine() {
        test::TestWindow ui({"hanoi", 1, {}});
        GameModule module = moduleOf("hanoi");
        module.chapterOf = [scoring = ui.session().rules().scoring()](const std::any& view) {
            return QString(scoring->gauge(view) > 5 ? "Far" : "Near");
        };
        Story story(Spectator(ui.session()), ui.controller().simulator(), ui.window().gamePage()->reviewer(), module);
        connect(&ui.controller(), &Controller::treeChanged, &story, &Story::catchUp);
        play(ui, {"1>3", "1>2", "3>2"});
        QCOMPARE(story.chapters().size(), 2U);
        QCOMPARE(story.chapters().back().first, 2U);
        QCOMPARE(story.chapters().back().name, "Near");
        ui.controller().seek(0);
        play(ui, {"1>2"});
        QCOMPARE(story.chapters().size(), 1U);
    }

    void escapePutsARemarkAside() {
        test::TestWindow ui({"hanoi", 1, {}});
        play(ui, {"2>1"});
        QVERIFY(ui.shows("has no disc"));
        ui.key(Qt::Key_Escape);
        QVERIFY(!ui.shows("has no disc"));
    }

    void newGameStartsFromTheOpenGame() {
        test::TestWindow ui({"hanoi", 1, {}});
        play(ui, {"1>3", "1>2", "3>2", "1>3", "2>1", "2>3", "1>3"});
        QTRY_VERIFY(ui.button("Next: 4 Discs") != nullptr);
        ui.clickButton("Next: 4 Discs");
        ui.key(Qt::Key_N, Qt::ControlModifier);
        ui.clickButton("Start");
        QCOMPARE(ui.stat("Fewest possible"), "15");
    }

    void figuresReadPlainly() {
        QCOMPARE(inOneLine({{"Player 1", "0"}, {"Aki", "3"}}), "Player 1: 0  ·  Aki: 3");
        const TimelineGraph graph{"Lead", {{0, 0}, {1, -26}}};
        QCOMPARE(graph.caption(QFontMetrics(QFont()), 1000, QLocale::c()), "Lead (lowest −26, highest 0)");
    }

    void japaneseKeepsAFigureWithItsUnit() {
        test::TestWindow ui;
        settings().setValue("language", "ja");
        QTRY_COMPARE(QCoreApplication::translate("core", "Disc %1 to peg %2").arg(1).arg(3),
                     "円盤\u20601を棒\u20603へ");
        QCOMPARE(QCoreApplication::translate("CoachWords", "Step %L1").arg(12), "12\u2060手目");
        settings().setValue("language", "en");
        QTRY_COMPARE(QCoreApplication::translate("CoachWords", "Step %L1"), "Step %L1");
    }
};

MODORI_SUITE(PlainWordsTest)

} // namespace modori::ui

#include "plain_words_test.moc"
