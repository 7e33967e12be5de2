#include "ui/timeline/lines_panel.h"

#include "ui/look/widgets.h"
#include "ui/look/zoom.h"

#include <QBoxLayout>

namespace modori::ui {

LinesPanel::LinesPanel(Controller& controller, TimelineSlider& slider)
    : controller_(&controller), slider_(&slider), lines_(new LinesModel(controller, this)),
      graph_(new BranchGraph(controller, *lines_, slider)), makeMain_(makeButton(tr("Make Main"))),
      compare_(makeButton(tr("Compare"))), delete_(makeButton(tr("Delete"))), restore_(makeButton(tr("Undo Delete"))),
      stubs_(makeButton({})) {
    QPushButton* race = makeButton(tr("Race"));
    race->setToolTip(tr("Plays this game again, beside the selected line."));
    race->setEnabled(canBeRaced(controller.session()));
    stubs_->setCheckable(true);
    QPushButton* rename = makeButton(tr("Rename"));
    compare_->setToolTip(tr("Shows the selected line beside the one that you are on."));
    makeMain_->setToolTip(
        tr("The main line is drawn at the top, and the library replays it. Until you choose, it is the best one."));
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(spacing::small, spacing::tight, spacing::small, 0);
    for (QPushButton* button : {rename, makeMain_, compare_, race, delete_, restore_, stubs_}) {
        button->setObjectName("small");
        buttons->addWidget(button);
    }
    buttons->insertStretch(buttons->indexOf(stubs_));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    column->addLayout(buttons);
    column->addWidget(graph_);

    connect(rename, &QPushButton::clicked, this, [this] { graph_->edit(graph_->currentIndex()); });
    connect(makeMain_, &QPushButton::clicked, this, [this] {
        const TreeLine line = selected();
        controller_->lines().annotate([&line](Annotations& annotations) { annotations.mainLine = line.leaf; });
        graph_->setCurrentIndex(lines_->index(0));
    });
    connect(compare_, &QPushButton::clicked, this, &LinesPanel::compare);
    connect(race, &QPushButton::clicked, this, [this] { emit raceRequested(selected().tip()); });
    connect(stubs_, &QPushButton::toggled, this, [this](bool shown) {
        lines_->setShowsStubs(shown);
        refresh();
    });
    connect(delete_, &QPushButton::clicked, this, [this] { controller_->lines().remove(selected().leaf); });
    connect(restore_, &QPushButton::clicked, &controller.lines(), &LineEditor::restore);
    connect(graph_->selectionModel(), &QItemSelectionModel::currentChanged, this, &LinesPanel::offer);
    connect(&controller, &Controller::treeChanged, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

const TreeLine& LinesPanel::selected() const {
    return lines_->lines()[std::max(0, graph_->currentIndex().row())];
}

void LinesPanel::refresh() {
    const int wasActive = lines_->activeRow();
    lines_->refresh();
    const int mostRows = unzoomed(window()->height()) < 700 ? 4 : 7;
    graph_->setFixedHeight(zoomed(BranchGraph::rowHeight) * std::clamp(lines_->rowCount(), 2, mostRows));
    if (!graph_->currentIndex().isValid() || lines_->activeRow() != wasActive) {
        graph_->setCurrentIndex(lines_->index(lines_->activeRow()));
    }
    graph_->doItemsLayout(); // Or a new row is still beyond the scroll bar's reach.
    graph_->scrollTo(lines_->index(lines_->activeRow()));
    slider_->setLongestLine(std::ranges::max(lines_->lines(), {}, &TreeLine::end).end);
    offer();
}

void LinesPanel::offer() {
    makeMain_->setEnabled(graph_->currentIndex().row() > 0);
    compare_->setEnabled(lines_->rowCount() > 1);
    delete_->setEnabled(lines_->rowCount() > 1);
    restore_->setVisible(controller_->lines().canRestore());
    stubs_->setText(tr("Short Tries: %L1").arg(lines_->stubCount()));
    stubs_->setVisible(lines_->stubCount() > 0);
}

// The line that one is on is compared with the one it forked from, or with its nearest offshoot.
void LinesPanel::compare() {
    const std::vector<TreeLine>& lines = lines_->lines();
    const TreeLine active = lines[lines_->activeRow()];
    const TreeLine neighbour = lines[lines_->activeRow() > 0 ? active.parent : 1];
    emit comparisonRequested(active, selected() == active ? neighbour : TreeLine(selected()));
}

void LinesPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void LinesPanel::hideEvent(QHideEvent* /*event*/) {
    lines_->loseTrack();
    slider_->setLongestLine(0);
}

} // namespace modori::ui
