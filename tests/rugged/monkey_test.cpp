#include "tests/rugged/monkey.h"
#include "tests/support/suite.h"
#include "ui/files/game_file.h"
#include "ui/input/keys.h"
#include "ui/preferences/settings.h"
#include "ui/timeline/timeline_slider.h"

#include <QDirIterator>

namespace modori::ui {

/// MODORI_MONKEY_ACTS and MODORI_MONKEY_SEED ask for a longer run, or another one. A failure leaves monkey.png.
class MonkeyTest : public QObject {
    Q_OBJECT

    static constexpr int actsInABout = 200;

    static Setup anySetup(int bout, test::Monkey& monkey) {
        const std::vector<std::pair<std::string, std::vector<Options>>> games{
            {"hanoi", {{}, {{"discs", "2"}}, {{"discs", "6"}, {"pegs", "4"}}}},
            {"2048", {{}, {{"size", "3"}}, {{"rewinds", "3"}}}},
            {"koikoi",
             {{{"players", "human,novice"}, {"rounds", "1"}},
              {{"players", "human,human"}},
              {{"players", "human,tanuki"}, {"rules", "stakes"}}}},
            {"hanaawase", {{{"players", "human,novice"}, {"rounds", "1"}}, {{"players", "human,novice,human,novice"}}}},
            {"gostop",
             {{{"players", "human,novice"}, {"rounds", "2"}},
              {{"players", "human,novice,human"}, {"two_card_bombs", "on"}}}},
            {"hachihachi",
             {{{"players", "human,novice,novice"}, {"rounds", "1"}}, {{"players", "human,novice,human"}}}},
            {"robots", {{}, {{"rules", "modern"}}}},
            {"life", {{}, {{"rule", "B3/S23:T48,32"}}}}};
        const auto& [game, options] = games[bout % games.size()];
        const auto seed = static_cast<Seed>(monkey.below(1'000'000));
        return {game, seed, options[monkey.below(std::ssize(options))]};
    }

    /// Whether the game that the monkey has left open still takes a move from the keyboard.
    static bool takesAMove(test::TestWindow& ui) {
        const std::map<std::string_view, QList<Qt::Key>> keysOf{
            {"hanoi",
             {Qt::Key_Escape, Qt::Key_1, Qt::Key_2, Qt::Key_Escape, Qt::Key_2, Qt::Key_3, Qt::Key_Escape, Qt::Key_3,
              Qt::Key_1}},
            {"2048", {Qt::Key_Left, Qt::Key_Right}},
            {"koikoi", {Qt::Key_Right, Qt::Key_Return}},
            {"hanaawase", {Qt::Key_Right, Qt::Key_Return}},
            {"gostop", {Qt::Key_Right, Qt::Key_Return, Qt::Key_G}},
            {"hachihachi", {Qt::Key_Right, Qt::Key_Return}},
            {"robots", {Qt::Key_T}},
            {"life", {Qt::Key_N}}};
        ui.window().gamePage()->demo().setRunning(false);
        ui.window().gamePage()->playback().setPlaying(false);
        ui.board().setFocus();
        const Step first = std::min(ui.session().step(), ui.controller().startStep());
        ui.key(Qt::Key_Home, Qt::ControlModifier);
        if (ui.session().step() != first) {
            return false;
        }
        if (ui.session().computerToMove() || ui.session().remoteSeat() || ui.session().legalMoves().size() == 1 ||
            ui.session().rewindsLeft() == 0) {
            return true;
        }
        return QTest::qWaitFor(
            [&] {
                std::ranges::for_each(keysOf.at(ui.session().rules().id()), [&](Qt::Key key) { ui.key(key); });
                return ui.session().step() > first;
            },
            20'000);
    }

private slots:
    void nothingCrashesOrSticks() {
        const int acts = std::max(10 * actsInABout, qEnvironmentVariableIntValue("MODORI_MONKEY_ACTS"));
        test::TestWindow ui;
        test::Monkey monkey(ui, qEnvironmentVariableIntValue("MODORI_MONKEY_SEED"));
        const auto keepThePicture = qScopeGuard([&] {
            if (QTest::currentTestFailed()) {
                ui.window().grab().save("monkey.png");
            }
        });
        for (int bout = 0; bout < acts / actsInABout; ++bout) {
            settings().setValue("motion/style", monkey.below(3) == 0 ? "lively" : "none");
            settings().setValue("motion/speed", 1000);
            settings().setValue(Speaker::setting, false);
            const Setup setup = anySetup(bout, monkey);
            for (int act = 0; act < actsInABout; ++act) {
                if (act == 0 || (act % 25 == 0 && ui.window().gamePage() == nullptr)) {
                    ui.window().startGame(setup);
                } else if (act % 25 == 0 && !ui.board().isVisible()) {
                    monkey.letGo();
                    ui.key(Qt::Key_Escape);
                }
                monkey.act();
            }
            monkey.letGo();
            for (const QAction* action : rebindableIn(ui.window())) {
                rebind(action, std::nullopt);
            }
            for (int level = 0; level < 4 && ui.window().gamePage() != nullptr && !ui.board().isVisible(); ++level) {
                ui.key(Qt::Key_Escape);
            }
            const QByteArray where = "after bout " + QByteArray::number(bout);
            QVERIFY2(QWidget::mouseGrabber() == nullptr && QWidget::keyboardGrabber() == nullptr, where);
            if (ui.window().gamePage() != nullptr) {
                QVERIFY2(ui.board().isVisible(), where);
                QTest::mouseMove(ui.window().windowHandle(),
                                 ui.slider().mapTo(&ui.window(), QPoint(40 + (bout % 2), 30)));
                QVERIFY2(!ui.slider().isSliderDown(), where);
                QVERIFY2(takesAMove(ui), where + " in " + QByteArray(ui.session().record().setup.game.c_str()));
            }
        }
        ui.window().showHome();
        QVERIFY(ui.window().store().flush());
        int opened = 0;
        for (QDirIterator saved(ui.folder(), {"*.modori"}, QDir::Files, QDirIterator::Subdirectories); saved.hasNext();
             ++opened) {
            files::loadGame(saved.next());
        }
        QVERIFY(opened >= 5);
    }
};

MODORI_SUITE(MonkeyTest)

} // namespace modori::ui

#include "monkey_test.moc"
