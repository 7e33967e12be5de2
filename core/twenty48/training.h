#pragma once

#include "core/timeline/chance.h"
#include "core/twenty48/grid.h"

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace modori::twenty48 {

/// How a stretch of training went. The games are played without any search.
struct Tally {
    std::uint64_t moves = 0;
    std::uint64_t games = 0; ///< Only those played from the first move, which the figures below are of.
    Points points = 0;
    std::map<Tile, std::uint64_t> gamesByLargestTile;

    Tally& operator+=(const Tally& other);
};

/// The most that the advisor's packed network may take.
inline constexpr std::size_t largestNetworkFile = 16'000'000;

/// Teaches the advisor's n-tuple network by temporal-difference learning, in games that it plays alone.
/// It holds up to 768 MiB.
class Trainer {
public:
    explicit Trainer(Seed seed);
    Trainer(Trainer&&) noexcept;
    Trainer& operator=(Trainer&&) noexcept;
    ~Trainer();

    /// Goes on from what `save` wrote. Throws Error for anything else.
    static Trainer resume(std::string_view saved);

    /// Hands over the whole state of the training, a piece at a time.
    void save(const std::function<void(std::string_view piece)>& write) const;

    /// Learns from whole games until `movesLearnt()` has reached `goal`. On one thread the result is reproducible,
    /// however the training is divided into calls or resumed.
    Tally trainUpTo(std::uint64_t goal, int threads = 1);

    [[nodiscard]] std::uint64_t movesLearnt() const;

    /// The network as the advisor reads it, without the rarest weights if that is needed to fit `mostBytes`.
    [[nodiscard]] std::string pack(std::size_t mostBytes = largestNetworkFile) const;

private:
    struct Progress;
    std::unique_ptr<Progress> progress_;
};

} // namespace modori::twenty48
