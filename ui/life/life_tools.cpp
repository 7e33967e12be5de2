#include "ui/life/life_tools.h"

#include "ui/look/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QSlider>

#include <array>

namespace modori::ui {
namespace {

constexpr std::array lifePaces{1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000};
/// The pace at which a Playback starts.
constexpr int openingPaceIndex = 4;

constexpr auto speedSliderStyle = R"(
    QSlider { min-height: 20px; }
    QSlider::groove { height: 4px; border-radius: 2px; background: palette(alternate-base); }
    QSlider::sub-page { border-radius: 2px; background: palette(highlight); }
    QSlider::handle { width: 14px; margin: -5px 0; border-radius: 7px; background: palette(highlight); }
    QSlider::handle:focus { background: palette(text); }
)";

} // namespace

LifeTools::LifeTools(QWidget* board)
    : QFrame(board), run_(makeButton(tr("Pause"), Emphasis::Primary)), speed_(new QSlider(Qt::Horizontal)),
      paceLabel_(makeMutedLabel({}, type::caption)) {
    setProperty("role", "card");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(QMargins() + (spacing::tight + 1));
    row->setSpacing(2);

    // As wide as its longer text, so that the bar keeps still.
    run_->setIcon(themedIcon("pause", Emphasis::Primary));
    run_->setMinimumWidth(run_->sizeHint().width());
    run_->setToolTip(QKeySequence(Qt::Key_Space).toString(QKeySequence::NativeText));
    connect(run_, &QPushButton::clicked, this, &LifeTools::runToggled);
    row->addWidget(run_);
    row->addSpacing(spacing::tight);
    addTool("step", addBoardAction(tr("&Next Generation"), {Qt::Key_N}, [this] { emit stepRequested(); }));
    addSpeedControl();
    addDivider();
    addTool("dice", addBoardAction(tr("&Random Fill"), {Qt::Key_R}, [this] { emit fillRequested(); }));
    addTool("bin", addBoardAction(tr("&Clear"), {Qt::Key_C, Qt::Key_Delete}, [this] { emit clearRequested(); }));
    addDivider();
    addTool("zoom-out", addBoardAction(tr("Zoom &Out"), {Qt::Key_Minus}, [this] { emit zoomRequested(1 / 1.5); }));
    addTool("zoom-in",
            addBoardAction(tr("Zoom &In"), {Qt::Key_Plus, Qt::Key_Equal}, [this] { emit zoomRequested(1.5); }));
    addTool("fit", addBoardAction(tr("&Fit to Window"), {Qt::Key_F}, [this] { emit fitRequested(); }));
    showRunning(false);
}

void LifeTools::showRunning(bool running) {
    run_->setText(running ? tr("Pause") : tr("Run"));
    run_->setIcon(themedIcon(running ? "pause" : "play", Emphasis::Primary));
}

int LifeTools::pace() const {
    return lifePaces.at(speed_->value());
}

QAction* LifeTools::addBoardAction(const QString& text, const QList<QKeySequence>& keys,
                                   const std::function<void()>& act) {
    QAction* action = parentWidget()->addAction(text);
    action->setShortcuts(keys);
    action->setToolTip(tr("%1 (%2)").arg(action->iconText(), keys.first().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, act);
    return action;
}

void LifeTools::addTool(const QString& icon, QAction* action) {
    action->setIcon(themedIcon(icon));
    action->setIconVisibleInMenu(false);
    layout()->addWidget(makeToolButton(action));
}

void LifeTools::addSpeedControl() {
    speed_->setAccessibleName(tr("Speed"));
    speed_->setToolTip(tr("Generations a second ([ and ])"));
    speed_->setFocusPolicy(Qt::TabFocus);
    speed_->setStyleSheet(speedSliderStyle);
    speed_->setFixedWidth(96);
    speed_->setRange(0, lifePaces.size() - 1);
    speed_->setPageStep(1);
    speed_->setValue(openingPaceIndex);
    connect(speed_, &QSlider::valueChanged, this, [this] {
        showPace();
        emit paceChanged(pace());
    });
    addBoardAction(tr("&Slower"), {Qt::Key_BracketLeft}, [this] { speed_->setValue(speed_->value() - 1); });
    addBoardAction(tr("F&aster"), {Qt::Key_BracketRight}, [this] { speed_->setValue(speed_->value() + 1); });

    paceLabel_->setAlignment(Qt::AlignCenter);
    paceLabel_->setFixedWidth(paceLabel_->fontMetrics().horizontalAdvance(tr("%L1/s").arg(lifePaces.back())) +
                              spacing::tight);
    showPace();
    layout()->addWidget(speed_);
    layout()->addWidget(paceLabel_);
}

void LifeTools::addDivider() {
    auto* divider = new QWidget;
    divider->setFixedSize(1 + (2 * spacing::tight), 22);
    divider->setStyleSheet(QStringLiteral("background: palette(alternate-base); margin: 0 %1px;").arg(spacing::tight));
    layout()->addWidget(divider);

    auto* separator = new QAction(this);
    separator->setSeparator(true);
    parentWidget()->addAction(separator);
}

void LifeTools::showPace() {
    paceLabel_->setText(tr("%L1/s").arg(pace()));
}

} // namespace modori::ui
