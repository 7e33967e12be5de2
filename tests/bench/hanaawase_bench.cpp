#include "core/hanaawase/game.h"
#include "tests/bench/table_duel.h"

namespace modori::hanaawase {

constexpr auto hanaAwaseDuel = test::duel<Game>;

BENCHMARK_CAPTURE(hanaAwaseDuel, adept_novice, "adept", "novice")->DenseRange(2, 4)->Iterations(400);
BENCHMARK_CAPTURE(hanaAwaseDuel, master_novice, "master", "novice")->DenseRange(2, 4)->Iterations(400);
BENCHMARK_CAPTURE(hanaAwaseDuel, master_adept, "master", "adept")->DenseRange(2, 4)->Iterations(400);

} // namespace modori::hanaawase
