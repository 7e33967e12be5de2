#include "ui/play/simulator.h"

#include "core/timeline/slow_work.h"
#include "ui/look/widgets.h"
#include "ui/play/graph_gaps.h"

#include <atomic>
#include <mutex>

namespace modori::ui {

/// What a worker tells while it works.
struct Simulator::Progress {
    std::atomic<double> share = 0;
    std::mutex mutex;
    Checkpoint latest;
    std::vector<std::pair<Place, double>> readings; ///< Those that have not been filed yet.

    Checkpoint furthest() {
        const std::scoped_lock lock(mutex);
        return latest;
    }
};

struct Simulator::Result {
    std::vector<Checkpoint> passed;
    std::optional<Message> failure;
};

Simulator::Simulator(const Session& session) : session_(&session), progress_(std::make_shared<Progress>()) {
    // While the slider is dragged, short work is let finish, so that something is seen; long work is cut off.
    patience_.setSingleShot(true);
    patience_.setInterval(std::chrono::milliseconds(50));
    connect(&patience_, &QTimer::timeout, this, &Simulator::losePatience);
    reports_.setInterval(std::chrono::milliseconds(150));
    connect(&reports_, &QTimer::timeout, this, &Simulator::report);
    rest_.setSingleShot(true);
    rest_.setInterval(std::chrono::milliseconds(120));
    connect(&rest_, &QTimer::timeout, this, &Simulator::fillGraph);
}

double Simulator::progress() const {
    return progress_->share;
}

void Simulator::forgoGraph() {
    forgoSurvey();
    graphed_ = false;
    filling_.cancel();
}

void Simulator::follow() {
    survey_.cancel();
    filling_.cancel();
    stopping_ = false;
    behind_ = true;
    if (!busy()) {
        start();
    } else if (!patience_.isActive()) {
        patience_.start();
    }
}

void Simulator::stop() {
    survey_.cancel();
    reports_.stop();
    forgoSurvey();
    if (busy()) {
        stopping_ = true;
        job_.hurry();
        patience_.start();
    }
}

// Some work cannot be broken off at once. Stop does not wait for it, but settles for the last place it passed.
void Simulator::losePatience() {
    if (stopping_) {
        job_.cancel();
        finish({.passed = {progress_->furthest()}});
    } else {
        job_.hurry();
    }
}

std::function<Simulator::Result(const std::stop_token&)> Simulator::workFor(Replay replay) {
    progress_ = std::make_shared<Progress>();
    progress_->latest = replay.origin();
    reports_.start();
    return [replay = std::move(replay), progress = progress_](const std::stop_token& stop) {
        Result result{.passed = {replay.origin()}};
        const auto watch = [&](const Checkpoint& passed, double share) {
            result.passed = {passed};
            const Position& position = *passed.moment.position;
            const double gauge = position.rules().simulation()->gauge(position);
            const std::scoped_lock lock(progress->mutex);
            progress->share = share;
            progress->latest = passed;
            progress->readings.emplace_back(passed.place, gauge);
        };
        try {
            watch(replay.origin(), 0);
            result.passed = replay.run(stop, watch);
        } catch (const std::exception& failure) {
            result.failure = causeOf(failure);
        }
        return result;
    };
}

void Simulator::start() {
    behind_ = false;
    goal_ = session_->place();
    job_.start(workFor(session_->replayToCursor()), [this](const Result& result) { finish(result); });
}

void Simulator::finish(const Result& result) {
    patience_.stop();
    keep(result);
    const Checkpoint& furthest = result.passed.back();
    const bool arrived = furthest.place == goal_;
    if (std::exchange(stopping_, false) ? behind_ || !arrived : result.failure && !behind_) {
        behind_ = false;
        forgoSurvey();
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
}

// A game that opens in its past has a future for which nothing is known yet. Nobody has asked for the survey, and
// nothing offers to stop it, so any input ends it, and it has a budget.
void Simulator::survey() {
    survey_.start(workFor(session_->replayTo(session_->steps())), [this](const Result& result) { keep(result); });
    survey_.hurryAfter(std::chrono::seconds(2));
}

// A jump reads the gauge only a few times. Like the survey, this ends with any input, and has a budget.
void Simulator::fillGraph() {
    const Place tip = session_->history().placeAt(session_->steps());
    if (!graphed_ || busy() || survey_.busy() || tip == filledTip_) {
        return;
    }
    std::vector<Step> known;
    std::ranges::transform(readings(), std::back_inserter(known), &Reading::step);
    GraphGaps gaps(*session_, known);
    if (gaps.empty()) {
        return;
    }
    const bool isWhole = known.back() == tip.step;
    filling_.start([gaps = std::move(gaps)](const std::stop_token& stop) { return gaps.read(stop); },
                   [this, tip, isWhole](const std::vector<std::pair<Place, double>>& fresh) {
                       filledTip_ = isWhole ? tip : Place();
                       readings_.insert(fresh.begin(), fresh.end());
                       thinReadings();
                       emit readingsChanged();
                   },
                   [this, tip](const QString& /*reason*/) { filledTip_ = tip; }); // Going there will say why.
    filling_.hurryAfter(std::chrono::seconds(2));
}

void Simulator::report() {
    if (fileReadings() && busy() && !behind_ && !stopping_) {
        const Checkpoint passed = progress_->furthest();
        session_->absorb({passed});
        emit passing(passed);
    }
}

void Simulator::keep(const Result& result) {
    reports_.stop();
    rest_.start();
    session_->absorb(result.passed);
    fileReadings();
}

bool Simulator::fileReadings() {
    std::unique_lock lock(progress_->mutex);
    const auto fresh = std::exchange(progress_->readings, {});
    lock.unlock();
    if (fresh.empty()) {
        return false;
    }
    readings_.insert(fresh.begin(), fresh.end());
    thinReadings();
    emit readingsChanged();
    return true;
}

void Simulator::thinReadings() {
    constexpr std::size_t mostReadings = 4 * GraphGaps::resolution;
    if (readings_.size() > mostReadings) {
        // Readings that a pixel of neither the linear nor the logarithmic slider can tell from the last one go.
        const Step linear = session_->steps() / (GraphGaps::resolution + 1);
        const std::vector<Reading> shown = readings();
        const Step peak = shown.empty() ? 0 : std::ranges::max(shown, {}, &Reading::gauge).step;
        std::optional<Step> last;
        std::erase_if(readings_, [&](const auto& reading) {
            const Step step = reading.first.step;
            const bool crowded = step != peak && last && step >= *last && step - *last <= std::min(linear, step / 32);
            last = crowded ? last : step;
            return crowded;
        });
    }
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
