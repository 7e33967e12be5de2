#include "core/gostop/game.h"
#include "core/hachihachi/game.h"
#include "core/hanaawase/game.h"
#include "tests/support/suite.h"
#include "tests/ui/support/koikoi_table.h"
#include "tests/ui/support/shown_bill.h"
#include "ui/preferences/settings.h"
#include "ui/shell/game_page.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QPushButton>
#include <QTest>

namespace modori::ui {

/// What the table says is so, and hides nothing that is needed.
class HonestTableTest : public QObject {
    Q_OBJECT

    // Playing the curtain turns up the cup. The crane has two matches, and the deer none.
    static Setup opening(Options options = {}) {
        return test::dealtKoiKoi("A1 C1 J1 B1 D1 E1 F1 G1", "B2 D2 E2 F2 G2 J2 K2 L2", "A3 A4 C3 H3 I3 L3 L4 B3",
                                 "I1 K3", std::move(options));
    }

    static QStringList namesAt(const test::TestWindow& ui) {
        QStringList names;
        for (const BoardPart& part : ui.board().parts()) {
            if (part.id.startsWith("captures") && part.isGroup) {
                names << part.name.section(": ", 1);
            }
        }
        return names;
    }

    static hanafuda::TableView tableAt(const test::TestWindow& ui) {
        if (ui.session().rules().id() == "gostop") {
            return ui.view<gostop::View>().table;
        }
        if (ui.session().rules().id() == "hachihachi") {
            return ui.view<hachihachi::View>().table;
        }
        return ui.session().rules().id() == "koikoi" ? ui.view<koikoi::View>().tableView()
                                                     : ui.view<hanaawase::View>().table;
    }

    static void expectBillToHold(test::TestWindow& ui, const hanafuda::BySeat<int>& before) {
        const hanafuda::TableView table = tableAt(ui);
        for (const Seat seat : table.seats()) {
            const auto [added, sum, balance] = test::shownColumn(ui, namesAt(ui).at(static_cast<int>(seat)));
            QCOMPARE(added.value_or(0), table.points[seat] - before[seat]);
            QCOMPARE(sum.value_or(0), added.value_or(0));
            QCOMPARE(balance.value_or(sum.value_or(0)), table.points[seat]);
        }
    }

    static QStringList coveredCards(test::KoiKoiTable& ui) {
        QApplication::processEvents();
        TableBoard& table = ui.table();
        QList<QPolygonF> covers;
        for (const QWidget* widget : ui.window().findChildren<QWidget*>()) {
            if (widget->isVisible() &&
                QStringList{"banner", "accuse", "talk", "notice"}.contains(widget->objectName())) {
                covers << QPolygonF(QRectF(table.mapFromGlobal(widget->mapToGlobal(QPointF())), widget->size()));
            }
        }
        if (!table.tableNotice().isEmpty()) {
            covers << QPolygonF(TablePainter::noticeArea(table.tableLayout()));
        }
        const auto pending = ui.seen().table.pending;
        QStringList covered;
        for (const Sprite& sprite : table.sprites()) {
            const QPolygonF picture = sprite.pose.scaled(0.85, 0.85).outline();
            const bool bearsOnIt = sprite.card && (!pending || sprite.card != pending->card);
            // The card that waits is a part of the question. One from the hand must not lie on the stock, either.
            const bool underPending = pending && sprite.card != pending->card &&
                                      (sprite.card || pending->source == hanafuda::Source::Hand) &&
                                      table.poseOf(pending->card)->scaled(0.85, 0.85).outline().intersects(picture);
            if (underPending || (bearsOnIt && std::ranges::any_of(covers, [&](const QPolygonF& cover) {
                                     return cover.intersects(picture);
                                 }))) {
                covered << (sprite.card ? QString::fromStdString(idOf(*sprite.card)) : "back");
            }
        }
        return covered;
    }

private slots:
    void everyBannersRowsComeToTheChangeInPoints_data() {
        QTest::addColumn<Setup>("setup");
        QTest::newRow("standard") << Setup{"koikoi", 1, {{"players", "human,novice"}, {"monthly_cards", "on"}}};
        QTest::newRow("calls") << Setup{"koikoi", 2, {{"players", "adept,human"}, {"big_brights", "on"}}};
        QTest::newRow("stakes") << Setup{"koikoi", 3, {{"players", "human,adept"}, {"rules", "stakes"}}};
        QTest::newRow("printed") << Setup{
            "koikoi", 4, {{"players", "human,human"}, {"rules", "printed"}, {"dealer_privilege", "6"}}};
        QTest::newRow("cheat") << Setup{"koikoi", 5, {{"players", "human,tanuki"}, {"rounds", "6"}}};
        QTest::newRow("cheat at stakes") << Setup{
            "koikoi", 6, {{"players", "human,kitsune"}, {"rules", "stakes"}, {"rounds", "4"}}};
        QTest::newRow("matgo") << Setup{"gostop", 9, {{"players", "human,human"}}};
        QTest::newRow("go-stop") << Setup{"gostop", 10, {{"players", "human,human,novice"}, {"spare_empty", "on"}}};
        QTest::newRow("eights") << Setup{
            "hachihachi", 8, {{"players", "human,novice,adept"}, {"boar_deer_butterflies", "on"}}};
        QTest::newRow("three") << Setup{
            "hanaawase", 7, {{"players", "human,novice,novice"}, {"rounds", "4"}, {"fuke", "on"}}};
    }

    void everyBannersRowsComeToTheChangeInPoints() {
        QFETCH(Setup, setup);
        test::TestWindow ui(setup);
        Random random(setup.seed);
        const hanafuda::BySeat<int> start = tableAt(ui).points;
        hanafuda::BySeat<int> before = start;
        while (ui.session().prompt()) {
            test::playCardsUntil(ui, random, [&] { return !tableAt(ui).turn || ui.shows("Stopping scores"); });
            if (tableAt(ui).turn) {
                const test::ShownColumn offer = test::shownColumn(ui, {});
                QCOMPARE(offer.added, ui.view<koikoi::View>().stoppingPays[ui.view<koikoi::View>().seat]);
                QCOMPARE(offer.sum, offer.added);
                continue;
            }
            if (tableAt(ui).over) {
                for (const Seat seat : tableAt(ui).seats()) {
                    const test::ShownColumn finale = test::shownColumn(ui, namesAt(ui).at(static_cast<int>(seat)));
                    QCOMPARE(finale.added.value_or(0), tableAt(ui).points[seat]);
                    QCOMPARE(finale.sum, tableAt(ui).points[seat]);
                }
                ui.clickButton("Last Round");
            }
            expectBillToHold(ui, std::exchange(before, tableAt(ui).points));
        }
        QVERIFY(before != start);
    }

    void noPromptOverlapsACardThatBearsOnIt() {
        test::KoiKoiTable ui(opening({{"players", "human,tanuki"}, {"rounds", "4"}}));
        ui.controller().play("play C1");
        Random random(1);
        test::playCardsUntil(ui, random, [] { return false; });
        std::set<std::string_view> seen;
        for (const QSize size : {QSize(800, 600), QSize(1920, 1080), QSize(3840, 2160)}) {
            ui.window().resize(size);
            for (const QString layout : {"tidy", "scattered", "tilted"}) {
                settings().setValue("koikoi/layout", layout);
                ui.window().setUpdatesEnabled(false);
                for (Step step = 0; step <= ui.session().steps(); ++step) {
                    ui.controller().seek(step);
                    if (!ui.session().computerToMove()) {
                        seen.insert(ui.session().prompt().value_or(Prompt{{}, "over"}).kind);
                        const QStringList covered = coveredCards(ui);
                        QVERIFY2(covered.isEmpty(), qPrintable(QStringLiteral("%1 %2 step %3: %4")
                                                                   .arg(size.width())
                                                                   .arg(layout)
                                                                   .arg(step)
                                                                   .arg(covered.join(' '))));
                    }
                }
            }
        }
        QCOMPARE(seen,
                 (std::set<std::string_view>{"challenge", "choose-match", "koikoi", "next-round", "over", "play"}));
    }

    void theQuestionSaysWhenStoppingDecidesTheMatch() {
        test::KoiKoiTable ui(opening({{"rounds", "1"}}));
        ui.drag(ui.at("C1"), ui.at("C3"));
        QVERIFY(ui.shows("Stopping wins the match, 5"));

        koikoi::View behind = ui.seen();
        behind.points[Seat::Second] = 26;
        ui.table().present({.view = behind});
        ui.table().ask({{Seat::First, koikoi::prompts::koiKoi}, {}});
        QVERIFY(ui.shows("Stopping loses the match, 5"));
        ui.key(Qt::Key_Return);
        QCOMPARE(ui.seen().table.calls[Seat::First], 1);
    }

    void noFigureChangesBeforeTheStockIsTurned() {
        test::KoiKoiTable ui(opening({{"rules", "printed"}}));
        const auto captions = [&ui] {
            const TableLayout& layout = ui.table().tableLayout();
            const QRectF row(layout.namePlate(Side::Near).topRight(),
                             QSizeF(layout.mat().boundingRect().width() * 0.7, layout.textSize()));
            return ui.table().grab(row.toRect()).toImage();
        };
        settings().setValue("koikoi/guided", false);
        const QImage before = captions();
        settings().setValue("motion/style", "calm");
        settings().setValue("motion/speed", 25);
        ui.controller().play("play C1");
        QCOMPARE(captions(), before);
        ui.key(Qt::Key_Return);
        QVERIFY(captions() != before);
    }

    void theYakuPanelKeepsItsOrderAndGivesValues() {
        test::KoiKoiTable ui(opening());
        const auto views = ui.window().findChildren<QAbstractItemView*>();
        const QAbstractItemModel* panel =
            (*std::ranges::find(views, "Progress to each yaku", &QWidget::accessibleName))->model();
        const auto names = [panel] {
            QStringList rows;
            for (int row = 0; row < panel->rowCount(); ++row) {
                rows << panel->index(row, 0).data().toString();
            }
            return rows;
        };
        QCOMPARE(panel->index(0, 0).data(Qt::AccessibleTextRole).toString(), "Five Brights\nWorth 10");
        const QStringList first = names() << "Out of play";
        Random random(2);
        test::playCardsUntil(ui, random, [&] {
            return !std::ranges::is_sorted(names(), {}, [&](const QString& name) { return first.indexOf(name); }) ||
                   ui.seen().round > 3;
        });
        QCOMPARE(ui.seen().round, 4);
    }
};

MODORI_SUITE(HonestTableTest)

} // namespace modori::ui

#include "honest_table_test.moc"
