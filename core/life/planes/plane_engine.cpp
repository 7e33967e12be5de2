#include "core/life/planes/plane_engine.h"

#include "core/life/internal/tiles/tile_engine.h"

#include <algorithm>
#include <utility>

namespace modori::life::planes {

PlaneEngine::PlaneEngine(const CellStates& cells, std::unique_ptr<const Kernel> kernel, const Grid& grid, Parity parity,
                         EngineLimits limits)
    : kernel_(std::move(kernel)), shape_(kernel_->shape()), map_(shape_, grid), budget_(limits.memory), start_(parity),
      pool_(limits.threads) {
    for (std::size_t plane = 0; plane < cells.planeCount(); ++plane) {
        if (TileEngine::tilesNeeded(cells.plane(plane)) > budget_ / (sizeof(Word) * wordBits)) {
            throw outOfBudget();
        }
        cells.plane(plane).forEachLeaf(grid.area(), [&](Cell corner, const Leaf& leaf) {
            if (Tile* tile = map_.add(corner, leaf, plane);
                tile != nullptr && (awake_.empty() || tile != awake_.back())) {
                awake_.push_back(tile);
            }
            if (full()) {
                throw outOfBudget();
            }
        });
    }
    constexpr Directions everyDirection = 0b111'111'111;
    changes_.assign(awake_.size(), everyDirection);
    wake();
}

std::uint64_t PlaneEngine::run(std::uint64_t generations, const std::stop_token& stop) {
    // A task is worth handing to another thread, which is worth waking for a few of them.
    const auto tilesPerTask =
        static_cast<std::size_t>(std::max<std::ptrdiff_t>(1, 8 / shape_.columns() / shape_.columns()));
    constexpr std::size_t tasksPerThread = 4;
    for (std::uint64_t done = 0; done < generations; ++done) {
        if (awake_.empty()) {
            age_ += (generations - done) % 2;
            break;
        }
        if (full()) {
            return done;
        }
        changes_.resize(awake_.size());
        const std::size_t tasks = (awake_.size() + tilesPerTask - 1) / tilesPerTask;
        pool_.share(tasks, shape_.columns() > 2 ? tasks : tasks / tasksPerThread, [&](std::size_t task) {
            if (!stop.stop_requested()) {
                compute(task * tilesPerTask, std::min((task + 1) * tilesPerTask, awake_.size()));
            }
        });
        if (stop.stop_requested()) {
            return done;
        }
        ++age_;
        wake();
    }
    return generations;
}

void PlaneEngine::compute(std::size_t first, std::size_t end) {
    thread_local std::vector<Word> scratch;
    Pass pass{.window = {nullptr, shape_.columns() + (2 * shape_.marginColumns()), shape_.side() + (2 * shape_.reach)},
              .next = {nullptr, shape_.columns(), shape_.side()},
              .parity = (start_ == Parity::Odd) == (age_ % 2 == 1) ? Parity::Even : Parity::Odd};
    scratch.resize((shape_.planes + 1) * (pass.window.planeSize() + pass.next.planeSize()));
    pass.window.words = scratch.data();
    pass.next.words = pass.window.column(shape_.planes + 1);
    const std::size_t now = age_ % 2;
    for (std::size_t index = first; index < end; ++index) {
        Tile& tile = *awake_[index];
        map_.gather(tile, now, pass.window);
        pass.before = map_.sheetOf(tile, 1 - now);
        kernel_->step(pass);
        // The first cells did not follow from the empty sheet before them, so they count as changed once more.
        changes_[index] = map_.commit(pass.next, tile, 1 - now, age_ == 0);
    }
}

void PlaneEngine::wake() {
    const std::uint64_t stamp = age_ + 1;
    const auto list = [&](Tile* tile) {
        if (tile != nullptr && std::exchange(tile->dueAt, stamp) != stamp) {
            due_.push_back(tile);
        }
    };
    due_.clear();
    for (std::size_t index = 0; index < awake_.size(); ++index) {
        const Tile& tile = *awake_[index];
        for (Directions rest = changes_[index]; rest != 0; rest &= rest - 1) {
            const auto direction = static_cast<std::size_t>(std::countr_zero(rest));
            Tile* other = tile.around[direction];
            list(other != nullptr ? other : map_.reach(placeTowards(tile.place, direction)));
        }
        for (const Seam& seam : changes_[index] != 0 ? std::span(tile.seams) : std::span<const Seam>()) {
            list(map_.reach(seam.source));
        }
    }
    for (Tile* tile : awake_) {
        if (tile->dueAt != stamp) {
            map_.dropIfEmpty(*tile);
        }
    }
    std::swap(awake_, due_);
}

} // namespace modori::life::planes
