#include "core/life/internal/tiles/crew.h"

#include <algorithm>
#include <chrono>
#include <system_error>

namespace modori::life::tiles {

Crew::Crew(int size) : parts_(size > 0 ? size : std::max(1U, std::thread::hardware_concurrency())) {}

void Crew::share(std::size_t count, std::size_t hands, const Task& task) {
    hire(std::min(hands, parts_.size()));
    hands = std::min(hands, threads_.size() + 1);
    if (hands <= 1) {
        for (std::size_t number = 0; number < count; ++number) {
            task(number);
        }
        return;
    }

    std::unique_lock lock(mutex_);
    for (std::size_t hand = 0; hand < hands; ++hand) {
        parts_[hand].next = count * hand / hands;
        parts_[hand].end = count * (hand + 1) / hands;
    }
    task_ = &task;
    hands_ = hands;
    ++round_;
    lock.unlock();
    begun_.notify_all();

    work(0, task);

    // The others are on their last tasks, which usually end sooner than a thread can fall asleep and wake.
    const auto patience = std::chrono::steady_clock::now() + std::chrono::microseconds(20);
    while (working_ > 0 && std::chrono::steady_clock::now() < patience) {
    }
    lock.lock();
    task_ = nullptr;
    finished_.wait(lock, [this] { return working_ == 0; });
}

void Crew::hire(std::size_t hands) {
    try {
        while (threads_.size() + 1 < hands) {
            threads_.emplace_back(
                [this, hand = threads_.size() + 1](const std::stop_token& dismissed) { serve(dismissed, hand); });
        }
    } catch (const std::system_error&) {
        return; // The system allows no more threads. Those there are will do.
    }
}

void Crew::serve(const std::stop_token& dismissed, std::size_t hand) {
    std::uint64_t served = 0;
    std::unique_lock lock(mutex_);
    while (begun_.wait(lock, dismissed, [&] { return task_ != nullptr && round_ != served && hand < hands_; })) {
        served = round_;
        const Task& task = *task_;
        ++working_;
        lock.unlock();
        work(hand, task);
        lock.lock();
        --working_;
        finished_.notify_one();
    }
}

void Crew::work(std::size_t hand, const Task& task) {
    for (std::size_t turn = 0; turn < hands_; ++turn) {
        Part& part = parts_[(hand + turn) % hands_];
        for (std::size_t number = part.next++; number < part.end; number = part.next++) {
            task(number);
        }
    }
}

} // namespace modori::life::tiles
