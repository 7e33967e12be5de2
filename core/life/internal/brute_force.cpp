#include "core/life/internal/brute_force.h"

#include "core/life/internal/tiles/tile_engine.h"
#include "core/life/planes/plane_engine.h"

namespace modori::life {

std::unique_ptr<BruteForce> bruteForceFor(const CellStates& cells, const AnyRule& rule, Parity parity,
                                          EngineLimits limits) {
    if (!rule.family) {
        return std::make_unique<TileEngine>(cells.plane(0), rule.rule, parity, limits);
    }
    return std::make_unique<planes::PlaneEngine>(cells, rule.family->kernel(rule.rule), rule.rule.grid(), parity,
                                                 limits);
}

} // namespace modori::life
