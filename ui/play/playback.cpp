#include "ui/play/playback.h"

#include "ui/play/runs_and_edits.h"

namespace modori::ui {

Playback::Playback(Controller& controller) : controller_(&controller), pace_(Pace::of(controller)) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
    connect(&controller, &Controller::refused, this, [this] { setPlaying(false); });
    connect(&controller, &Controller::timelineChanged, this, [this](Frame::Cause cause) {
        if (cause == Frame::Cause::Seek || (cause == Frame::Cause::Move && !pace_->outlastsMoves())) {
            setPlaying(false);
        }
    });
}

bool Playback::canPlay() const {
    return controller_->canAdvance() || controller_->session().steps() > 0;
}

void Playback::setPlaying(bool playing) {
    if (playing == playing_ || (playing && !canPlay())) {
        return;
    }
    if (playing && !controller_->canAdvance()) {
        controller_->seek(0);
    }
    playing_ = playing;
    if (playing) {
        pace_->restart();
        timer_.start(pace_->untilNextTick());
    } else {
        timer_.stop();
    }
    emit playingChanged(playing);
}

void Playback::request(bool playing) {
    if (playing_ && !playing) {
        controller_->stopComputing();
    }
    setPlaying(playing);
}

void Playback::setPace(double stepsPerSecond) {
    stepsPerSecond_ = stepsPerSecond;
}

void Playback::tick() {
    if (controller_->computing()) {
        // A step that is a little late must not cost a whole frame.
        timer_.start(Milliseconds(2));
        return;
    }
    if (const Step due = pace_->takeStepsDue(stepsPerSecond_); due > 0) {
        const Session& game = controller_->session();
        const Step time = std::min(due, longestLine / stride_) * stride_;
        // A stride keeps its phase across an edit, and across the end of the line.
        const Step steps = stride_ > 1 ? stepsToRun(game.history(), game.step(), time) : time;
        const Step beyond = stride_ > 1 && game.inPast() ? steps - std::min(steps, game.steps() - game.step()) : 0;
        controller_->advance(steps);
        if (beyond > 0) {
            controller_->advance(beyond);
        }
    }
    if (!controller_->canAdvance()) {
        setPlaying(false);
    }
    if (playing_) {
        timer_.start(pace_->untilNextTick());
    }
}

} // namespace modori::ui
