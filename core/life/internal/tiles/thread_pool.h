#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace modori::life::tiles {

/// Threads that help their caller through numbered tasks, and sleep in between. The caller never waits for one to
/// turn up, so when the other cores are busy it simply does every task itself.
class ThreadPool {
public:
    using Task = std::function<void(std::size_t number)>;

    /// `size` counts the caller, and 0 is one a core. No thread starts until it is needed.
    explicit ThreadPool(int size);

    /// Does tasks 0 to `count` - 1, on at most `threads` threads. A task must not throw.
    void share(std::size_t count, std::size_t threads, const Task& task);

private:
    /// Each thread begins with the same part of the tasks every time, which is then still in its cache.
    struct alignas(64) Part {
        std::atomic<std::size_t> next = 0;
        std::size_t end = 0;
    };

    void growTo(std::size_t threads);
    void serve(const std::stop_token& stop, std::size_t thread);
    void work(std::size_t thread, const Task& task);

    std::vector<Part> parts_;
    std::mutex mutex_;
    std::condition_variable_any begun_;
    std::condition_variable finished_;
    const Task* task_ = nullptr; ///< Null when it is too late to join in.
    std::size_t threadsInUse_ = 1;
    std::atomic<std::uint64_t> round_ = 0;
    std::atomic<int> working_ = 0;
    std::vector<std::jthread> threads_; ///< Last, so that they end before anything they use.
};

} // namespace modori::life::tiles
