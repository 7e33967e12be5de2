#pragma once

#include "ui/board/game_module.h"
#include "ui/shell/game_header.h"
#include "ui/timeline/timeline_actions.h"

#include <span>

class QMainWindow;
class QMenu;
class QMenuBar;

namespace modori::ui {

/// The menu bar and its shortcuts. Preferences take effect by themselves; the window connects the rest.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow& window, std::span<const GameModule> games);
    /// It takes the menu bar with it.
    ~Menus() override;

    void showDemoRunning(bool running) const;

    /// In the order of the menus.
    [[nodiscard]] QList<QAction*> rebindable() const;

    TimelineActions* const timeline;
    HeaderActions header;
    QAction* restart = nullptr;
    QAction* join = nullptr;
    QAction* open = nullptr;
    QAction* saveAs = nullptr;
    QAction* help = nullptr;
    QAction* keys = nullptr;
    QAction* review = nullptr;
    QAction* showMe = nullptr;
    QAction* library = nullptr;
    QAction* records = nullptr;
    QAction* share = nullptr;
    QAction* animate = nullptr;
    QAction* enterCode = nullptr;
    QAction* daily = nullptr;
    QAction* puzzles = nullptr;
    QAction* raceAdvisor = nullptr;
    QAction* album = nullptr;
    QList<QAction*> journeys;
    /// An action for each game that has it, in the order of the home screen.
    QMenu* threeRewinds = nullptr;
    /// Filled with the open board's own actions.
    QMenu* board = nullptr;

signals:
    void threeRewindsChosen(const modori::ui::GameModule& module);
    void journeyChosen(const modori::ui::GameModule& module);
    void hostChosen(const modori::ui::GameModule& module);

private:
    void addGameMenu(QMainWindow& window, std::span<const GameModule> games);
    void addHosting(QMenu& menu, std::span<const GameModule> games);
    void addTimelineMenu(QMainWindow& window);
    void addViewMenu(QMainWindow& window);
    void addHelpMenu(QMainWindow& window);

    QMenuBar* bar_;
};

} // namespace modori::ui
