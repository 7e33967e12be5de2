#include "ui/timeline/timeline_bar.h"

#include "ui/look/widgets.h"
#include "ui/timeline/forks.h"
#include "ui/timeline/timeline_slider.h"

#include <QBoxLayout>
#include <QMenu>

namespace modori::ui {

TimelineBar::TimelineBar(Controller& controller, const TimelineActions& actions)
    : controller_(&controller), position_(makeMutedLabel({})), otherLines_(makeButton(tr("Lines"))),
      linesMenu_(new QMenu(this)) {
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
    row->addWidget(new TimelineSlider(controller), 1);
    position_->setAlignment(Qt::AlignCenter);
    row->addWidget(position_);
    row->addSpacing(spacing::small);
    otherLines_->setIcon(themedIcon("fork"));
    otherLines_->setToolTip(tr("A move made in the past starts a new line. The old ones are kept here."));
    row->addWidget(otherLines_);

    connect(otherLines_, &QPushButton::clicked, this, &TimelineBar::offerOtherLines);
    connect(&controller, &Controller::timelineChanged, this, &TimelineBar::refresh);
    refresh();
}

void TimelineBar::refresh() {
    const Session& session = controller_->session();
    const QString pattern = tr("%1 of %2");
    const QString length = locale().toString(qulonglong{session.steps()});
    position_->setText(pattern.arg(locale().toString(qulonglong{session.step()}), length));
    // Its width follows the line's length alone, or the slider would shift under the pointer while it is dragged.
    const QString widest(std::max<qsizetype>(length.size(), 2), '0');
    position_->setFixedWidth(position_->fontMetrics().horizontalAdvance(pattern.arg(widest, widest)) + spacing::small);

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
