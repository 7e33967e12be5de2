#pragma once

#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace modori::life {

/// A mutex whose wait can be stopped.
class Turnstile {
public:
    bool enter(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        if (!freed_.wait(lock, stop, [this] { return !taken_; })) {
            return false;
        }
        taken_ = true;
        return true;
    }

    void unlock() {
        const std::scoped_lock lock(mutex_);
        taken_ = false;
        freed_.notify_all();
    }

private:
    std::mutex mutex_;
    std::condition_variable_any freed_;
    bool taken_ = false;
};

} // namespace modori::life
