#include "tests/support/suite.h"
#include "tests/ui/support/shell_gestures.h"
#include "ui/input/keys.h"
#include "ui/registry.h"
#include "ui/shell/menus.h"
#include "ui/shell/pages/family_page.h"
#include "ui/shell/pages/game_tile.h"
#include "ui/shell/pages/home_page.h"
#include "ui/shell/pages/keys_page.h"
#include "ui/shell/pages/new_game_page.h"
#include "ui/store/record_store.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QTableView>

namespace modori::ui {

/// The shell's pages, given games that the registry does not have.
class MoreGamesTest : public QObject {
    Q_OBJECT

    static GameModule inFamily(std::string_view id, const QString& title) {
        GameModule module = moduleOf(id);
        module.title = title;
        module.family = GameFamily{"kin", "Kin", "一族", "Related games."};
        return module;
    }

    static GameModule withFourSeats() {
        GameModule module = moduleOf("koikoi");
        module.options = {{.label = "Rounds", .choices = {{"Usual", {}}, {"One", {{"rounds", "1"}}}}}};
        for (int seat = 1; seat <= 4; ++seat) {
            OptionField field{
                .label = QStringLiteral("Seat %1").arg(seat), .initial = seat == 1 ? 0 : 2, .appends = true};
            for (const char* player : {"human", "novice", "adept", "master"}) {
                field.choices.append({QStringLiteral("The player called ") + player, {{"players", player}}});
            }
            if (seat > 2) {
                field.choices.append(OptionField::Choice{"Nobody", {}});
            }
            module.options << field;
        }
        module.options.last().initial = 4;
        return module;
    }

    static QList<int> seatsShown(const NewGamePage& page) {
        QList<int> shown;
        for (const QComboBox* list : page.findChildren<QComboBox*>()) {
            shown << list->currentIndex();
        }
        return shown;
    }

    static Options start(NewGamePage& page) {
        Options options;
        connect(
            &page, &NewGamePage::started, &page, [&options](const Setup& setup) { options = setup.options; },
            Qt::SingleShotConnection);
        QTest::keyClick(&page, Qt::Key_Return);
        return options;
    }

    static GameModule withOwnKey(const QString& title, const QString& id, Qt::Key key) {
        GameModule module = inFamily("hanoi", title);
        module.createBoard = [title, id, key, create = module.createBoard] {
            Board* board = create();
            makeKey(board, id, title + "'s own", {key});
            makeKey(board, "kin/shared", "Shared", {Qt::Key_F2});
            return board;
        };
        return module;
    }

    static QModelIndexList rowsOf(const QTableView& sheet, const QString& command) {
        return sheet.model()->match(sheet.model()->index(0, 1), Qt::DisplayRole, command, -1, Qt::MatchExactly);
    }

private slots:
    void seatsMakeOneListInOrderAndAreRemembered() {
        const test::TestWindow ui;
        const GameModule module = withFourSeats();
        RecordStore records(ui.folder() + "/other-records.jsonl");
        NewGamePage first(module, records);
        QVERIFY(start(first) == (Options{{"players", "human,adept,adept"}}));
        for (const auto& [seats, players] : {std::pair(QList{3, 0, 1, 0}, "master,human,novice,human"),
                                             {QList{0, 2, 4, 3}, "human,adept,master"},
                                             {QList{1, 0, 4, 4}, "novice,human"}}) {
            NewGamePage page(module, records);
            for (qsizetype seat = 0; QComboBox * list : page.findChildren<QComboBox*>()) {
                list->setCurrentIndex(seats[seat++]);
            }
            QVERIFY2(start(page) == (Options{{"players", players}}), players);
            QCOMPARE(seatsShown(NewGamePage(module, records)), seats);
        }
    }

    void givenOptionsAreShownSeatBySeat() {
        const test::TestWindow ui;
        const GameModule module = withFourSeats();
        RecordStore records(ui.folder() + "/other-records.jsonl");
        QCOMPARE(seatsShown(NewGamePage(module, records, {{"players", "master,human"}})), (QList{3, 0, 4, 4}));
        QCOMPARE(seatsShown(NewGamePage(module, records, {{"players", "adept,adept,human,novice"}})),
                 (QList{2, 2, 0, 1}));
        NewGamePage page(module, records, {{"rounds", "1"}});
        QVERIFY(start(page) == (Options{{"players", "human,adept,adept"}, {"rounds", "1"}}));
    }

    void aFamilyHasOneTileWhichContinuesTheGameThatWasPlayedLast() {
        test::TestWindow ui;
        const std::array games{inFamily("hanoi", "Elder"), moduleOf("2048"), inFamily("robots", "Younger")};
        HomePage home(ui.window().store(), games, {});
        QString chosen;
        connect(&home, &HomePage::continueChosen, this, [&](const GameModule& game) { chosen = game.title; });
        connect(&home, &HomePage::familyChosen, this, [&](const auto& kin) { chosen = kin[0]->title + kin[1]->title; });
        home.resize(800, 600);
        home.show();
        QCOMPARE(home.findChildren<GameTile*>().size(), 2);
        const QWidget* tile = test::tileNamed(home, "Kin");
        QVERIFY(ui.button("Continue", tile) == nullptr);
        ui.clickButton("Choose a Game…", tile);
        QCOMPARE(chosen, "ElderYounger");

        for (const GameModule& game : {games[2], games[0], games[2]}) {
            home.hide();
            ui.window().startGame({std::string(game.id), 1, {}});
            ui.window().startGame({"2048", 1, {}});
            home.show();
            ui.clickButton("Continue", tile);
            QCOMPARE(chosen, game.title);
            QVERIFY(std::ranges::any_of(tile->findChildren<QLabel*>(),
                                        [&](const QLabel* label) { return label->text().startsWith(game.title); }));
        }
        // The same from the files alone, as after a restart.
        ui.window().store().flush();
        GameStore reopened(ui.folder() + "/games");
        const QString elder = reopened.latest("hanoi");
        QFile file(elder);
        QVERIFY(file.open(QIODevice::Append) &&
                file.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));
        QVERIFY(reopened.playedLast(std::array{games[2].id, games[0].id}) == games[0].id);
        ui.clickButton("All Games…", tile);
        QCOMPARE(chosen, "ElderYounger");
    }

    void aFamilysPageHoldsTwoToFourGamesAtEverySize() {
        test::TestWindow ui;
        const std::array games{inFamily("hanoi", "A"), inFamily("2048", "B"), inFamily("robots", "C"),
                               inFamily("koikoi", "D")};
        QList<const GameModule*> kin{games.data()};
        while (kin.size() < std::ssize(games)) {
            kin << &games[kin.size()];
            FamilyPage page(ui.window().store(), kin);
            page.show();
            for (const QSize size : {QSize(3840, 2130), QSize(780, 430), QSize(800, 570), QSize(960, 470)}) {
                page.resize(size);
                const auto isWhole = [&](const GameModule* game) {
                    const QWidget* tile = test::tileNamed(page, game->title);
                    return page.rect().contains(tile->geometry()) &&
                           tile->size().expandedTo(tile->minimumSizeHint()) == tile->size();
                };
                QTRY_VERIFY2(page.size() == size && std::ranges::all_of(kin, isWhole),
                             qPrintable(QStringLiteral("%1 games, %2 wide").arg(kin.size()).arg(size.width())));
            }
        }
    }

    void aSharedKeyIsListedOnceAndClashesInEachOfItsGames() {
        const test::TestWindow ui;
        const std::array games{withOwnKey("Elder", "elder/own", Qt::Key_F3),
                               withOwnKey("Younger", "younger/own", Qt::Key_F4)};
        KeysPage page({}, games, nullptr);
        QTableView& sheet = *page.findChild<QTableView*>();
        QCOMPARE(rowsOf(sheet, "Shared").size(), 1);
        const QModelIndex shared = rowsOf(sheet, "Shared").first();
        const QModelIndex elder = rowsOf(sheet, "Elder's own").first();
        QCOMPARE(shared.siblingAtColumn(0).data().toString(), "Kin");
        QCOMPARE(elder.siblingAtColumn(0).data().toString(), "Elder");
        QVERIFY(shared.row() < elder.row());

        const auto change = [&](const QModelIndex& row, Qt::Key key) {
            sheet.setCurrentIndex(row);
            QTest::keyClick(&page, Qt::Key_Return);
            QTest::keyClick(&page, key);
            return row.siblingAtColumn(2).data().toString();
        };
        QCOMPARE(change(shared, Qt::Key_F4), "F2");
        QCOMPARE(change(elder, Qt::Key_F4), "F4");
        QCOMPARE(change(shared, Qt::Key_F6), "F6");
        const std::unique_ptr<Board> younger(games[1].createBoard());
        QCOMPARE(keyTextOf(rebindableIn(*younger).last()), "F6");
    }

    void hostingAsksWhichGameOnlyIfSeveralCan() {
        const test::TestWindow ui;
        std::vector games{moduleOf("hanoi"), moduleOf("koikoi")};
        const auto host = [&games](const QString& entry) {
            QMainWindow window;
            const Menus menus(window, games);
            QString chosen;
            connect(&menus, &Menus::hostChosen, &menus, [&](const GameModule& game) { chosen += game.title; });
            for (QAction* action : window.findChildren<QAction*>()) {
                if (action->text().remove('&') == entry) {
                    action->trigger();
                }
            }
            return chosen;
        };
        QCOMPARE(host("Host a Network Match…"), "Koi-Koi");
        games.push_back(inFamily("koikoi", "Younger"));
        QCOMPARE(host("Younger…"), "Younger");
        QCOMPARE(host("Koi-Koi…"), "Koi-Koi");
        QCOMPARE(host("Tower of Hanoi…"), "");
    }

    void hostingSeatsAFriendOverTheNetwork() {
        test::TestWindow ui;
        emit ui.window().findChild<Menus*>()->hostChosen(moduleOf("koikoi"));
        ui.clickButton("Start");
        QVERIFY(ui.session().remoteSeat().has_value());
    }

    void theOpenDialogOffersEachGamesForeignFiles() {
        test::TestWindow ui;
        ui.key(Qt::Key_O, Qt::ControlModifier);
        const QStringList filters = ui.window().findChild<QFileDialog*>()->nameFilters();
        QVERIFY(filters.first().contains("(*.modori *.rle "));
        QVERIFY(filters.contains("Life patterns (*.rle *.cells *.lif *.life *.mc *.mcl *.apg *.gz)"));
    }
};

MODORI_SUITE(MoreGamesTest)

} // namespace modori::ui

#include "more_games_test.moc"
