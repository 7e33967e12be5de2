#include "ui/shell/game_page.h"

#include "core/coach/rivalry.h"
#include "ui/board/board_memory.h"
#include "ui/board/capabilities.h"
#include "ui/board/goal_bar.h"
#include "ui/coach/coach_words.h"
#include "ui/coach/continuation_view.h"
#include "ui/coach/review_panel.h"
#include "ui/input/keys.h"
#include "ui/look/widgets.h"
#include "ui/network/network_bar.h"
#include "ui/play/runs_and_edits.h"
#include "ui/preferences/settings.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/remark.h"
#include "ui/shell/side_panel.h"
#include "ui/store/best_result.h"
#include "ui/timeline/comparison.h"
#include "ui/timeline/move_list.h"
#include "ui/timeline/timeline_bar.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace modori::ui {

GamePage::GamePage(const GameModule& module, StoredGame game, GameStore& store, RecordStore& records,
                   const HeaderActions& headerActions, const TimelineActions& timelineActions, Speaker& speaker)
    : module_(&module), timelineActions_(&timelineActions), records_(&records), ticket_(game.ticket),
      controller_(std::move(game.session)), autosave_(controller_, store, std::move(game.slot)), playback_(controller_),
      demo_(controller_), rewinder_(controller_), reviewer_(controller_),
      story_(Spectator(controller_.session()), controller_.simulator(), reviewer_, module),
      ending_(controller_, reachingTheEnd()), board_(module.createBoard()), stage_(new QWidget),
      introduction_(new NoticeBar(NoticeBar::Tone::Quiet)) {
    connect(&controller_, &Controller::treeChanged, &story_, &Story::catchUp);
    auto* header = new GameHeader(module.title, headerActions, isCoached());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(header);
    column->addWidget(introduction_);
    if (controller_.session().remoteSeat()) {
        auto* bar = new NetworkBar(controller_);
        connect(bar, &NetworkBar::remarked, board_, &Board::remarked);
        column->addWidget(bar);
    }
    column->addWidget(stage_, 1);
    auto* middle = new QHBoxLayout(stage_);
    middle->setContentsMargins({});
    middle->setSpacing(0);
    middle->addWidget(board_, 1);
    side_ = new SidePanel(headerActions.sidePanel, board_->switches(), stage_);
    fillSidePanel();
    middle->addWidget(side_);
    auto* timeline = timeline_ = new TimelineBar(module, controller_, story_, timelineActions);
    column->addWidget(timeline);
    setFocusProxy(board_);
    connect(timeline, &TimelineBar::remarked, board_, &Board::remarked);
    connect(timeline, &TimelineBar::focusReleased, this, qOverload<>(&QWidget::setFocus));
    connect(&timeline->linesPanel(), &LinesPanel::comparisonRequested, this, &GamePage::compare);
    connect(&timeline->linesPanel(), &LinesPanel::raceRequested, this, &GamePage::raceRequested);
    connect(timelineActions.lines, &QAction::toggled, this, &GamePage::endComparison);
    connect(&rewinder_, &Rewinder::speedChanged, board_, &Board::showRewindSpeed);

    connectDemo();
    connectBoard(header);
    connectCapabilities();
    board_->setAccessibleName(module.title);
    (new Commentator(module, controller_, *board_, speaker))->setParent(board_);
    introduceOnce();
    if (controller_.session().record().rendezvous) {
        save(); // The port that it listens on may be a new one.
    }
}

GamePage::~GamePage() {
    finishDrill();
    saveIfChanged();
    controller_.emptySeats();
    // The widgets read the controller, which as a member would go before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void GamePage::fillSidePanel() {
    QList<QWidget*> pages = board_->createPanels();
    // A simulation's own panels lead to other games, which a puzzle has no use for.
    if (controller_.session().isPuzzle() && controller_.session().rules().simulation() != nullptr) {
        qDeleteAll(std::exchange(pages, {}));
    }
    pages.append(new MoveList(controller_, reviewer_));
    if (isCoached()) {
        pages.append(createReviewPanel());
    }
    for (QWidget* page : std::as_const(pages)) {
        side_->addPage(page);
    }
    if (review_ != nullptr && reviewer_.hasBegun()) {
        side_->turnTo(review_);
    }
}

QWidget* GamePage::createReviewPanel() {
    review_ = new ReviewPanel(controller_, reviewer_);
    connect(review_, &ReviewPanel::markupChanged, this, &GamePage::showMarkup);
    connect(review_, &ReviewPanel::remarked, board_, &Board::remarked);
    connect(review_, &ReviewPanel::said, board_, &Board::pointedOut);
    connect(review_, &ReviewPanel::boardWanted, board_, qOverload<>(&QWidget::setFocus));
    connect(review_, &ReviewPanel::continuationRequested, this, &GamePage::showContinuation);
    const auto obeyBan = [this] {
        review_->setEnabled(controller_.hints().ban().isEmpty());
        review_->setToolTip(controller_.hints().ban());
    };
    obeyBan();
    connect(&controller_.hints(), &Hints::banChanged, review_, obeyBan);
    connect(&ending_, &GoalWatcher::decided, this, [this] {
        // With a rewind left, a review would be help. A guided game is no test of the player.
        if (controller_.session().isSettled() && !controller_.session().record().aids.contains(Aid::Demo) &&
            !board_->introducesItself()) {
            side_->turnTo(review_);
            reviewer_.start();
        }
    });
    return review_;
}

bool GamePage::isCoached() const {
    return controller_.session().rules().advisor() != nullptr && !controller_.session().isPuzzle();
}

void GamePage::addBar(GoalBar* bar) {
    auto* column = qobject_cast<QBoxLayout*>(layout());
    column->insertWidget(column->indexOf(introduction_), bar);
    bars_.append(bar);
    connect(bar, &GoalBar::said, board_, &Board::pointedOut);
    emit board_->pointedOut(bar->accessibleName() + '\n' + bar->accessibleDescription());
    board_->setEndingEditor([this](Banner::Content& ending) {
        return std::ranges::all_of(bars_, [&ending](GoalBar* one) { return one->editEnding(ending); });
    });
}

void GamePage::addBeside(QWidget* widget) {
    side_->addAbovePages(widget);
    side_->unfold();
}

void GamePage::hint() {
    controller_.session().isPuzzle() ? emit puzzleHintRequested() : controller_.hints().request();
}

void GamePage::review() {
    showPanel(review_);
    reviewer_.start();
}

void GamePage::showPanel(QWidget* panel) {
    side_->unfold();
    side_->turnTo(panel);
}

void GamePage::showContinuation() {
    if (const QString obstacle = ContinuationView::obstacleIn(controller_); !obstacle.isEmpty()) {
        emit board_->remarked(obstacle);
        return;
    }
    if (!controller_.session().isSettled()) {
        controller_.noteAid(Aid::Hint);
    }
    playback_.setPlaying(false);
    auto* view = new ContinuationView(*module_, controller_);
    connect(view, &ContinuationView::closed, this, &GamePage::endComparison);
    showComparison(view);
}

void GamePage::replay() {
    const Session& session = controller_.session();
    controller_.switchLine(session.remoteSeat() ? Place() : LineResults(session).lines().front().tip(), 0);
    playback_.setPlaying(true);
}

void GamePage::compare(const TreeLine& one, const TreeLine& other) {
    endComparison();
    auto* comparison = new Comparison(*module_, controller_, *board_, one, other);
    connect(comparison, &Comparison::closed, this, &GamePage::endComparison);
    connect(comparison, &Comparison::graphed, &timeline_->slider(), &TimelineSlider::showComparison);
    showComparison(comparison);
}

void GamePage::showComparison(QWidget* comparison) {
    endComparison();
    demo_.setRunning(false);
    auto* column = qobject_cast<QBoxLayout*>(layout());
    column->insertWidget(column->indexOf(stage_), comparison, 1);
    comparison_ = comparison;
    stage_->hide();
    setFocusProxy(comparison);
    setFocus();
}

void GamePage::endComparison() {
    if (QWidget* comparison = std::exchange(comparison_, nullptr)) {
        stage_->show();
        setFocusProxy(board_);
        setFocus();
        comparison->hide();
        controller_.disconnect(comparison);
        comparison->deleteLater();
        timeline_->slider().showComparison(std::nullopt);
        if (auto* lines = qobject_cast<Comparison*>(comparison)) {
            lines->leave();
        }
    }
}

void GamePage::connectBoard(GameHeader* header) {
    auto* remark = new Remark(board_, side_);
    controller_.setSettleTime([this] { return board_->timeToRest(); });
    connect(board_, &Board::bannerChanged, side_, &SidePanel::showBanner);
    connect(board_, &Board::statsChanged, header, [this, header] { header->showStats(board_->stats()); });
    connect(board_, &Board::seekRequested, &controller_, &Controller::seek);
    connect(&controller_, &Controller::frameChanged, board_, [this, header](const Frame& frame) {
        board_->present(frame);
        header->showStats(board_->stats());
    });
    connect(&controller_, &Controller::timelineChanged, remark, [remark](Frame::Cause cause) {
        if (cause != Frame::Cause::Playback) {
            remark->hide();
        }
    });
    connect(&controller_, &Controller::asked, board_, &Board::ask);
    connect(&controller_, &Controller::moveSent, board_, &Board::awaitFrame);
    connect(&controller_, &Controller::refused, remark, &Remark::say);
    connect(&controller_, &Controller::refused, board_, &Board::moveRefused);
    connect(&controller_.hints(), &Hints::hinted, board_, [this, remark](const Assessment<std::string>& hint) {
        if (isConcealed(*board_)) {
            remark->say(tr("Show your hand first."));
            return;
        }
        board_->showMarkup({.best = hint.advice.best, .marks = hint.marks});
        remark->say(CoachWords::hint(hint));
    });

    connect(board_, &Board::moveMade, &controller_, &Controller::play);
    connect(board_, &Board::undoRequested, &controller_, &Controller::undo);
    connect(board_, &Board::rewindRequested, &controller_, &Controller::rewindTo);
    connect(board_, &Board::remarked, remark, &Remark::say);
    connect(board_, &Board::panelRequested, this, &GamePage::showPanel);
    connect(&controller_, &Controller::remarked, board_, &Board::remarked);
}

void GamePage::connectCapabilities() {
    if (auto* keeping = dynamic_cast<BestKeeping*>(board_); keeping != nullptr && !controller_.session().isPuzzle()) {
        keeping->keepBestIn({*records_, controller_.session().record().setup});
    }
    if (auto* run = board_->findChild<RunControl*>()) {
        capabilities_.append(run);
        connect(&playback_, &Playback::playingChanged, run, &RunControl::showPlaying);
        connect(run, &RunControl::playingRequested, &playback_, &Playback::request);
        connect(run, &RunControl::paceRequested, &playback_, &Playback::setPace);
        connect(run, &RunControl::seekRequested, &controller_, &Controller::goTo);
        connect(run, &RunControl::strideChanged, &playback_, &Playback::setStride);
        connect(run, &RunControl::lastEditRequested, this, [this] {
            playback_.setPlaying(false);
            controller_.seek(lastEditOf(controller_.session().history()));
        });
        const Session& game = controller_.session();
        controller_.describeSimulation(module_->timeOf(game.momentAt({}).position->view(game.viewer())),
                                       module_->clearingMove);
    }
    if (auto* appraiser = board_->findChild<Appraiser*>()) {
        capabilities_.append(appraiser);
        connect(appraiser, &Appraiser::requested, &controller_.hints(), &Hints::requestAppraisal);
        connect(&controller_.hints(), &Hints::appraised, appraiser, &Appraiser::answered);
    }
    if (auto* importer = board_->findChild<Importer*>()) {
        capabilities_.append(importer);
        connect(importer, &Importer::requested, this, &GamePage::openRequested);
    }
    if (auto* memory = board_->findChild<BoardMemory*>()) {
        capabilities_.append(memory);
        const Annotations& kept = controller_.session().record().annotations;
        memory->recall(kept.boardNotes, QString::fromStdString(kept.title));
        connect(memory, &BoardMemory::changed, this, [this](const BoardMemory::Notes& notes) {
            controller_.lines().annotate([&notes](Annotations& annotations) { annotations.boardNotes = notes; });
        });
        connect(memory, &BoardMemory::titleChosen, this, [this](const QString& title) {
            controller_.lines().annotate(
                [&title](Annotations& annotations) { annotations.title = storable(title, Annotations::longestName); });
        });
    }
}

void GamePage::showMarkup(const Markup& markup) {
    if (!isConcealed(*board_)) {
        board_->showMarkup(markup);
    }
}

// The player, the replay and the demo all move the game on, and whichever comes last takes over.
void GamePage::connectDemo() {
    connect(board_, &Board::moveMade, &demo_, [this] { demo_.setRunning(false); });
    connect(&playback_, &Playback::playingChanged, &demo_,
            [this](bool playing) { demo_.setRunning(demo_.running() && !playing); });
    connect(&demo_, &Demo::runningChanged, &playback_,
            [this](bool running) { playback_.setPlaying(playback_.playing() && !running); });
    connect(&demo_, &Demo::moveChosen, this, [this](const Advice<std::string>& advice) { showMarkup({advice.best}); });
}

void GamePage::introduceOnce() {
    const QString key = "introduced/" + QString::fromStdString(std::string(module_->id));
    if (settings().value(key).toBool() || controller_.session().isPuzzle()) {
        return;
    }
    if (!board_->introducesItself()) {
        introduction_->show();
        showWithKeys(module_->introduction, introduction_, [this](const QString& text) {
            if (!introduction_->isHidden()) {
                introduction_->post(text);
            }
        });
    }
    const auto remember = [key] { settings().setValue(key, true); };
    connect(introduction_, &NoticeBar::dismissed, this, remember);
    connect(board_, &Board::moveMade, this, remember);
}

void GamePage::finishDrill() {
    if (review_ != nullptr) {
        review_->finishDrill();
    }
}

StoredGame GamePage::stored() {
    finishDrill();
    return {.session = controller_.session(), .slot = autosave_.slot(), .ticket = ticket_};
}

void GamePage::leave() {
    finishDrill();
    demo_.setRunning(false);
    playback_.setPlaying(false);
    controller_.emptySeats();
    controller_.disconnect(this);
    ending_.disconnect();
    board_->hide();
    board_->blockSignals(true);
    for (QObject* capability : std::as_const(capabilities_)) {
        capability->blockSignals(true);
    }
    autosave_.end();
}

void GamePage::keyPressEvent(QKeyEvent* event) {
    const bool runs = isPressed(timelineActions_->runKey, *event);
    if (isPressed(timelineActions_->rewindKey, *event)) {
        if (!event->isAutoRepeat()) {
            rewinder_.start();
        }
    } else if (demo_.running() && (event->key() == Qt::Key_Escape || runs)) {
        demo_.setRunning(false);
    } else if (runs && !event->isAutoRepeat() && controller_.canAdvance()) {
        playback_.request(!playback_.playing());
    } else if (event->key() == Qt::Key_Escape && controller_.computing() && !playback_.playing()) {
        controller_.stopComputing();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void GamePage::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        rewinder_.stop();
    }
}

// A key that is let go in another window is never heard of.
bool GamePage::event(QEvent* event) {
    if (event->type() == QEvent::WindowDeactivate) {
        rewinder_.stop();
    }
    return QWidget::event(event);
}

void GamePage::hideEvent(QHideEvent* event) {
    records_->writeBests();
    rewinder_.stop();
    if (!event->spontaneous()) {
        demo_.setRunning(false);
        playback_.setPlaying(false);
    }
}

} // namespace modori::ui
