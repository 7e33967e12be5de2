#include "ui/timeline/timeline_bar.h"

#include "ui/look/widgets.h"
#include "ui/look/zoom.h"
#include "ui/timeline/bookmark_editor.h"
#include "ui/timeline/glimpse.h"

#include <QBoxLayout>
#include <QtMath>

namespace modori::ui {
namespace {

QString graphNameIn(const GameModule& module, const Session& game) {
    return module.puzzles.graphTellsAll && game.isPuzzle() && game.record().puzzle->level > 1 ? QString()
                                                                                              : module.gaugeName;
}

/// A simulation's steps after the cursor, without the moves that were made between its runs.
Step generationsAhead(const Session& game) {
    const History& history = game.history();
    const auto moves = std::ranges::count_if(
        history.line(), [&](NodeId id) { return !history.node(id).isRun && history.node(id).end > game.step(); });
    return game.steps() - game.step() - static_cast<Step>(moves);
}

} // namespace

TimelineBar::TimelineBar(const GameModule& module, Controller& controller, const Story& story,
                         const TimelineActions& actions)
    : module_(&module), controller_(&controller), story_(&story),
      slider_(new TimelineSlider(controller, story, graphNameIn(module, controller.session()),
                                 module.chapterOf != nullptr)),
      linesPanel_(new LinesPanel(controller, *slider_)), position_(makeMutedLabel({})), lines_(makeButton(tr("Lines"))),
      stop_(makeButton(tr("Stop"), Emphasis::Primary)), backToNow_(makeButton(tr("Back to Now"))),
      linesGrowLong_(controller.session().rules().simulation() != nullptr && !controller.session().isPuzzle()) {
    setObjectName("timelineBar");
    auto* bookmarkEditor = new BookmarkEditor(controller);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 1, 0, 0);
    column->setSpacing(0);
    column->addWidget(linesPanel_);
    column->addWidget(bookmarkEditor);
    column->addLayout(createRow(actions));
    connectActions(actions);
    connect(actions.bookmark, &QAction::triggered, bookmarkEditor, [this, bookmarkEditor] {
        if (isVisible()) {
            bookmarkEditor->open();
        }
    });
    connect(bookmarkEditor, &BookmarkEditor::done, this, [this, bookmarkEditor] {
        emit focusReleased();
        bookmarkEditor->hide();
    });
    connect(linesPanel_->graph().itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            &TimelineBar::focusReleased);

    connect(slider_, &TimelineSlider::pointed, this, [this](std::optional<Step> step) {
        const QPoint foot(qRound(slider_->positionOf(step.value_or(0)).x()), -spacing::tight);
        glimpse(step ? std::optional(controller_->session().history().placeAt(*step)) : std::nullopt,
                slider_->mapTo(this, foot));
    });
    connect(&linesPanel_->graph(), &BranchGraph::pointed, this, [this](std::optional<Place> place, QPoint foot) {
        glimpse(place, linesPanel_->graph().viewport()->mapTo(this, foot));
    });
    connect(&controller, &Controller::treeChanged, this, [this] { glimpse(std::nullopt, {}); });

    // Work that is over within this time is not worth announcing.
    progressTimer_.setInterval(Milliseconds(200));
    connect(&progressTimer_, &QTimer::timeout, this, &TimelineBar::refreshProgress);
    connect(&controller, &Controller::frameChanged, this, [this](const Frame& frame) {
        if (!frame.onTheWay) {
            progressTimer_.stop();
            refresh();
        }
    });
    connect(stop_, &QPushButton::clicked, &controller, &Controller::stopComputing);
    connect(&controller, &Controller::timelineChanged, this, &TimelineBar::refresh);
    refresh();
}

QBoxLayout* TimelineBar::createRow(const TimelineActions& actions) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(spacing::small, 2, spacing::medium, 0);
    row->setSpacing(2);
    for (QAction* action : {actions.first, actions.back, actions.play, actions.forward, actions.last}) {
        QToolButton* button = makeToolButton(action, action == actions.play ? Emphasis::Primary : Emphasis::Plain);
        button->setAutoRepeat(action == actions.back || action == actions.forward);
        row->addWidget(button);
    }
    row->addSpacing(spacing::tight);
    row->addWidget(slider_, 1);

    // Its room is kept for it, so that nothing shifts as a drag enters the past.
    QSizePolicy policy = backToNow_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    backToNow_->setSizePolicy(policy);
    backToNow_->setObjectName("backToNow");
    connect(backToNow_, &QPushButton::clicked, this, [this] {
        emit focusReleased();
        controller_->seek(controller_->session().steps());
    });
    auto* corner = new QVBoxLayout;
    corner->setSpacing(0);
    corner->addWidget(backToNow_);
    corner->addLayout(createTools(actions), 1);
    row->addLayout(corner);
    return row;
}

QBoxLayout* TimelineBar::createTools(const TimelineActions& actions) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    position_->setFont(figureFont(type::body));
    position_->setAlignment(Qt::AlignCenter);
    row->addWidget(position_);
    row->addWidget(makeToolButton(actions.bookmark));
    if (linesGrowLong_) {
        QPushButton* logarithmic = makeButton(tr("Log"));
        logarithmic->setToolTip(tr("A logarithmic scale gives the early steps as much room as the late ones."));
        logarithmic->setCheckable(true);
        connect(logarithmic, &QPushButton::toggled, slider_, &TimelineSlider::setLogarithmic);
        row->addWidget(logarithmic);
        row->addSpacing(spacing::tight);
    }
    lines_->setCheckable(true);
    lines_->setToolTip(tr("A move made in the past starts a new line. The old ones are kept here."));
    row->addWidget(lines_);
    // It takes the other button's place and size, so that the slider does not move under a drag.
    stop_->setFixedWidth(std::max(lines_->sizeHint().width(), stop_->sizeHint().width()));
    lines_->setFixedWidth(stop_->width());
    row->addWidget(stop_);
    stop_->setToolTip(QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText));
    stop_->hide();
    return row;
}

void TimelineBar::connectActions(const TimelineActions& actions) {
    const auto unfold = [this](bool unfolded) {
        lines_->setChecked(unfolded);
        linesPanel_->setVisible(unfolded);
    };
    unfold(actions.lines->isChecked());
    connect(actions.lines, &QAction::toggled, this, unfold);
    connect(lines_, &QPushButton::clicked, actions.lines, &QAction::trigger);
    connect(actions.previousMark, &QAction::triggered, this, [this] { goToMark(false); });
    connect(actions.nextMark, &QAction::triggered, this, [this] { goToMark(true); });
    connect(actions.zoomIn, &QAction::triggered, this, [this] { slider_->zoom(4, controller_->session().step()); });
    connect(actions.zoomOut, &QAction::triggered, this, [this] { slider_->zoom(0.25, controller_->session().step()); });
}

void TimelineBar::goToMark(bool forwards) {
    const auto& marks = story_->marks();
    const Step step = controller_->session().step();
    const auto found = std::ranges::lower_bound(marks, forwards ? step + 1 : step, {}, &TimelineMark::step);
    if (found == (forwards ? marks.end() : marks.begin())) {
        emit remarked(forwards ? tr("There is no later mark.") : tr("There is no earlier mark."));
        return;
    }
    const Step goal = (forwards ? found : found - 1)->step;
    controller_->seek(goal);
    emit remarked(story_->textAt(goal));
}

// It is made when it is first wanted, because it holds a whole board.
void TimelineBar::glimpse(std::optional<Place> place, QPoint foot) {
    if (place) {
        if (glimpse_ == nullptr) {
            glimpse_ = new Glimpse(*module_, Spectator(controller_->session()), *story_, parentWidget());
        }
        glimpse_->showAbove(mapToParent(foot), *place, controller_->captionOf(*place));
    } else if (glimpse_ != nullptr) {
        glimpse_->hide();
    }
}

QString TimelineBar::shortNumber(Step step) const {
    constexpr Step longestInFull = 9'999'999'999;
    return step <= longestInFull ? locale().toString(qulonglong{step})
                                 : locale().toString(static_cast<double>(step), 'e', 5);
}

void TimelineBar::refreshProgress() {
    const bool computing = controller_->computing();
    lines_->setVisible(!computing);
    stop_->setVisible(computing);
    if (computing) {
        position_->setText(tr("%1%").arg(qFloor(100 * controller_->simulator().progress())));
    } else {
        progressTimer_.stop();
    }
}

void TimelineBar::refreshPast() {
    const Session& session = controller_->session();
    const Step generations = session.rules().simulation() != nullptr ? generationsAhead(session) : 0;
    const Step count = generations > 0 ? generations : session.steps() - session.step();
    QString one = tr("In the past, 1 move back");
    QString many = tr("In the past, %1 moves back");
    if (controller_->simulates()) {
        one = generations > 0 ? tr("In the past, 1 generation back") : tr("In the past, 1 edit back");
        many = generations > 0 ? tr("In the past, %1 generations back") : tr("In the past, %1 edits back");
    }
    const QString words = count == 1 ? one : many.arg(shortNumber(count));
    slider_->setNote(session.inPast() ? words : QString());
    backToNow_->setAccessibleDescription(words);
    // A puzzle is played in the past, and the bars of the other two have a way back of their own.
    backToNow_->setVisible(session.inPast() && !session.isPuzzle() && !session.rewindsLeft() && !session.remoteSeat());
}

void TimelineBar::refresh() {
    refreshPast();
    const Session& session = controller_->session();
    // Long figures side by side would leave a small window no slider.
    const QString pattern = linesGrowLong_ || session.steps() >= 1000 ? tr("%1\nof %2") : tr("%1 of %2");
    const QString length = shortNumber(controller_->numberOf(session.history().placeAt(session.steps())));
    position_->setText(pattern.arg(shortNumber(controller_->numberOf(session.place())), length));
    // Its width follows the line's length alone, or the slider would shift under the pointer while it is dragged.
    const QString widest(std::max<qsizetype>(length.size(), 2), '0');
    position_->setFixedSize(position_->fontMetrics().size(0, pattern.arg(widest, widest)) + QSize(spacing::small, 2));

    if (stop_->isVisible()) {
        refreshProgress();
    }
    if (!progressTimer_.isActive()) {
        progressTimer_.start();
    }
}

} // namespace modori::ui
