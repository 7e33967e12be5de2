#include "core/formats/record_book.h"
#include "core/registry.h"
#include "tests/support/suite.h"
#include "tests/ui/support/koikoi_table.h"
#include "tests/ui/support/shell_gestures.h"
#include "ui/look/gallery.h"
#include "ui/look/widgets.h"
#include "ui/preferences/settings.h"
#include "ui/registry.h"
#include "ui/shell/game_page.h"

#include <QAction>
#include <QLineEdit>
#include <QTest>

namespace modori::ui {

class JourneyPlayTest : public QObject {
    Q_OBJECT

    static Gallery& gallery(test::TestWindow& ui, const QString& name) {
        const auto all = ui.window().findChildren<Gallery*>();
        return **std::ranges::find_if(
            all, [&](const Gallery* one) { return one->isVisible() && one->accessibleName() == name; });
    }

    static void click(Gallery& gallery, const QString& title) {
        const QAbstractItemModel* model = gallery.model();
        QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {},
                          gallery.visualRect(model->match(model->index(0, 0), Qt::DisplayRole, title).at(0)).center());
    }

    static void winTheGuidedRound(test::KoiKoiTable& ui) {
        ui.clickButton("Play", test::tileOf(ui, "koikoi"));
        while (ui.seen().table.phase != koikoi::Phase::KoiKoi) {
            const Lesson lesson = ui.table().lesson();
            ui.drag(ui.at(idOf(lesson.card.value())), lesson.match ? ui.at(idOf(*lesson.match)) : ui.freeField());
            QTRY_VERIFY(!ui.session().computerToMove());
        }
        ui.clickButton("Stop");
    }

private slots:
    void aFirstPlayIsTheGuidedRoundAndLeadsIntoTheJourney() {
        test::KoiKoiTable ui;
        winTheGuidedRound(ui);
        ui.clickButton("On with the Journey");
        QTRY_COMPARE(gallery(ui, "Stages").current(), 1);
        QCOMPARE(gallery(ui, "Stages").itemAt(0).sign, "★");

        click(gallery(ui, "Stages"), "March");
        QVERIFY(ui.shows("Win February first.") && !ui.button("Play")->isEnabled());
        click(gallery(ui, "Prizes"), "Wave back");
        QVERIFY(!settings().value("koikoi/back").isValid());

        click(gallery(ui, "Stages"), "February");
        ui.clickButton("Play");
        QCOMPARE(ui.stat("February"), "1 of 3");
        QCOMPARE(ui.stat("Kaeru"), "0");
        QVERIFY(ui.seen().rules.viewing == 0 && ui.shows("The sake cup makes no yaku"));

        const QString path = ui.window().gamePage()->path();
        ui.window().showHome();
        ui.clickButton("Journey");
        QTRY_VERIFY(ui.button("Continue"));
        ui.clickButton("Continue");
        QCOMPARE(ui.window().gamePage()->path(), path);
    }

    void aPrizeThatIsWonChangesTheTable() {
        const QTemporaryDir folder;
        const Journey& journey = moduleOf("koikoi").journey.value();
        RecordBook book({}, findGame);
        QFile records(folder.filePath("records.jsonl"));
        QVERIFY(records.open(QIODevice::WriteOnly));
        for (qsizetype stage = 0; stage < journey.stages.size(); ++stage) {
            const std::set aids{stage < 3 ? Aid::Rewind : Aid::Demo};
            records.write(book.add({{"koikoi", static_cast<Seed>(stage), journey.stages[stage].options},
                                    {5, Standing::Verdict::Won},
                                    aids})
                              .c_str());
        }
        records.close();

        test::KoiKoiTable ui(folder.path());
        ui.window().startGame({"koikoi", 1, {{"dealer", "1"}}});
        ui.table().ceremonies().clear();
        const auto colourOfMat = [&ui] { return ui.table().grab().toImage().pixelColor(ui.freeField().toPoint()); };
        QVERIFY(colourOfMat().green() > colourOfMat().red());
        const auto actions = ui.window().findChildren<QAction*>();
        (*std::ranges::find(actions, "Journey", &QAction::iconText))->trigger();
        QTRY_COMPARE(gallery(ui, "Stages").current(), 3);
        click(gallery(ui, "Prizes"), "Cedar mat");
        ui.key(Qt::Key_Escape);
        QVERIFY(colourOfMat().red() > colourOfMat().green());
    }

    void theAlbumCountsAYakuOnceAndOpensItsMomentOnALineThatWasLeft() {
        test::KoiKoiTable ui;
        winTheGuidedRound(ui);
        const Place moment = ui.session().history().placeAt(ui.session().step() - 1);
        const QString yaku = translated(nameOf(ui.seen().yaku[Seat::First].front().kind));
        const std::string move(ui.session().history().move(moment.node));
        ui.scrubTo(moment.step - 1);
        ui.controller().play(QString::fromStdString(move));
        ui.scrubTo(0);
        ui.controller().play(QString::fromStdString(ui.session().legalMoves().back()));
        QVERIFY(!ui.session().history().isOnLine(moment));

        ui.window().showHome();
        ui.clickButton("Album");
        const Gallery& album = gallery(ui, "Koi-Koi");
        QCOMPARE(album.itemAt(album.current()).title, yaku);
        QCOMPARE(album.itemAt(album.current()).lines.first(),
                 "Made 1, since " + QDate::currentDate().toString(Qt::ISODate));
        ui.key(Qt::Key_Return);
        QCOMPARE(ui.session().place(), moment);
    }

    void theGalleryShowsTheRecordAndPeopleGiveTheirNames() {
        test::KoiKoiTable ui;
        winTheGuidedRound(ui);
        ui.clickButton("New");
        QTRY_COMPARE(gallery(ui, "Opponent").itemAt(0).lines, (QStringList{"Novice", "Won 1 of 1"}));
        QCOMPARE(gallery(ui, "Opponent").itemAt(1).lines.last(), "Not met yet");

        click(gallery(ui, "Opponent"), "Friend here");
        const auto editors = ui.window().findChildren<QLineEdit*>();
        QTest::keyClicks(*std::ranges::find(editors, "Player 2's name", &QWidget::accessibleName), "<b>A&%1");
        ui.clickButton("Start");
        QCOMPARE(ui.stat("<b>A&%1"), "0");
        QCOMPARE(ui.stat("Player 1"), "0");
        for (const QLabel* label : ui.window().findChildren<QLabel*>()) {
            QVERIFY(!label->text().contains("<b>") || label->textFormat() == Qt::PlainText);
        }
    }
};

MODORI_SUITE(JourneyPlayTest)

} // namespace modori::ui

#include "journey_play_test.moc"
