#include "core/life/internal/tiles/thread_pool.h"

#include <algorithm>
#include <chrono>
#include <system_error>

namespace modori::life::tiles {
namespace {

/// For about as long as it takes a thread to fall asleep and wake.
template <class Condition>
void spinWhile(const Condition& holds) {
    const auto patience = std::chrono::steady_clock::now() + std::chrono::microseconds(30);
    while (holds() && std::chrono::steady_clock::now() < patience) {
    }
}

} // namespace

ThreadPool::ThreadPool(int size) : parts_(size > 0 ? size : std::max(1U, std::thread::hardware_concurrency())) {}

void ThreadPool::share(std::size_t count, std::size_t threads, const Task& task) {
    growTo(std::min(threads, parts_.size()));
    threads = std::min(threads, threads_.size() + 1);
    if (threads <= 1) {
        for (std::size_t number = 0; number < count; ++number) {
            task(number);
        }
        return;
    }

    std::unique_lock lock(mutex_);
    for (std::size_t thread = 0; thread < threads; ++thread) {
        parts_[thread].next = count * thread / threads;
        parts_[thread].end = count * (thread + 1) / threads;
    }
    task_ = &task;
    threadsInUse_ = threads;
    ++round_;
    lock.unlock();
    begun_.notify_all();

    work(0, task);

    // The others are on their last tasks, which usually end soon.
    spinWhile([this] { return working_ > 0; });
    lock.lock();
    task_ = nullptr;
    finished_.wait(lock, [this] { return working_ == 0; });
}

void ThreadPool::growTo(std::size_t threads) {
    try {
        while (threads_.size() + 1 < threads) {
            threads_.emplace_back(
                [this, thread = threads_.size() + 1](const std::stop_token& stop) { serve(stop, thread); });
        }
    } catch (const std::system_error&) {
        return; // The system allows no more threads. Those there are will do.
    }
}

void ThreadPool::serve(const std::stop_token& stop, std::size_t thread) {
    std::uint64_t served = 0;
    std::unique_lock lock(mutex_);
    while (begun_.wait(lock, stop, [&] { return task_ != nullptr && round_ != served && thread < threadsInUse_; })) {
        served = round_;
        const Task& task = *task_;
        ++working_;
        lock.unlock();
        work(thread, task);
        lock.lock();
        --working_;
        finished_.notify_one();
        // The next round usually follows at once.
        lock.unlock();
        spinWhile([&] { return round_ == served; });
        lock.lock();
    }
}

void ThreadPool::work(std::size_t thread, const Task& task) {
    for (std::size_t turn = 0; turn < threadsInUse_; ++turn) {
        Part& part = parts_[(thread + turn) % threadsInUse_];
        for (std::size_t number = part.next++; number < part.end; number = part.next++) {
            task(number);
        }
    }
}

} // namespace modori::life::tiles
