#include "core/life/evolution.h"

#include "core/life/reference_stepper.h"

namespace modori::life {

// Brent's cycle search: compare with a landmark that is moved up at each power of two.
std::optional<Cells> evolve(Cells cells, const Rule& rule, Generation generations, const std::stop_token& stop) {
    Cells landmark = cells;
    Generation landmarkAt = 0;
    for (Generation done = 1; done <= generations; ++done) {
        auto next = reference::step(cells, rule, stop);
        if (!next) {
            return std::nullopt;
        }
        cells = std::move(*next);
        if (cells == landmark) {
            generations = done + ((generations - done) % (done - landmarkAt));
        } else if (std::has_single_bit(done)) {
            landmark = cells;
            landmarkAt = done;
        }
    }
    return cells;
}

} // namespace modori::life
