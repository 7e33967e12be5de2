#include "core/hachihachi/game.h"
#include "tests/bench/table_duel.h"

namespace modori::hachihachi {

constexpr auto hachiHachiDuel = test::duel<Game>;

BENCHMARK_CAPTURE(hachiHachiDuel, adept_novice, "adept", "novice")->Arg(3)->Iterations(300);
BENCHMARK_CAPTURE(hachiHachiDuel, master_novice, "master", "novice")->Arg(3)->Iterations(300);
BENCHMARK_CAPTURE(hachiHachiDuel, master_adept, "master", "adept")->Arg(3)->Iterations(300);

} // namespace modori::hachihachi
