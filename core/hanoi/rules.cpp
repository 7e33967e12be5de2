#include "core/hanoi/game.h"
#include "core/timeline/internal/option_reader.h"

#include <algorithm>

namespace modori::hanoi {
namespace {

std::optional<Towers> towersFrom(const Json& pegs) {
    if (!pegs.is_array()) {
        return std::nullopt;
    }
    std::vector<std::vector<int>> stacks;
    for (const Json& peg : pegs) {
        if (!peg.is_array()) {
            return std::nullopt;
        }
        stacks.emplace_back();
        for (const Json& disc : peg) {
            stacks.back().push_back(static_cast<int>(integerIn(disc, 0, mostDiscs(3)).value_or(-1)));
        }
    }
    return Towers::fromStacks(stacks);
}

/// Each disc on a random peg, but never the largest on the last, which would make it a game of one disc fewer.
Towers scrambled(int discs, int pegs, Chance& chance) {
    std::vector<std::vector<int>> stacks(pegs);
    for (int disc = discs - 1; disc >= 0; --disc) {
        stacks[chance.below(disc == discs - 1 ? pegs - 1 : pegs)].push_back(disc);
    }
    return Towers::fromStacks(stacks).value();
}

Towers openingOf(const OptionReader& options, Chance& chance) {
    options.forbidTogether("level", "discs");
    if (!options.has("towers")) {
        const int pegs = options.integer("pegs", 3, 4).value_or(3);
        const int level = options.integer("level", 0, discsAtLevel.size() - 1).value_or(0);
        const int discs = options.integer("discs", 1, mostDiscs(pegs)).value_or(discsAtLevel[level]);
        return options.choice("start", {"tower", "scrambled"}) == "scrambled" ? scrambled(discs, pegs, chance)
                                                                              : Towers::stacked(discs, pegs);
    }
    for (const std::string_view other : {"level", "discs", "pegs", "start"}) {
        options.forbidTogether("towers", other);
    }
    const auto towers = towersFrom(options.json("towers", "[[2,1,0],[],[]]"));
    if (!towers) {
        throw Error(Message("The option towers must list 3 pegs with 1 to %1 discs, or 4 with 1 to %2: "
                            "each of 0, 1, 2... once, and larger ones first.",
                            mostDiscs(3), mostDiscs(4)));
    }
    return *towers;
}

} // namespace

State Game::start(const Options& options, Chance& chance) {
    const Towers opening = openingOf(OptionReader(options, {"level", "discs", "pegs", "start", "towers"}), chance);
    return {opening, opening};
}

std::optional<Prompt> Game::prompt(const State& state) {
    return state.towers.cleared() ? std::nullopt : std::optional(Prompt{});
}

std::vector<Move> Game::legalMoves(const State& state) {
    return state.towers.legalMoves();
}

std::optional<Message> Game::refusal(const State& state, Move move) {
    return state.towers.refusal(move);
}

Outcome<State, Events> Game::apply(const State& state, Move move, Chance& /*chance*/) {
    State next{state.towers.after(move), state.opening, state.moves + 1, state.trail};
    if (hasMap(state.towers)) {
        const MapEdge edge = edgeOf(state.towers, move);
        if (const auto place = std::ranges::lower_bound(next.trail, edge);
            place == next.trail.end() || *place != edge) {
            next.trail.insert(place, edge);
        }
    }
    return {std::move(next), {state.towers.top(move.from).value_or(Disc{}), move}};
}

View Game::view(const State& state, Seat /*seat*/) {
    return {state.towers,  state.moves, fewestMoves(state.towers), fewestMoves(state.opening),
            state.opening, state.trail};
}

} // namespace modori::hanoi
