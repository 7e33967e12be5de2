#pragma once

#include "core/life/cells.h"
#include "core/timeline/message.h"

#include <variant>

/// What a pattern is known to do. Every period is the least one.
namespace modori::life::library {

struct StillLife {};

struct Oscillator {
    int period = 2;
};

/// Appears again, moved by `travel`, after each period.
struct Spaceship {
    int period = 0;
    Cell travel;
};

/// Appears again after each period, and has made one more glider.
struct Gun {
    int period = 0;
};

/// Moves like a spaceship, and leaves ever more cells behind. The period is that of the puffer with its wake.
struct Puffer {
    int period = 0;
    Cell travel;
};

/// `lifespan` is the first generation that holds only still lifes, oscillators and escaping gliders.
struct Methuselah {
    int lifespan = 0;
    int finalPopulation = 0;
};

/// Once it has settled down, its population grows by `gain` in each period.
struct Growth {
    int period = 0;
    int gain = 0;
};

/// After that many generations, and no sooner, it has become nothing but copies of itself.
struct Replicator {
    int generations = 0;
    int copies = 0;
};

using Claim = std::variant<StillLife, Oscillator, Spaceship, Gun, Puffer, Methuselah, Growth, Replicator>;

/// "Spaceship"
Message kindOf(const Claim& claim);

/// "c/4 diagonal", where c is one cell a generation.
Message describe(const Claim& claim);

} // namespace modori::life::library
