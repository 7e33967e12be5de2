#include "ui/play/simulator.h"

#include "ui/look/widgets.h"

namespace modori::ui {

struct Simulator::Result {
    std::vector<Checkpoint> passed;
    std::vector<std::pair<Place, double>> readings;
    std::optional<Message> failure;
};

Simulator::Simulator(const Session& session) : session_(&session) {
    // While the slider is dragged, short work is let finish, so that something is seen; long work is cut off.
    patience_.setSingleShot(true);
    patience_.setInterval(std::chrono::milliseconds(60));
    connect(&patience_, &QTimer::timeout, this, [this] { job_.hurry(); });
}

void Simulator::follow() {
    survey_.cancel();
    stopping_ = false;
    behind_ = true;
    if (!busy()) {
        start();
    } else if (!patience_.isActive()) {
        patience_.start();
    }
}

void Simulator::stop() {
    if (busy()) {
        stopping_ = true;
        job_.hurry();
    }
}

std::function<Simulator::Result(const std::stop_token&)> Simulator::workFor(Replay replay) {
    progress_ = std::make_shared<std::atomic<double>>();
    return [replay = std::move(replay), progress = progress_](const std::stop_token& stop) {
        Result result{.passed = {replay.origin()}};
        const auto watch = [&](const Checkpoint& passed, double share) {
            result.passed = {passed};
            result.readings.emplace_back(passed.place, passed.moment.position->gauge().value_or(0));
            *progress = share;
        };
        try {
            watch(replay.origin(), 0);
            result.passed = replay.run(stop, watch);
        } catch (const Error& error) {
            result.failure = error.message();
        } catch (const std::bad_alloc&) {
            result.failure = Message("The computer has run out of memory.");
        }
        return result;
    };
}

void Simulator::start() {
    behind_ = false;
    job_.start(workFor(session_->replayToCursor()), [this, goal = session_->place()](const Result& result) {
        patience_.stop();
        keep(result);
        const Checkpoint& furthest = result.passed.back();
        const bool arrived = furthest.place == goal;
        if (std::exchange(stopping_, false) ? behind_ || !arrived : result.failure && !behind_) {
            behind_ = false;
            emit gaveUp(furthest.place, result.failure ? translated(*result.failure) : QString());
            return;
        }
        if (behind_) {
            start();
        } else if (!std::exchange(surveyed_, true) && session_->inPast()) {
            survey();
        }
        if (arrived) {
            emit reached(furthest);
        }
    });
}

// A game that opens in its past has a future for which nothing is known yet. Any input ends the survey.
void Simulator::survey() {
    survey_.start(workFor(session_->replayTo(session_->steps())), [this](const Result& result) { keep(result); });
}

void Simulator::keep(const Result& result) {
    constexpr std::size_t mostReadings = 4096;
    session_->absorb(result.passed);
    readings_.insert(result.readings.begin(), result.readings.end());
    if (readings_.size() > mostReadings) {
        // Readings that a pixel of neither the linear nor the logarithmic slider can tell from the last one go.
        constexpr Step resolution = 1024;
        const Step linear = session_->steps() / resolution;
        std::optional<Step> last;
        std::erase_if(readings_, [&](const auto& reading) {
            const Step step = reading.first.step;
            const bool crowded = last && step >= *last && step - *last <= std::min(linear, step / 32);
            last = crowded ? last : step;
            return crowded;
        });
    }
    emit readingsChanged();
}

std::vector<Simulator::Reading> Simulator::readings() const {
    std::vector<Reading> onLine;
    for (const auto& [place, gauge] : readings_) {
        if (session_->history().isOnLine(place)) {
            onLine.push_back({place.step, gauge});
        }
    }
    return onLine;
}

} // namespace modori::ui
