#pragma once

#include "core/life/evolver.h"
#include "core/life/internal/brute_force.h"
#include "core/life/internal/tiles/thread_pool.h"
#include "core/life/planes/plane_map.h"

namespace modori::life::planes {

/// Brute force for any Kernel, on any board, a generation at a time. A tile sleeps while all that it can see is as it
/// was two generations ago. After a stop it is of no more use.
class PlaneEngine final : public BruteForce {
public:
    /// Throws Error when the cells do not fit the budget.
    PlaneEngine(const CellStates& cells, std::unique_ptr<const Kernel> kernel, const Grid& grid, Parity parity,
                EngineLimits limits);

    std::uint64_t run(std::uint64_t generations, const std::stop_token& stop = {}) override;
    [[nodiscard]] bool full() const override { return map_.memoryUsed() > budget_; }
    [[nodiscard]] CellStates cells() override { return map_.cells(age_ % 2); }

private:
    void compute(std::size_t first, std::size_t end);
    /// Lists the tiles that can see those `changes_` of the ones in `awake_`, in place of them.
    void wake();

    std::unique_ptr<const Kernel> kernel_;
    Shape shape_;
    PlaneMap map_;
    std::size_t budget_;
    Parity start_;
    tiles::ThreadPool pool_;

    std::uint64_t age_ = 0;
    std::vector<Tile*> awake_;
    std::vector<Directions> changes_;
    std::vector<Tile*> due_;
};

} // namespace modori::life::planes
