#pragma once

#include "ui/coach/goal_watcher.h"
#include "ui/play/commentator.h"
#include "ui/play/demo.h"
#include "ui/play/rewinder.h"
#include "ui/shell/game_header.h"
#include "ui/store/autosave.h"
#include "ui/timeline/story.h"
#include "ui/timeline/timeline_actions.h"

class QBoxLayout;

namespace modori {
struct TreeLine;
}

namespace modori::ui {

class GoalBar;
class NoticeBar;
class RecordStore;
class ReviewPanel;
class SidePanel;
class TimelineBar;

/// One open game: its board, with the header, side panel and timeline around it. It keeps the game saved.
class GamePage : public QWidget {
    Q_OBJECT

public:
    GamePage(const GameModule& module, StoredGame game, GameStore& store, RecordStore& records,
             const HeaderActions& headerActions, const TimelineActions& timelineActions, Speaker& speaker);
    ~GamePage() override;

    [[nodiscard]] const GameModule& module() const { return *module_; }
    /// Empty for a puzzle, which is not kept.
    [[nodiscard]] QString path() const { return autosave_.slot() ? autosave_.slot()->path() : QString(); }
    [[nodiscard]] const PuzzleTicket& ticket() const { return ticket_; }
    /// Whether there are hints, a demo and a review. In a puzzle they would answer another question.
    [[nodiscard]] bool isCoached() const;
    [[nodiscard]] Controller& controller() { return controller_; }
    [[nodiscard]] Playback& playback() { return playback_; }
    [[nodiscard]] Demo& demo() { return demo_; }
    [[nodiscard]] const Story& story() const { return story_; }
    [[nodiscard]] const Reviewer& reviewer() const { return reviewer_; }
    /// Decided when a new move ends the game.
    [[nodiscard]] const GoalWatcher& ending() const { return ending_; }
    [[nodiscard]] Board& board() const { return *board_; }

    /// These take the widget: above the board, and at the top of the side panel.
    void addBar(GoalBar* bar);
    void addBeside(QWidget* widget);

    /// The game as it stands, for another page to go on with.
    [[nodiscard]] StoredGame stored();
    void save() { autosave_.save(); }
    void saveIfChanged() { autosave_.catchUp(); }
    /// Saves the game and stops it: no computer moves and nothing runs from here on.
    void leave();
    void hint();
    /// These two are for a game that is coached.
    void review();
    void showContinuation();
    /// Plays the main line from its start.
    void replay();

signals:
    /// For a new game from the bytes of a file.
    void openRequested(const QByteArray& bytes);
    void puzzleHintRequested();
    /// Against the line that ends there.
    void raceRequested(modori::Place tip);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void fillSidePanel();
    void connectBoard(GameHeader* header);
    void connectCapabilities();
    void connectDemo();
    void showMarkup(const Markup& markup);
    void showPanel(QWidget* panel);
    void introduceOnce();
    void finishDrill();
    QWidget* createReviewPanel();
    void compare(const TreeLine& one, const TreeLine& other);
    /// Puts it in the place of the board and the side panel, until `endComparison`.
    void showComparison(QWidget* comparison);
    void endComparison();

    const GameModule* module_;
    const TimelineActions* timelineActions_;
    RecordStore* records_;
    PuzzleTicket ticket_;
    Controller controller_;
    Autosave autosave_;
    Playback playback_;
    Demo demo_;
    Rewinder rewinder_;
    Reviewer reviewer_;
    Story story_;
    GoalWatcher ending_;
    Board* board_;
    QObjectList capabilities_; ///< Those of the board that have signals.
    QWidget* stage_;           ///< The board and the side panel, which make way for a comparison.
    QPointer<QWidget> comparison_;
    QList<GoalBar*> bars_;
    TimelineBar* timeline_ = nullptr;
    SidePanel* side_ = nullptr;
    ReviewPanel* review_ = nullptr;
    NoticeBar* introduction_;
};

} // namespace modori::ui
