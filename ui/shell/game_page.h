#pragma once

#include "ui/play/demo.h"
#include "ui/play/game_store.h"
#include "ui/shell/game_header.h"
#include "ui/timeline/timeline_actions.h"

namespace modori::ui {

class NoticeBar;

/// One open game: its board, with the header, side panel and timeline around it. It keeps the game saved.
class GamePage : public QWidget {
    Q_OBJECT

public:
    GamePage(const GameModule& module, StoredGame game, GameStore& store, const HeaderActions& headerActions,
             const TimelineActions& timelineActions);
    ~GamePage() override;

    [[nodiscard]] const GameModule& module() const { return *module_; }
    [[nodiscard]] const QString& path() const { return slot_->path(); }
    [[nodiscard]] Controller& controller() { return controller_; }
    [[nodiscard]] Playback& playback() { return playback_; }
    [[nodiscard]] Demo& demo() { return demo_; }
    [[nodiscard]] Board& board() const { return *board_; }

    /// Hands the game to the store now.
    void save();
    void saveIfChanged();
    /// Saves the game and stops it: no computer moves and nothing runs from here on.
    void leave();
    void showIntroduction();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* createSidePanel(QAction* toggle);
    void connectBoard(GameHeader* header);
    void connectDemo();
    void introduceOnce();

    const GameModule* module_;
    GameStore* store_;
    std::shared_ptr<GameSlot> slot_;
    Controller controller_;
    Playback playback_;
    Demo demo_;
    Board* board_;
    NoticeBar* introduction_;
    QTimer autosave_;
};

} // namespace modori::ui
