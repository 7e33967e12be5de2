#include "ui/play/playback.h"

namespace modori::ui {

Playback::Playback(Controller& controller) : controller_(&controller) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
    connect(&controller, &Controller::refused, this, [this] { setPlaying(false); });
    connect(&controller, &Controller::timelineChanged, this, [this](Frame::Cause cause) {
        if (cause == Frame::Cause::Seek || (cause == Frame::Cause::Move && !simulated())) {
            setPlaying(false);
        }
    });
}

bool Playback::canPlay() const {
    return simulated() || controller_->session().steps() > 0;
}

void Playback::setPlaying(bool playing) {
    if (playing == playing_ || (playing && !canPlay())) {
        return;
    }
    if (playing && !simulated() && !controller_->session().inPast()) {
        controller_->seek(0);
    }
    playing_ = playing;
    if (playing) {
        stepsOwed_ = 1;
        sinceTick_.start();
        schedule();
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
    if (simulated()) {
        runSimulation();
        return;
    }
    controller_->advance(1);
    if (!controller_->session().inPast()) {
        setPlaying(false);
    }
    if (playing_) {
        schedule();
    }
}

void Playback::runSimulation() {
    if (controller_->computing()) {
        // A generation that is a little late must not cost a whole frame.
        timer_.start(Milliseconds(2));
        return;
    }
    schedule(); // First, so that the work below counts towards the frame.
    // Time lost to a slow generation is not made up, or every batch would be larger than the last.
    const double longestFrame = std::max(1.0 / 40, 1 / stepsPerSecond_);
    stepsOwed_ += stepsPerSecond_ * std::min(static_cast<double>(sinceTick_.nsecsElapsed()) / 1e9, longestFrame);
    sinceTick_.restart();
    if (const auto due = static_cast<Step>(std::min(stepsOwed_, static_cast<double>(longestLine))); due > 0) {
        stepsOwed_ -= std::floor(stepsOwed_);
        controller_->advance(due);
    }
}

void Playback::schedule() {
    constexpr Milliseconds frame(15); // Timers are up to a millisecond late.
    timer_.start(simulated() ? frame : controller_->settleTime() + atChosenSpeed(Milliseconds(220)));
}

} // namespace modori::ui
