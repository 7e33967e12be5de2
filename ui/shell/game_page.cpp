#include "ui/shell/game_page.h"

#include "ui/look/settings.h"
#include "ui/look/widgets.h"
#include "ui/network/network_bar.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/remark.h"
#include "ui/timeline/move_list.h"
#include "ui/timeline/timeline_bar.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QTabBar>
#include <QTabWidget>

namespace modori::ui {
namespace {

QWidget* createSwitchList(const QList<QAction*>& switches) {
    auto* list = new QFrame;
    list->setObjectName("panelFooter");
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins(spacing::medium, spacing::small, spacing::small, spacing::small);
    for (QAction* action : switches) {
        auto* box = new QCheckBox(action->iconText());
        box->setFocusPolicy(Qt::TabFocus);
        box->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        const auto follow = [box, action] {
            box->setChecked(action->isChecked());
            box->setEnabled(action->isEnabled());
        };
        follow();
        QObject::connect(action, &QAction::changed, box, follow);
        QObject::connect(box, &QCheckBox::clicked, action, &QAction::trigger);
        column->addWidget(box, 0, Qt::AlignLeft);
    }
    return list;
}

} // namespace

GamePage::GamePage(const GameModule& module, StoredGame game, GameStore& store, const HeaderActions& headerActions,
                   const TimelineActions& timelineActions)
    : module_(&module), store_(&store), slot_(std::move(game.slot)), controller_(std::move(game.session)),
      playback_(controller_), demo_(controller_), board_(module.createBoard()),
      introduction_(new NoticeBar(NoticeBar::Tone::Quiet)) {
    auto* header = new GameHeader(module.title, headerActions, controller_.session().rules().hasAdvisor());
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
    auto* middle = new QHBoxLayout;
    column->addLayout(middle, 1);
    middle->addWidget(board_, 1);
    middle->addWidget(createSidePanel(headerActions.sidePanel));
    column->addWidget(new TimelineBar(controller_, timelineActions, module.gaugeName));
    setFocusProxy(board_);

    connectDemo();
    connectBoard(header);
    introduceOnce();
    if (controller_.session().record().rendezvous) {
        save(); // The port that it listens on may be a new one.
    }

    // The timer is not restarted by further moves, so steady play is saved too.
    autosave_.setSingleShot(true);
    autosave_.setInterval(Milliseconds(300));
    connect(&controller_, &Controller::recordChanged, this, &GamePage::save);
    connect(&autosave_, &QTimer::timeout, this, &GamePage::save);
    connect(&controller_, &Controller::timelineChanged, this, [this](Frame::Cause cause) {
        if (cause != Frame::Cause::Opened && !autosave_.isActive()) {
            autosave_.start();
        }
    });
}

GamePage::~GamePage() {
    saveIfChanged();
    controller_.emptySeats();
    // The widgets read the controller, which as a member would go before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* GamePage::createSidePanel(QAction* toggle) {
    auto* tabs = new QTabWidget;
    tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    tabs->tabBar()->setDrawBase(false);
    QList<QWidget*> pages = board_->createPanels();
    pages.append(new MoveList(controller_));
    for (QWidget* page : std::as_const(pages)) {
        tabs->addTab(page, page->windowTitle());
    }
    auto* panel = new QFrame(this);
    panel->setObjectName("sidePanel");
    panel->setFixedWidth(232);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(1, 0, 0, 0); // Or a list would cover the border.
    layout->setSpacing(0);
    layout->addWidget(tabs);
    if (!board_->switches().isEmpty()) {
        layout->addWidget(createSwitchList(board_->switches()));
    }
    panel->setVisible(toggle->isChecked());
    connect(toggle, &QAction::toggled, panel, &QWidget::setVisible);
    return panel;
}

void GamePage::connectBoard(GameHeader* header) {
    auto* remark = new Remark(board_);
    controller_.setSettleTime([this] { return board_->settleTime(); });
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
    connect(&controller_, &Controller::hinted, board_, [this, remark](const Advice<std::string>& advice) {
        if (board_->isCurtained()) {
            remark->say(tr("Show your hand first."));
            return;
        }
        board_->showHint(advice);
        remark->say(translated(advice.reason));
    });
    connect(&controller_, &Controller::appraised, board_, &Board::showAppraisal);
    connect(&playback_, &Playback::playingChanged, board_, &Board::setPlaying);

    connect(board_, &Board::moveMade, &controller_, &Controller::play);
    connect(board_, &Board::undoRequested, &controller_, &Controller::undo);
    connect(board_, &Board::rewindRequested, &controller_, &Controller::rewindTo);
    connect(board_, &Board::appraisalRequested, &controller_, &Controller::requestAppraisal);
    connect(board_, &Board::remarked, remark, &Remark::say);
    connect(board_, &Board::playingRequested, &playback_, &Playback::request);
    connect(board_, &Board::seekRequested, &controller_, &Controller::goTo);
    connect(board_, &Board::paceRequested, &playback_, &Playback::setPace);
}

// The player, the replay and the demo all move the game on, and whichever comes last takes over.
void GamePage::connectDemo() {
    connect(board_, &Board::moveMade, &demo_, [this] { demo_.setRunning(false); });
    connect(&playback_, &Playback::playingChanged, &demo_,
            [this](bool playing) { demo_.setRunning(demo_.running() && !playing); });
    connect(&demo_, &Demo::runningChanged, &playback_,
            [this](bool running) { playback_.setPlaying(playback_.playing() && !running); });
    connect(&demo_, &Demo::moveChosen, board_, [this](const Advice<std::string>& advice) {
        if (!board_->isCurtained()) {
            board_->showHint(advice);
        }
    });
}

void GamePage::introduceOnce() {
    const QString key = "introduced/" + QString::fromStdString(std::string(module_->id));
    if (settings().value(key).toBool()) {
        return;
    }
    if (!board_->introducesItself()) {
        showIntroduction();
    }
    const auto remember = [key] { settings().setValue(key, true); };
    connect(introduction_, &NoticeBar::dismissed, this, remember);
    connect(board_, &Board::moveMade, this, remember);
}

void GamePage::showIntroduction() {
    introduction_->post(module_->introduction);
}

void GamePage::save() {
    autosave_.stop();
    store_->save(slot_, controller_.session().record());
}

void GamePage::saveIfChanged() {
    if (autosave_.isActive()) {
        save();
    }
}

void GamePage::leave() {
    demo_.setRunning(false);
    playback_.setPlaying(false);
    controller_.emptySeats();
    board_->hide();
    board_->blockSignals(true);
    saveIfChanged();
}

// Space is not a shortcut, because a shortcut would take it from whichever button has the focus.
void GamePage::keyPressEvent(QKeyEvent* event) {
    const Session& session = controller_.session();
    const bool wouldStartOver = !session.inPast() && !session.rules().isSimulation();
    if (demo_.running() && (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Space)) {
        demo_.setRunning(false);
    } else if (event->key() == Qt::Key_Space && !event->isAutoRepeat() && !wouldStartOver) {
        playback_.request(!playback_.playing());
    } else if (event->key() == Qt::Key_Escape && controller_.computing() && !playback_.playing()) {
        controller_.stopComputing();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void GamePage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        demo_.setRunning(false);
        playback_.setPlaying(false);
    }
}

} // namespace modori::ui
