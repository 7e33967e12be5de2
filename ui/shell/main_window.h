#pragma once

#include "core/registry.h"
#include "ui/shell/game_page.h"
#include "ui/store/progress_store.h"
#include "ui/store/record_store.h"

#include <QMainWindow>

namespace modori::ui {

class Challenges;
class CurrentGame;
class GameOpener;
class GameSaver;
class JoinPage;
class Journeys;
class Menus;
class NoticeBar;
class PageStack;

/// The window. It owns the stores, puts the shell's parts together, and leads from each page to the next.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const QString& gamesFolder, const QString& settingsFile);
    ~MainWindow() override;

    /// See GameOpener.
    void startGame(const Setup& setup);
    void beginGame(Session session);
    void resumeGame(std::string_view id);
    void playDaily(const GameModule& module, QDate day);
    void openFile(const QString& path);
    [[nodiscard]] bool isOpening() const;

    void saveCopy(const QString& path);
    /// As for quitting. If something would be lost, it asks what to do about that, and is false.
    bool saveEverything();

    void showHome();
    void showNewGamePage(const GameModule& module, const Options& preferred = {});
    JoinPage* showJoinPage();
    void showLibrary();
    void showRecords();

    /// Null while no game is open.
    [[nodiscard]] GamePage* gamePage() const;
    [[nodiscard]] Speaker& speaker() { return speaker_; }
    [[nodiscard]] GameStore& store() { return store_; }

signals:
    void gameEntered(modori::ui::GamePage& page);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Everything in the window is made anew when the language changes.
    void furnish();
    void unfurnish();
    void changeLanguage();
    QWidget* createHomePage();
    void connectParts();
    void connectMenus();
    void followPages();
    void showTitle();

    void showFamilyPage(const QList<const GameModule*>& games);
    void showHelpPage();
    void showKeysPage();
    void showCodePage();
    [[nodiscard]] const GameModule* openModule() const;

    GameStore store_;
    RecordStore records_;
    ProgressStore progress_;
    Speaker speaker_;
    Menus* menus_ = nullptr;
    NoticeBar* notices_ = nullptr;
    PageStack* pages_ = nullptr;
    std::unique_ptr<CurrentGame> game_;
    std::unique_ptr<GameOpener> opener_;
    std::unique_ptr<GameSaver> saver_;
    std::unique_ptr<Challenges> challenges_;
    std::unique_ptr<Journeys> journeys_;
};

} // namespace modori::ui
