#include "ui/life/controls/commands.h"

#include "ui/life/controls/dialogs.h"

namespace modori::ui {
namespace {

/// The middle of the view, so that a soup has somewhere to spread in sight.
life::Area middleOf(const LifeViewport& viewport) {
    const auto reach = [](life::Coordinate side) { return std::clamp<life::Coordinate>(side * 3 / 10, 1, 512); };
    const life::Coordinate across = reach(viewport.visible().width());
    const life::Coordinate down = reach(viewport.visible().height());
    const life::Cell middle = viewport.middle();
    return {middle.x - across, middle.y - down, middle.x + across - 1, middle.y + down - 1};
}

} // namespace

LifeCommands::LifeCommands(QWidget* board, const Frame& frame, const LifeActions& actions, LifeCamera& camera,
                           LifeEditor& editor, LifePatternFiles& files, RunControl& run)
    : board_(board), frame_(&frame), camera_(&camera), editor_(&editor), run_(&run), goTo_(new LifeGoToDialog(board)) {
    connectRunning(actions);
    connectEditing(actions);
    connectLooking(actions);
    connectFiles(actions, files);
}

void LifeCommands::noteArrival() {
    seeker_.arriveAt({frame_->step, view().generation});
}

void LifeCommands::placeDialogs(int top) {
    for (LifeDialog* dialog : std::initializer_list<LifeDialog*>{goTo_}) {
        dialog->adjustSize();
        dialog->move((board_->width() - dialog->width()) / 2, top);
    }
}

void LifeCommands::on(QAction* action, const std::function<void()>& act) {
    connect(action, &QAction::triggered, this, [this, act] {
        if (frame_->view.has_value()) {
            act();
        }
    });
}

void LifeCommands::connectRunning(const LifeActions& actions) {
    on(actions.step, [this] {
        emit run_->playingRequested(false);
        emit moveMade(life::Run{run_->stride()});
    });
    on(actions.goTo, [this] {
        goTo_->open([this] { return view().generation; });
        emit dialogOpened();
    });
    connect(goTo_, &LifeGoToDialog::chosen, this, [this](const life::BigInt& generation) {
        emit run_->playingRequested(false);
        seeker_.start({frame_->step, view().generation}, generation);
    });
    connect(goTo_, &LifeGoToDialog::cellChosen, this, [this](life::Cell cell) {
        if (editor_->board().contains(cell)) {
            camera_->centreOn(cell);
            emit cellFound();
        } else {
            emit remarked(tr("That cell is off the board."));
        }
    });
    connect(&seeker_, &LifeGenerationSeeker::seekRequested, run_, &RunControl::seekRequested);
    connect(&seeker_, &LifeGenerationSeeker::refused, this, &LifeCommands::remarked);
}

void LifeCommands::connectEditing(const LifeActions& actions) {
    on(actions.draw, [this] { editor_->dismiss(); });
    on(actions.selectAll, [this, select = actions.select] {
        select->trigger();
        editor_->select(isSmallBoard(editor_->board()) ? editor_->board() : life::statesOf(view()).area());
    });
    on(actions.dismiss, [this] { editor_->dismiss(); });
    on(actions.copy, [this] { editor_->copy(); });
    on(actions.cut, [this] {
        editor_->copy();
        editor_->erase();
    });
    on(actions.paste, [this] { editor_->paste(); });
    on(actions.turnLeft, [this] { editor_->turn(life::Turn::Anticlockwise); });
    on(actions.turnRight, [this] { editor_->turn(life::Turn::Clockwise); });
    on(actions.flipAcross, [this] { editor_->turn(life::Turn::LeftRight); });
    on(actions.flipDown, [this] { editor_->turn(life::Turn::TopBottom); });
    on(actions.fill, [this] {
        const life::Area board = editor_->board();
        editor_->fill(isSmallBoard(board) ? board
                                          : life::overlap(board, middleOf(camera_->viewport())).value_or(board));
    });
    on(actions.clear, [this] {
        if (editor_->selection()) {
            editor_->erase();
        } else {
            emit run_->playingRequested(false);
            emit moveMade(life::ClearAll{});
        }
    });
}

void LifeCommands::connectLooking(const LifeActions& actions) {
    on(actions.zoomOut, [this] { camera_->zoomBy(-1); });
    on(actions.zoomIn, [this] { camera_->zoomBy(1); });
    on(actions.fit, [this] { camera_->frame(life::statesOf(view()).area()); });
    on(actions.follow, [this, follow = actions.follow] {
        if (follow->isChecked()) {
            camera_->frame(view().cells.area());
        }
    });
    connect(camera_, &LifeCamera::steered, actions.follow, [follow = actions.follow] { follow->setChecked(false); });
    on(actions.neighbours, [this] { board_->update(); });
}

void LifeCommands::connectFiles(const LifeActions& actions, LifePatternFiles& files) {
    on(actions.openClipboard, [&files] { files.openClipboard(); });
    on(actions.savePattern, [this, &files] { files.askWhereToSave(view()); });
}

} // namespace modori::ui
