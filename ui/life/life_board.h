#pragma once

#include "ui/board/board.h"
#include "ui/board/board_memory.h"
#include "ui/life/about/fate_watcher.h"
#include "ui/life/about/words.h"
#include "ui/life/controls/building_commands.h"
#include "ui/life/controls/commands.h"
#include "ui/life/controls/input.h"
#include "ui/life/controls/resumption.h"
#include "ui/life/controls/steering.h"
#include "ui/life/controls/tool_bars.h"
#include "ui/life/scene/painter.h"
#include "ui/life/states/state_palette.h"
#include "ui/life/states/trail.h"

namespace modori::ui {

class LifeAboutPanel;
class LifeLibraryPanel;
class LifeRulePanel;

/// Holds Life's parts together, and hands each the frames and events that are its own. What is seen is in scene/, what
/// changes cells in editing/, and what the player works in controls/.
class LifeBoard : public BoardOf<life::Game> {
    Q_OBJECT

public:
    LifeBoard();

    [[nodiscard]] QList<Stat> stats() const override;
    [[nodiscard]] QList<BoardPart> parts() const override;
    [[nodiscard]] QString outcomeInWords() const override;
    [[nodiscard]] QList<QWidget*> createPanels() override;
    void moveRefused() override;

    [[nodiscard]] const LifeViewport& viewport() const { return camera_.viewport(); }
    [[nodiscard]] const LifeEditor& editor() const { return editor_; }
    /// The cells of the frame, with the strokes that it does not hold yet.
    [[nodiscard]] LifeSketch sketch() const { return drawing_.sketch(); }
    [[nodiscard]] std::optional<int> remarkTop() const override;

protected:
    void frameArrived(const Frame& previous) override;
    void paintBackdrop(QPainter& painter) override;
    void paintScene(QPainter& painter) override;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { input_.press(*event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override { input_.release(*event); }
    void wheelEvent(QWheelEvent* event) override { camera_.scroll(*event); }
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* /*event*/) override { input_.leave(); }
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QWidget* createLibrary();
    void connectStates();
    void showTrail();
    void connectBuilding();
    [[nodiscard]] QWidget* createAbout();
    void resume();
    void layOut();
    void advanceFrom(const life::Pattern& before);
    [[nodiscard]] LifeOverlay overlay() const;

    RunControl run_{this};
    LifeWorkQueue queue_;
    LifeCamera camera_;
    LifePainter painter_{this, camera_.viewport()};
    LifeDrawing drawing_;
    LifeEditor editor_{queue_};
    LifeMover mover_{editor_, queue_};
    BoardMemory memory_{this};
    LifeWords words_{memory_};
    LifePatternFiles files_{this, queue_, words_};
    LifeToolBars bars_{this, editor_, run_};
    LifeInput input_{this, bars_.actions(), camera_, editor_, mover_, drawing_, run_};
    LifeCommands commands_{this, frame(), bars_.actions(), camera_, editor_, files_, run_};
    LifeStatePalette* palette_ = new LifeStatePalette(this);
    LifeTrail trail_;
    LifeBuildingCommands building_{this, bars_.actions(), editor_, mover_, run_};
    LifeSteering steering_{this, frame(), bars_.actions(), camera_, input_};
    LifeResumption resumption_{this, memory_, camera_, bars_.actions().follow, bars_.speed()};
    LifeFateWatcher fate_;
    QPointer<LifeRulePanel> rulePanel_;
    QPointer<LifeLibraryPanel> library_;
    QPointer<LifeAboutPanel> aboutPanel_;
};

} // namespace modori::ui
