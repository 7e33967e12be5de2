#include "ui/life/controls/resumption.h"

#include "ui/board/board_memory.h"
#include "ui/life/controls/speed.h"
#include "ui/life/scene/camera.h"

#include <QAction>
#include <QEvent>

namespace modori::ui {
namespace {

constexpr QStringView followingNote = u"follow";

} // namespace

LifeResumption::LifeResumption(QWidget* board, BoardMemory& memory, LifeCamera& camera, QAction* follow,
                               LifeSpeed& speed)
    : memory_(&memory), camera_(&camera), follow_(follow), speed_(&speed), usualPace_(speed.pace()) {
    delay_.setSingleShot(true);
    delay_.setInterval(500);
    connect(&delay_, &QTimer::timeout, this, &LifeResumption::keep);
    connect(&camera, &LifeCamera::steered, this, [this] { steered_ = true; });
    connect(&camera, &LifeCamera::moved, this, [this] {
        if (steered_ && !follow_->isChecked()) {
            noteChange();
        }
    });
    connect(follow, &QAction::toggled, this, &LifeResumption::noteChange);
    connect(&speed, &LifeSpeed::paceChanged, this, &LifeResumption::noteChange);
    board->installEventFilter(this);
}

void LifeResumption::restore() {
    if (const double pace = memory_->note("speed").value_or(QString()).toDouble(); pace > 0) {
        speed_->setPace(pace);
    }
    const QStringList view = memory_->note("view").value_or(QString()).split(' ');
    if (view.size() == 3 && view[2].toDouble() > 0) {
        camera_->lookAt({view[0].toLongLong(), view[1].toLongLong()}, view[2].toDouble());
    } else if (view.constFirst() == followingNote) {
        follow_->trigger();
    }
    delay_.stop();
}

void LifeResumption::noteChange() {
    if (!delay_.isActive()) {
        delay_.start();
    }
}

void LifeResumption::keep() {
    delay_.stop();
    const LifeViewport& viewport = camera_->viewport();
    const auto exactly = [](double number) { return QString::number(number, 'g', QLocale::FloatingPointShortest); };
    std::optional<QString> view;
    if (follow_->isChecked()) {
        view = followingNote.toString();
    } else if (steered_) {
        view = QStringLiteral("%1 %2 %3")
                   .arg(viewport.middle().x)
                   .arg(viewport.middle().y)
                   .arg(exactly(viewport.cellSize()));
    }
    memory_->keep("view", view);
    memory_->keep("speed", speed_->pace() == usualPace_ ? std::nullopt : std::optional(exactly(speed_->pace())));
}

// A board is hidden before its game is saved for the last time.
bool LifeResumption::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Hide && delay_.isActive()) {
        keep();
    }
    return false;
}

} // namespace modori::ui
