#include "core/life/internal/courses/runner.h"

#include "core/timeline/message.h"

namespace modori::life {
namespace {

using LapClock = hashlife::Allowance::Clock;

/// So few tiles cost too little for it to matter how often the pattern repeats itself.
constexpr std::uint64_t fewTiles = 2048;
/// Tiles gain nothing from longer laps, and the race could not look at them in between.
constexpr Seconds longestTileLap{0.004};
constexpr std::uint64_t mostTileGenerations = std::uint64_t{1} << 60U;
/// Once HashLife takes laps of 2 to this power, tiles are out of the race and there is no reason to pause.
constexpr std::size_t runawayExponent = 24;

} // namespace

bool TileRunner::load(const CellStates& cells, Parity parity, const std::stop_token& /*stop*/) {
    engine_.reset();
    // With more tiles than nodes, the pattern is mostly copies: HashLife computes them once, and tiles each time.
    for (const Pattern& plane : cells.planes()) {
        const std::uint64_t tiles = TileEngine::tilesNeeded(plane);
        if (tiles > fewTiles + plane.leaves().size() + plane.branches().size() ||
            tiles > limits().memory / TileEngine::bytesPerTile) {
            return false;
        }
    }
    try {
        engine_ = bruteForceFor(cells, rule(), parity, limits());
    } catch (const Error&) {
        return false; // The count of tiles was only an estimate.
    }
    lapLength_ = TileEngine::longestStride;
    return true;
}

BigInt TileRunner::run(const Lap& lap) {
    const std::uint64_t length = lap.most < bigOf(lapLength_) ? *narrowed(lap.most) : lapLength_;
    const auto began = LapClock::now();
    const std::uint64_t done = engine_->run(length, lap.allowance.stop);
    const Seconds taken = LapClock::now() - began;

    const Seconds aim = std::min(lap.aim, longestTileLap);
    if (taken < aim && done == lapLength_ && lapLength_ < mostTileGenerations) {
        lapLength_ *= 2;
    } else if (taken > 4 * aim && lapLength_ > TileEngine::longestStride) {
        lapLength_ /= 2;
    }
    return bigOf(done);
}

bool HashRunner::load(const CellStates& cells, Parity /*parity*/, const std::stop_token& stop) {
    if (!engine_) {
        engine_.emplace(rule().rule, limits().memory, tree_);
    }
    sinceLoad_ = 0;
    lastLap_ = {};
    return engine_->load(tree_ ? hashlife::packed(cells) : cells.plane(0), stop);
}

std::optional<CellStates> HashRunner::cells(const std::stop_token& stop) {
    const std::optional<Pattern> found = engine_->pattern(stop);
    return found && tree_ ? hashlife::unpacked(*found, tree_->stateCount()) : std::optional<CellStates>(found);
}

BigInt HashRunner::run(const Lap& lap) {
    const BigInt full = BigInt(1) << exponent_;
    // Laps end on multiples of their length, so that a later run from the same cells meets the same squares.
    const bool lastLap = exponent_ >= runawayExponent || lap.most <= full;
    BigInt length = lastLap ? lap.most : BigInt(full - sinceLoad_ % full);
    const auto began = LapClock::now();
    hashlife::Allowance allowance = lap.allowance;
    if (sinceLoad_ == 0 && exponent_ > 3) {
        // The length of a lap was learnt from other cells, and may be far too great for these.
        allowance.deadline = std::min(allowance.deadline, began + duration_cast<LapClock::duration>(8 * lap.aim));
    }
    if (!engine_->advance(length << (tree_ ? hashlife::packingLevels : 0), lap.start, allowance)) {
        exponent_ = std::max<std::size_t>(3, std::min(exponent_, mpz_sizeinbase(length.get_mpz_t(), 2)) / 2);
        return 0;
    }
    sinceLoad_ += length;

    const Seconds taken = LapClock::now() - began;
    const bool cheap = taken < lap.aim || taken < 1.5 * lastLap_;
    if (length == full && cheap && mpz_scan1(sinceLoad_.get_mpz_t(), 0) > exponent_) {
        ++exponent_;
        lastLap_ = taken;
    }
    return length;
}

} // namespace modori::life
