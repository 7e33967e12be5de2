#include "core/hanoi/game.h"
#include "core/twenty48/internal/network.h"

#include <benchmark/benchmark.h>

namespace modori {
namespace {

/// Once only, because the table of distances is kept.
void hanoiFirstHintOnFourPegs(benchmark::State& state) {
    Chance chance(1, 0);
    const hanoi::View view = hanoi::Game::view(hanoi::Game::start({{"discs", "12"}, {"pegs", "4"}}, chance), Seat{});
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(hanoi::Game::advise(view, {}));
    }
}

void twenty48UnpackNetwork(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(twenty48::Network(twenty48::shippedNetworkBytes()));
    }
}

} // namespace

BENCHMARK(hanoiFirstHintOnFourPegs)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(twenty48UnpackNetwork)->Unit(benchmark::kMillisecond);

} // namespace modori
