#pragma once

#include "core/life/internal/brute_force.h"

namespace modori::life {

/// Runs a pattern by brute force, hundreds of cells to an instruction, on every rule and grid. Only the tiles that
/// hold cells exist, and only those near a change are computed. One thread at a time may use it.
class TileEngine final : public BruteForce {
public:
    /// Cells along the side of a tile.
    static constexpr int tileSide = 48;
    /// The generations computed at a time. A run of a multiple of this lets sleeping tiles sleep on.
    static constexpr int longestStride = 8;
    static constexpr std::size_t bytesPerTile = 1344;

    /// Roughly how many tiles the cells fill, in time by the number of nodes. The largest value stands for any more
    /// than that, and for cells over 2^60 from the origin, which no tile can hold.
    static std::uint64_t tilesNeeded(const Pattern& cells);

    /// `generation` is the parity of the generation that `cells` are. Throws Error when they do not fit the budget.
    TileEngine(const Pattern& cells, const Rule& rule, Parity generation, EngineLimits limits = {});
    ~TileEngine() override;
    TileEngine(const TileEngine&) = delete;
    TileEngine& operator=(const TileEngine&) = delete;

    /// It can go on after a stop.
    std::uint64_t run(std::uint64_t generations, const std::stop_token& stop = {}) override;
    [[nodiscard]] bool full() const override;
    [[nodiscard]] CellStates cells() override { return pattern(); }

    [[nodiscard]] Pattern pattern() const;

    /// How many tiles the last stride computed.
    [[nodiscard]] std::size_t activeTiles() const;
    [[nodiscard]] std::size_t totalTiles() const;
    /// The sum of `activeTiles()` over every stride so far: a measure of the work done that needs no clock.
    [[nodiscard]] std::uint64_t tilesComputed() const;
    [[nodiscard]] std::size_t memoryUsed() const;

private:
    class Universe;
    std::unique_ptr<Universe> universe_;
};

} // namespace modori::life
