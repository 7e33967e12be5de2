#include "ui/timeline/timeline_bar.h"

#include "ui/look/widgets.h"
#include "ui/timeline/forks.h"
#include "ui/timeline/timeline_slider.h"

#include <QBoxLayout>
#include <QMenu>
#include <QtMath>

namespace modori::ui {

TimelineBar::TimelineBar(Controller& controller, const TimelineActions& actions, const QString& gaugeName)
    : controller_(&controller), position_(makeMutedLabel({})), otherLines_(makeButton(tr("Lines"))),
      linesMenu_(new QMenu(this)), stop_(makeButton(tr("Stop"), Emphasis::Primary)) {
    setObjectName("timelineBar");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(spacing::small, spacing::tight, spacing::medium, spacing::tight);
    row->setSpacing(2);
    for (QAction* action : {actions.first, actions.back, actions.play, actions.forward, actions.last}) {
        QToolButton* button = makeToolButton(action, action == actions.play ? Emphasis::Primary : Emphasis::Plain);
        button->setAutoRepeat(action == actions.back || action == actions.forward);
        row->addWidget(button);
    }
    row->addSpacing(spacing::tight);
    auto* slider = new TimelineSlider(controller, gaugeName);
    row->addWidget(slider, 1);
    position_->setAlignment(Qt::AlignCenter);
    row->addWidget(position_);
    row->addSpacing(spacing::small);
    if (controller.session().rules().isSimulation()) {
        QPushButton* logarithmic = makeButton(tr("Log"));
        logarithmic->setToolTip(tr("A logarithmic scale gives the early generations as much room as the late ones."));
        logarithmic->setCheckable(true);
        connect(logarithmic, &QPushButton::toggled, slider, &TimelineSlider::setLogarithmic);
        row->addWidget(logarithmic);
        row->addSpacing(spacing::tight);
    }
    otherLines_->setIcon(themedIcon("fork"));
    otherLines_->setToolTip(tr("A move made in the past starts a new line. The old ones are kept here."));
    row->addWidget(otherLines_);
    // It takes the other button's place and size, so that the slider does not move under a drag.
    stop_->setFixedWidth(otherLines_->sizeHint().width());
    otherLines_->setFixedWidth(stop_->width());
    row->addWidget(stop_);
    stop_->setToolTip(QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText));
    stop_->hide();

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

    connect(otherLines_, &QPushButton::clicked, this, &TimelineBar::offerOtherLines);
    connect(&controller, &Controller::timelineChanged, this, &TimelineBar::refresh);
    refresh();
}

QString TimelineBar::shortNumber(Step step) const {
    constexpr Step longestInFull = 9'999'999'999;
    return step <= longestInFull ? locale().toString(qulonglong{step})
                                 : locale().toString(static_cast<double>(step), 'e', 5);
}

void TimelineBar::refreshProgress() {
    const bool computing = controller_->computing();
    otherLines_->setVisible(!computing);
    stop_->setVisible(computing);
    if (computing) {
        position_->setText(tr("%1%").arg(qFloor(100 * controller_->simulator().progress())));
    } else {
        progressTimer_.stop();
    }
}

void TimelineBar::refresh() {
    const Session& session = controller_->session();
    // A simulation's figures are long, and side by side would leave a small window no slider.
    const QString pattern = session.rules().isSimulation() ? tr("%1\nof %2") : tr("%1 of %2");
    const QString length = shortNumber(session.steps());
    position_->setText(pattern.arg(shortNumber(session.step()), length));
    // Its width follows the line's length alone, or the slider would shift under the pointer while it is dragged.
    const QString widest(std::max<qsizetype>(length.size(), 2), '0');
    position_->setFixedWidth(position_->fontMetrics().size(0, pattern.arg(widest, widest)).width() + spacing::small);

    if (stop_->isVisible()) {
        refreshProgress();
    }
    if (session.rules().isSimulation() && !progressTimer_.isActive()) {
        progressTimer_.start();
    }

    const History& history = session.history();
    const auto line = history.line();
    const auto leavesRunEarly = [&](NodeId id) {
        return id != rootNode && history.node(id).start < history.node(history.node(id).parent).end;
    };
    otherLines_->setEnabled(history.size() > line.size() ||
                            (session.rules().isSimulation() && std::ranges::any_of(line, leavesRunEarly)));
}

void TimelineBar::offerOtherLines() {
    constexpr std::size_t mostForksListed = 12;
    const Session& session = controller_->session();
    const History& history = session.history();
    std::vector<Step> forks = forksOnLine(history);
    const auto distance = [now = session.step()](Step fork) { return std::max(fork, now) - std::min(fork, now); };
    std::ranges::sort(forks, {}, [&](Step fork) { return std::pair(distance(fork), fork); });
    forks.resize(std::min(forks.size(), mostForksListed));
    std::ranges::sort(forks);

    linesMenu_->clear();
    for (const Step fork : forks) {
        const auto onward = history.continuations(history.placeAt(fork));
        for (std::size_t index = 0; index < onward.size(); ++index) {
            if (onward[index] != history.placeAt(fork + 1)) {
                const QString text = tr("Step %L1 instead: %2")
                                         .arg(qulonglong{fork + 1})
                                         .arg(translated(session.describe(onward[index])));
                linesMenu_->addAction(text, this, [this, fork, index] { controller_->takeBranch(fork, index); });
            }
        }
    }
    const QSize size = linesMenu_->sizeHint();
    linesMenu_->popup(
        otherLines_->mapToGlobal(QPoint(otherLines_->width() - size.width(), -size.height() - spacing::tight)));
}

} // namespace modori::ui
