#pragma once

#include <chrono>
#include <exception>
#include <stop_token>

namespace modori::life::hashlife {

/// Unwinds the recursion when an Allowance has run out. What was remembered until then stays valid.
class Interrupted : public std::exception {};

/// How long a piece of work may go on: until it is stopped, or until a deadline.
struct Allowance {
    using Clock = std::chrono::steady_clock;

    std::stop_token stop;
    Clock::time_point deadline = Clock::time_point::max();

    void require() const {
        if (stop.stop_requested() || Clock::now() >= deadline) {
            throw Interrupted();
        }
    }
};

} // namespace modori::life::hashlife
