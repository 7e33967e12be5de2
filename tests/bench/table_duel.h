#pragma once

#include "core/hanafuda/seats.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <cmath>

namespace modori::test {

/// One player against a table of others. Each deal is played from every seat, so that equal players score exactly 0.
template <class G>
void duel(benchmark::State& state, const char* player, const char* others) {
    using Clock = std::chrono::steady_clock;
    const auto seats = static_cast<std::size_t>(state.range(0));
    std::string players = "human";
    for (std::size_t seat = 1; seat < seats; ++seat) {
        players += ",human";
    }
    double sum = 0;
    double squares = 0;
    double moves = 0;
    Clock::duration thinking{};
    for (Seed deal = 0; [[maybe_unused]] const auto iteration : state) {
        Chance chance(++deal, 0);
        const auto start = G::start({{"players", players}, {"rounds", "1"}}, chance);
        double score = 0;
        for (const Seat seat : hanafuda::Seats(seats)) {
            auto match = start;
            Random seeds(deal);
            while (const auto asked = G::prompt(match)) {
                const bool own = asked->seat == seat;
                const auto begun = Clock::now();
                const auto move = G::decide(G::view(match, asked->seat), own ? player : others, {seeds.next()});
                thinking += own ? Clock::now() - begun : Clock::duration();
                moves += own ? 1 : 0;
                match = G::apply(match, move, chance).state;
            }
            score += G::view(match, seat).table.points[seat] / static_cast<double>(seats);
        }
        sum += score;
        squares += score * score;
    }
    const auto deals = static_cast<double>(state.iterations());
    state.counters["points"] = sum / deals;
    state.counters["margin"] = 1.96 * std::sqrt(((squares / deals) - std::pow(sum / deals, 2)) / (deals - 1));
    state.counters["ms/move"] = std::chrono::duration<double, std::milli>(thinking).count() / moves;
}

} // namespace modori::test
