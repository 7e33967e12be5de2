#pragma once

#include "ui/board/capabilities.h"
#include "ui/board/frame.h"
#include "ui/life/controls/actions.h"
#include "ui/life/controls/generation_seeker.h"
#include "ui/life/editing/editor.h"
#include "ui/life/editing/pattern_files.h"
#include "ui/life/scene/camera.h"

namespace modori::ui {

class LifeGoToDialog;

/// What each of the actions does, and the dialogs that some of them open.
class LifeCommands : public QObject {
    Q_OBJECT

public:
    /// All of these must outlive it. `frame` is the one that the board keeps up to date.
    LifeCommands(QWidget* board, const Frame& frame, const LifeActions& actions, LifeCamera& camera, LifeEditor& editor,
                 LifePatternFiles& files, RunControl& run);

    /// The cursor has come to the frame, which may be a leg of the way to a generation.
    void noteArrival();
    /// Across the middle of the board, from `top` down.
    void placeDialogs(int top);

signals:
    void moveMade(const modori::life::Move& move);
    void remarked(const QString& text);
    /// It has yet to be placed.
    void dialogOpened();
    /// The view has gone to a cell that was asked for.
    void cellFound();

private:
    [[nodiscard]] const life::View& view() const { return std::any_cast<const life::View&>(frame_->view); }
    /// Connects an action, which does nothing until there is a frame.
    void on(QAction* action, const std::function<void()>& act);
    void connectRunning(const LifeActions& actions);
    void connectEditing(const LifeActions& actions);
    void connectLooking(const LifeActions& actions);
    void connectFiles(const LifeActions& actions, LifePatternFiles& files);

    QWidget* board_;
    const Frame* frame_;
    LifeCamera* camera_;
    LifeEditor* editor_;
    RunControl* run_;
    LifeGenerationSeeker seeker_;
    LifeGoToDialog* goTo_;
};

} // namespace modori::ui
