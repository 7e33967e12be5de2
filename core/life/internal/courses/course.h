#pragma once

#include "core/life/evolver.h"
#include "core/life/states/cell_states.h"

namespace modori::life {

inline Parity parityAfter(Parity start, const BigInt& generations) {
    return (start == Parity::Odd) == (mpz_odd_p(generations.get_mpz_t()) != 0) ? Parity::Even : Parity::Odd;
}

/// A way of taking a pattern through time, on one kind of grid. After a stop or an exception it must be started again.
class Course {
public:
    Course() = default;
    virtual ~Course() = default;
    Course(const Course&) = delete;
    Course& operator=(const Course&) = delete;

    virtual void start(const CellStates& cells, Parity parity) = 0;
    /// Goes on from the start, or from the last answer. Nothing when it was stopped.
    virtual std::optional<CellStates> advance(const BigInt& generations, const std::stop_token& stop) = 0;
};

} // namespace modori::life
