#include "ui/life/about/fate_watcher.h"

#include "ui/life/about/finding.h"

namespace modori::ui {
namespace {

constexpr int mostCellsGlancedAt = 20'000;
constexpr std::uint64_t generationsGlancedAt = 128;
constexpr std::chrono::milliseconds glanceBudget{150};
constexpr std::chrono::milliseconds betweenGlances{600};

} // namespace

LifeFateWatcher::LifeFateWatcher() {
    pause_.setSingleShot(true);
    pause_.setInterval(betweenGlances);
    connect(&pause_, &QTimer::timeout, this, &LifeFateWatcher::look);
}

void LifeFateWatcher::show(const life::View& view, Step step, Frame::Cause cause) {
    const life::BigInt edits = life::bigOf(step) - view.generation;
    const bool unedited = edits == edits_;
    // A seek may have gone to another line.
    if (!unedited || view.generation < shown_.generation || cause == Frame::Cause::Seek) {
        job_.cancel();
        caption_.clear();
        wasUnsettled_ = false;
    }
    wasAlive_ = !view.cells.empty() || (unedited && wasAlive_);
    running_ = cause == Frame::Cause::Playback;
    shown_ = {view.rule, view.cells, view.generation, view.family, view.planes};
    edits_ = edits;
    if (view.cells.empty()) {
        job_.cancel();
        pause_.stop();
        wasUnsettled_ = true;
        conclude(wasAlive_ ? tr("All life has died") : QString());
    } else if (caption_.isEmpty() && !pause_.isActive()) {
        pause_.start();
    }
}

void LifeFateWatcher::look() {
    if (!caption_.isEmpty() || shown_.cells.population() > mostCellsGlancedAt) {
        return;
    }
    job_.start(
        [shown = shown_](const std::stop_token& stop) {
            const auto specimen = life::Specimen::of(life::ruleOf(shown), life::statesOf(shown), shown.generation);
            return life::fateOf(specimen, generationsGlancedAt, stop, {.memory = std::size_t{64} << 20U, .threads = 1});
        },
        [this](const life::Fate& fate) { conclude(LifeFinding::captionOf(fate)); },
        [](const QString& /*reason*/) {}); // Nobody has asked, so a pattern that is out of reach is passed over.
    job_.hurryAfter(glanceBudget);
}

void LifeFateWatcher::conclude(const QString& caption) {
    if (caption != caption_) {
        caption_ = caption;
        emit changed();
        if (running_ && wasUnsettled_ && !caption.isEmpty()) {
            emit remarked(caption);
        }
    }
    wasUnsettled_ = caption.isEmpty();
}

} // namespace modori::ui
