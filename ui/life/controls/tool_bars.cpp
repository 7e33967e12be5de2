#include "ui/life/controls/tool_bars.h"

#include "ui/board/capabilities.h"
#include "ui/life/controls/speed.h"
#include "ui/life/editing/editor.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"

#include <QBoxLayout>

namespace modori::ui {
namespace {

QBoxLayout* makeBarLayout(QWidget* bar, QBoxLayout::Direction direction) {
    auto* layout = new QBoxLayout(direction, bar);
    layout->setContentsMargins(QMargins() + (spacing::tight + 1));
    layout->setSpacing(2);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    return layout;
}

void addToolButtons(QBoxLayout* bar, std::initializer_list<QAction*> actions) {
    for (QAction* action : actions) {
        QToolButton* button = makeToolButton(action);
        button->setFixedSize(34, 34);
        bar->addWidget(button);
    }
}

QWidget* addBarDivider(QBoxLayout* bar) {
    const QSize upright(1, 22);
    auto* divider = new QWidget;
    divider->setFixedSize(bar->direction() == QBoxLayout::LeftToRight ? upright : upright.transposed());
    divider->setStyleSheet("background: palette(alternate-base);");
    bar->addSpacing(2);
    bar->addWidget(divider, 0, Qt::AlignCenter);
    bar->addSpacing(2);
    return divider;
}

} // namespace

LifeCard::LifeCard(QWidget* board) : QFrame(board) {
    setProperty("role", "card");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
}

LifeToolBars::LifeToolBars(QWidget* board, const LifeEditor& editor, RunControl& run)
    : board_(board), actions_(board), run_(makeButton(tr("Pause"), Emphasis::Primary)), speed_(new LifeSpeed),
      top_(new LifeCard(board)), side_(new LifeCard(board)), marked_(new LifeCard(board)) {
    QBoxLayout* top = makeBarLayout(top_, QBoxLayout::LeftToRight);
    top->addWidget(run_);
    top->addSpacing(spacing::tight);
    addToolButtons(top, {actions_.lastEdit, actions_.step, actions_.goTo});
    top->addWidget(speed_);
    addBarDivider(top);
    addToolButtons(top, {actions_.zoomOut, actions_.zoomIn, actions_.fit, actions_.follow});

    QBoxLayout* side = makeBarLayout(side_, QBoxLayout::TopToBottom);
    auto* tools = new QVBoxLayout;
    auto* others = new QVBoxLayout;
    side->addLayout(tools);
    sideDivider_ = addBarDivider(side);
    side->addLayout(others);
    addToolButtons(tools, {actions_.draw, actions_.select, actions_.pan});
    tools->addStretch();
    addToolButtons(others, {actions_.fill, actions_.clear});
    addBarDivider(others);
    addToolButtons(others, {actions_.neighbours, actions_.about});

    QBoxLayout* marked = makeBarLayout(marked_, QBoxLayout::LeftToRight);
    addToolButtons(marked, {actions_.cut, actions_.copy, actions_.paste});
    addBarDivider(marked);
    addToolButtons(marked, {actions_.turnLeft, actions_.turnRight, actions_.flipAcross, actions_.flipDown});
    addBarDivider(marked);
    addToolButtons(marked,
                   {actions_.advance, actions_.shrink, actions_.clearOutside, actions_.blend, actions_.dismiss});

    // As wide as its longer text, so that the bar keeps still.
    run_->setIcon(themedIcon("pause", Emphasis::Primary));
    run_->setMinimumWidth(run_->sizeHint().width());
    run_->setToolTip(QKeySequence(Qt::Key_Space).toString(QKeySequence::NativeText));
    showRunning(false);
    showEditing(editor);
    connect(&editor, &LifeEditor::changed, this, [this, &editor] { showEditing(editor); });
    connect(&run, &RunControl::playingChanged, this, &LifeToolBars::showRunning);
    connect(run_, &QPushButton::clicked, &run, [&run] { emit run.playingRequested(!run.playing()); });
    connect(speed_, &LifeSpeed::paceChanged, &run, &RunControl::paceRequested);
    connect(actions_.slower, &QAction::triggered, this, [this] { speed_->shift(-1); });
    connect(actions_.faster, &QAction::triggered, this, [this] { speed_->shift(1); });
}

void LifeToolBars::showRunning(bool running) {
    run_->setText(running ? tr("Pause") : tr("Run"));
    run_->setIcon(themedIcon(running ? "pause" : "play", Emphasis::Primary));
}

void LifeToolBars::showEditing(const LifeEditor& editor) {
    const bool selected = editor.selection().has_value();
    const bool marked = selected || editor.held() != nullptr;
    actions_.cut->setEnabled(selected);
    actions_.copy->setEnabled(selected);
    actions_.shrink->setEnabled(selected);
    actions_.clearOutside->setEnabled(selected);
    actions_.advance->setEnabled(marked);
    for (QAction* action :
         {actions_.turnLeft, actions_.turnRight, actions_.flipAcross, actions_.flipDown, actions_.dismiss}) {
        action->setEnabled(marked);
    }
    marked_->setVisible(marked);
}

QMargins LifeToolBars::layOut() {
    for (LifeCard* bar : {top_, side_, marked_}) {
        bar->adjustSize();
    }
    const int gap = zoomed(spacing::small);
    top_->move((board_->width() - top_->width()) / 2, gap);
    const int below = top_->geometry().bottom() + gap;
    // On a low board the side bar moves up beside the top one, and then folds into two columns.
    const int captionRoom = zoomed(40);
    for (const bool folded : {false, true}) {
        qobject_cast<QBoxLayout*>(side_->layout())
            ->setDirection(folded ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        sideDivider_->setVisible(!folded);
        side_->layout()->activate();
        const int lowest = board_->height() - captionRoom - side_->height();
        const bool hasRoomAbove = side_->width() + top_->width() + (3 * gap) <= board_->width();
        side_->move(gap, lowest < below && hasRoomAbove ? gap : below);
        if (side_->y() <= lowest) {
            break;
        }
    }
    if (side_->y() < below) {
        top_->move(std::max(top_->x(), side_->geometry().right() + gap), top_->y());
    }
    marked_->move(std::max((board_->width() - marked_->width()) / 2, side_->geometry().right() + gap), below);
    return {side_->geometry().right(), top_->geometry().bottom(), 0, 0};
}

} // namespace modori::ui
