#include "core/gostop/game.h"
#include "tests/bench/table_duel.h"

namespace modori::gostop {

constexpr auto goStopDuel = test::duel<Game>;

BENCHMARK_CAPTURE(goStopDuel, adept_novice, "adept", "novice")->DenseRange(2, 3)->Iterations(400);
BENCHMARK_CAPTURE(goStopDuel, master_novice, "master", "novice")->DenseRange(2, 3)->Iterations(400);
BENCHMARK_CAPTURE(goStopDuel, master_adept, "master", "adept")->DenseRange(2, 3)->Iterations(400);

} // namespace modori::gostop
