#include "core/hanoi/game.h"
#include "core/timeline/internal/option_reader.h"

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

Towers openingOf(const OptionReader& options) {
    options.forbidTogether("level", "discs");
    if (!options.has("towers")) {
        const int pegs = options.integer("pegs", 3, 4).value_or(3);
        const int level = options.integer("level", 0, discsAtLevel.size() - 1).value_or(0);
        return Towers::stacked(options.integer("discs", 1, mostDiscs(pegs)).value_or(discsAtLevel[level]), pegs);
    }
    for (const std::string_view other : {"level", "discs", "pegs"}) {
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

State Game::start(const Options& options, Chance& /*chance*/) {
    const Towers opening = openingOf(OptionReader(options, {"level", "discs", "pegs", "towers"}));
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
    return {{state.towers.after(move), state.opening, state.moves + 1},
            {state.towers.top(move.from).value_or(Disc{}), move}};
}

View Game::view(const State& state, Seat /*seat*/) {
    return {state.towers, state.moves, fewestMoves(state.towers), fewestMoves(state.opening)};
}

} // namespace modori::hanoi
