#include "ui/shell/menus.h"

#include "core/registry.h"
#include "ui/input/keys.h"
#include "ui/look/widgets.h"
#include "ui/preferences/preference_actions.h"
#include "ui/sound/speaker.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace modori::ui {
namespace {

QAction* withIcon(QAction* action, const QString& icon, const QString& shortText) {
    action->setIcon(themedIcon(icon));
    action->setIconText(shortText);
    action->setIconVisibleInMenu(false);
    return action;
}

} // namespace

Menus::Menus(QMainWindow& window, std::span<const GameModule> games)
    : QObject(&window), timeline(new TimelineActions(this)), bar_(window.menuBar()) {
    addGameMenu(window, games);
    addTimelineMenu(window);
    addViewMenu(window);
    board = window.menuBar()->addMenu(tr("&Board"));
    addHelpMenu(window);
    const std::initializer_list<std::pair<QAction*, const char*>> ids{
        {header.newGame, "new"}, {restart, "restart"},
        {header.hint, "hint"},   {header.demo, "demo"},
        {review, "review"},      {showMe, "showMe"},
        {share, "share"},        {enterCode, "enterCode"},
        {library, "library"},    {records, "records"},
        {open, "open"},          {saveAs, "saveAs"},
        {header.home, "home"},   {header.sidePanel, "sidePanel"},
        {help, "help"},          {keys, "keys"},
        {daily, "daily"},        {puzzles, "puzzles"}};
    for (const auto& [action, id] : ids) {
        makeRebindable(action, id);
    }
}

Menus::~Menus() {
    delete bar_;
}

QList<QAction*> Menus::rebindable() const {
    const QList<QAction*> all = rebindableIn(*bar_) + rebindableIn(*this);
    QList<QAction*> ordered;
    for (const QAction* title : bar_->actions()) {
        std::ranges::copy_if(title->menu()->actions(), std::back_inserter(ordered),
                             [&all](QAction* action) { return all.contains(action); });
    }
    return ordered << timeline->rewindKey << timeline->runKey;
}

void Menus::addGameMenu(QMainWindow& window, std::span<const GameModule> games) {
    QMenu* menu = window.menuBar()->addMenu(tr("&Game"));
    header.newGame = withIcon(menu->addAction(tr("&New Game…"), Qt::CTRL | Qt::Key_N), "new", tr("New"));
    restart = menu->addAction(tr("New Game, Same Op&tions"), Qt::CTRL | Qt::SHIFT | Qt::Key_N);
    header.hint = withIcon(menu->addAction(tr("H&int"), Qt::CTRL | Qt::Key_H), "hint", tr("Hint"));
    header.demo = menu->addAction({}, Qt::CTRL | Qt::Key_D);
    showDemoRunning(false);
    review = menu->addAction(tr("Re&view"), Qt::Key_F7);
    showMe = menu->addAction(tr("Show &Me"), Qt::CTRL | Qt::SHIFT | Qt::Key_H);
    menu->addSeparator();
    daily = menu->addAction(tr("Dail&y Challenges"), Qt::Key_F5);
    daily->setIconText(tr("Daily"));
    puzzles = menu->addAction(tr("&Puzzles"), Qt::Key_F6);
    for (const GameModule& module : games) {
        if (module.journey) {
            journeys << menu->addAction(tr("%1 Jo&urney").arg(module.title), this,
                                        [this, &module] { emit journeyChosen(module); });
            journeys.last()->setIconText(tr("Journey"));
        }
    }
    album = menu->addAction(tr("Al&bum"));
    threeRewinds = menu->addMenu(tr("Three Re&winds"));
    for (const GameModule& module : games) {
        if (findGame(module.id)->ranking() != nullptr) {
            threeRewinds->addAction(module.title + u'…', this, [this, &module] { emit threeRewindsChosen(module); });
        }
    }
    raceAdvisor = menu->addAction(tr("Race A&gainst the Advisor"));
    menu->addSeparator();
    share = menu->addAction(tr("Shar&e…"), Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    enterCode = menu->addAction(tr("Enter a &Code…"), Qt::CTRL | Qt::SHIFT | Qt::Key_V);
    addHosting(*menu, games);
    join = menu->addAction(tr("&Join a Network Match…"));
    menu->addSeparator();
    library = menu->addAction(tr("&Library"), Qt::CTRL | Qt::Key_L);
    records = menu->addAction(tr("&Records"), Qt::CTRL | Qt::Key_R);
    open = menu->addAction(tr("&Open…"), Qt::CTRL | Qt::Key_O);
    saveAs = menu->addAction(tr("Save &As…"));
    saveAs->setShortcuts({Qt::CTRL | Qt::Key_S, Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    menu->addSeparator();
    header.home = withIcon(menu->addAction(tr("&Home"), Qt::CTRL | Qt::Key_W), "home", tr("Home"));
    makeRebindable(menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close), "quit");
}

// With only one game that can be hosted there is nothing to choose.
void Menus::addHosting(QMenu& menu, std::span<const GameModule> games) {
    const auto canHost = [](const GameModule& module) { return !module.hostOptions.empty(); };
    const bool several = std::ranges::count_if(games, canHost) > 1;
    QMenu* list = several ? menu.addMenu(tr("Ho&st a Network Match")) : &menu;
    for (const GameModule& module : games) {
        if (canHost(module)) {
            list->addAction(several ? module.title + u'…' : tr("Ho&st a Network Match…"), this,
                            [this, &module] { emit hostChosen(module); });
        }
    }
}

void Menus::showDemoRunning(bool running) const {
    if (const QString text = running ? tr("Stop the &Demo") : tr("&Demo"); text != header.demo->text()) {
        header.demo->setText(text);
        withIcon(header.demo, running ? "stop" : "demo", running ? tr("Stop") : tr("Demo"));
    }
}

void Menus::addTimelineMenu(QMainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(tr("Hi&story"));
    menu->addActions({timeline->undo, timeline->redo});
    menu->addSeparator();
    menu->addActions({timeline->first, timeline->back, timeline->play, timeline->forward, timeline->last});
    menu->addSeparator();
    menu->addActions({timeline->previousMark, timeline->nextMark, timeline->bookmark});
    menu->addSeparator();
    menu->addActions({timeline->lines, timeline->zoomIn, timeline->zoomOut});
    menu->addSeparator();
    animate = makeRebindable(menu->addAction(tr("Save as &Animation…")), "animate");
}

void Menus::addViewMenu(QMainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(tr("&View"));
    header.sidePanel =
        withIcon(makePreferenceToggle(tr("&Side Panel"), "window/sidePanel", true, this), "panel", tr("Side Panel"));
    header.sidePanel->setShortcut(Qt::Key_F9);
    menu->addAction(header.sidePanel);
    const auto toggleFullScreen = [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); };
    makeRebindable(menu->addAction(tr("&Full Screen"), Qt::Key_F11, &window, toggleFullScreen), "fullScreen");
    QAction* sound = makePreferenceToggle(tr("Soun&d"), Speaker::setting, true, this);
    sound->setShortcut(Qt::CTRL | Qt::Key_M);
    menu->addAction(makeRebindable(sound, "sound"));
    menu->addSeparator();
    // Each language is named in itself, so that it can be found from any other.
    menu->addMenu(makePreferenceMenu(
        QStringLiteral("&Language / 言語"), "language",
        {{tr("Follow the &System"), "system"}, {QStringLiteral("&English"), "en"}, {QStringLiteral("日本語"), "ja"}},
        "system", menu));
    menu->addMenu(makePreferenceMenu(tr("&Theme"), "theme",
                                     {{tr("Follow the &System"), "system"},
                                      {tr("&Washi (Light)"), "washi"},
                                      {tr("Su&mi (Dark)"), "sumi"},
                                      {tr("&High Contrast"), "contrast"}},
                                     "system", menu));
    menu->addMenu(makePreferenceMenu(
        tr("&Motion"), "motion/style",
        {{tr("&Lively"), "lively"}, {tr("&Calm"), "calm"}, {tr("&None (Reduced Motion)"), "none"}}, "lively", menu));
    menu->addMenu(makePreferenceMenu(
        tr("S&peed"), "motion/speed",
        {{tr("&Slow"), "65"}, {tr("&Normal"), "100"}, {tr("&Quick"), "160"}, {tr("&Very Quick"), "260"}}, "100", menu));
}

void Menus::addHelpMenu(QMainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(tr("&Help"));
    help = menu->addAction(tr("&Rules and Help"), Qt::Key_F1);
    keys = menu->addAction(tr("&Keyboard Shortcuts"), Qt::CTRL | Qt::Key_K);
    menu->addAction(tr("&About Modori"), &window, [&window] {
        auto* about = new QMessageBox(
            QMessageBox::NoIcon, tr("About Modori"),
            tr("Modori %1\n\nClassic games on one rewind timeline.\nFree software under the MIT licence.")
                .arg(QCoreApplication::applicationVersion()),
            QMessageBox::Close, &window);
        about->setIconPixmap(window.windowIcon().pixmap(64));
        about->setAttribute(Qt::WA_DeleteOnClose);
        about->open();
    });
}

} // namespace modori::ui
