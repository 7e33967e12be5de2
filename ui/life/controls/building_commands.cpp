#include "ui/life/controls/building_commands.h"

#include "ui/life/controls/choice_dialogs.h"
#include "ui/life/scene/figures.h"
#include "ui/look/widgets.h"

namespace modori::ui {

LifeBuildingCommands::LifeBuildingCommands(QWidget* board, const LifeActions& actions, LifeEditor& editor,
                                           LifeMover& mover, RunControl& run)
    : board_(board), blend_(actions.blend), editor_(&editor), run_(&run), stride_(new LifeStrideDialog(board)),
      fill_(new LifeFillDialog(board)) {
    connect(actions.lastEdit, &QAction::triggered, &run, &RunControl::lastEditRequested);
    connect(&mover, &LifeMover::aboutToMove, &run, [&run] { emit run.playingRequested(false); });
    connectDialogs(actions);
    connectEdits(actions, mover);
}

void LifeBuildingCommands::connectDialogs(const LifeActions& actions) {
    connect(actions.stride, &QAction::triggered, this, [this] {
        fill_->dismiss();
        stride_->open();
        emit dialogOpened();
    });
    connect(stride_, &LifeStrideDialog::chosen, run_, &RunControl::setStride);
    connect(actions.fillWith, &QAction::triggered, this, [this] {
        stride_->dismiss();
        fill_->open();
        emit dialogOpened();
    });
    connect(fill_, &LifeFillDialog::chosen, this, [this, fill = actions.fill](int percent, life::Symmetry symmetry) {
        editor_->setFill(percent, symmetry);
        fill->trigger();
    });
}

void LifeBuildingCommands::connectEdits(const LifeActions& actions, LifeMover& mover) {
    connect(actions.advance, &QAction::triggered, this, [this, &mover] {
        if (!editor_->canAdvancePart()) {
            emit remarked(tr("Under this rule the whole board flashes, so no part of it can advance alone."));
        } else if (editor_->held() != nullptr) {
            editor_->advanceHeld();
        } else {
            mover.advance();
        }
    });
    connect(actions.shrink, &QAction::triggered, editor_, &LifeEditor::shrink);
    connect(actions.clearOutside, &QAction::triggered, editor_, &LifeEditor::eraseOutside);
    connect(blend_, &QAction::triggered, this, &LifeBuildingCommands::chooseNextBlend);
}

void LifeBuildingCommands::chooseNextBlend() {
    constexpr std::array icons{"blend-or", "blend-xor", "blend-copy"};
    const std::size_t next = (static_cast<std::size_t>(editor_->blend()) + 1) % icons.size();
    editor_->setBlend(static_cast<life::Blend>(next));
    blend_->setIcon(themedIcon(icons.at(next)));
    emit remarked(QStringList{tr("Paste as Or: cells are added to those that are there."),
                              tr("Paste as Xor: where two cells meet, neither lives."),
                              tr("Paste as Copy: the whole rectangle is replaced.")}
                      .at(static_cast<qsizetype>(next)));
    board_->update();
}

QStringList LifeBuildingCommands::unusualSettings() const {
    QStringList settings;
    if (run_->stride() > 1) {
        settings << tr("step %1").arg(shortFigure(life::bigOf(run_->stride()), board_->locale()));
    }
    if (editor_->blend() != life::Blend::Or) {
        settings << (editor_->blend() == life::Blend::Xor ? tr("paste as Xor") : tr("paste as Copy"));
    }
    return settings;
}

void LifeBuildingCommands::placeDialogs(int top) {
    for (LifeDialog* dialog : std::initializer_list<LifeDialog*>{stride_, fill_}) {
        dialog->adjustSize();
        dialog->move((board_->width() - dialog->width()) / 2, top);
    }
}

} // namespace modori::ui
