#include "ui/play/demo.h"

namespace modori::ui {

Demo::Demo(Controller& controller) : controller_(&controller) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, [this] { controller_->demonstrate(std::exchange(move_, {})); });
    connect(&controller.hints(), &Hints::banChanged, this, [this] { setRunning(false); });
    connect(&controller, &Controller::asked, this, &Demo::think);
    connect(&controller, &Controller::timelineChanged, this, [this](Frame::Cause cause) {
        dropMove();
        if (cause != Frame::Cause::Move || !canRun()) {
            setRunning(false);
        }
    });
}

bool Demo::canRun() const {
    const Session& session = controller_->session();
    return session.rules().advisor() != nullptr && !session.isPuzzle() && session.prompt() &&
           controller_->hints().ban().isEmpty();
}

void Demo::setRunning(bool running) {
    // In the past a computer does not move by itself, so its recorded answer is passed over first.
    if (running && !running_ && controller_->session().computerToMove() && controller_->session().inPast()) {
        controller_->redo();
    }
    if (running == running_ || (running && !canRun())) {
        return;
    }
    running_ = running;
    dropMove();
    think();
    emit runningChanged(running);
}

void Demo::think() {
    if (!running_ || !controller_->hints().available()) {
        return;
    }
    if (controller_->session().remoteSeat()) {
        controller_->noteAid(Aid::Demo); // Its move is shown before it is made, so stopping it would be a hint unseen.
    }
    thinking_.start(controller_->session().hint(), [this](const Advice<std::string>& advice) {
        move_ = advice.best;
        pause_.start(controller_->settleTime() + atChosenSpeed(Milliseconds(200)));
        emit moveChosen(advice);
    });
}

void Demo::dropMove() {
    thinking_.cancel();
    pause_.stop();
}

} // namespace modori::ui
