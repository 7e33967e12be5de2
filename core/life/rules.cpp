#include "core/life/game.h"
#include "core/timeline/internal/option_reader.h"

#include <algorithm>

namespace modori::life {
namespace {

std::optional<Message> whyOffBoard(Cell cell, const Grid& grid) {
    const Area board = grid.area();
    if (board.contains(cell)) {
        return std::nullopt;
    }
    return Message("The cell %1, %2 is off the board, where x is from %3 to %4 and y from %5 to %6.", cell.x, cell.y,
                   board.left, board.right, board.top, board.bottom);
}

// The board is an option of its own as well, so that a front end can offer the two choices apart.
Rule openingRule(const OptionReader& options) {
    std::string spelling(options.text("rule").value_or("B3/S23"));
    if (const auto board = options.text("board")) {
        if (spelling.find(':') != std::string::npos) {
            throw Error(Message("The option board cannot be given with a rule that names a board."));
        }
        spelling.append(":").append(*board);
    }
    return Rule::parse(spelling);
}

std::optional<Cell> cellFrom(const Json& pair) {
    if (!pair.is_array() || pair.size() != 2) {
        return std::nullopt;
    }
    const auto x = integerIn(pair[0], -farthest, farthest);
    const auto y = integerIn(pair[1], -farthest, farthest);
    return x && y ? std::optional(Cell{*x, *y}) : std::nullopt;
}

Cells openingCells(const OptionReader& options, const Grid& grid) {
    if (!options.has("cells")) {
        return {};
    }
    constexpr std::string_view example = "[[-1,0],[0,0],[1,0]]";
    const Json pairs = options.json("cells", example);
    if (!pairs.is_array() || !std::ranges::all_of(pairs, [](const Json& pair) { return cellFrom(pair).has_value(); })) {
        throw Error(Message("The option cells must list pairs of whole numbers from %1 to %2, such as %3.", -farthest,
                            farthest, example));
    }
    std::vector<Cell> cells;
    for (const Json& pair : pairs) {
        cells.push_back(*cellFrom(pair));
        if (auto refusal = whyOffBoard(cells.back(), grid)) {
            throw Error(std::move(*refusal));
        }
    }
    return Cells(std::move(cells));
}

Area areaOf(const Fill& fill) {
    return {fill.corner.x, fill.corner.y, fill.corner.x + fill.width - 1, fill.corner.y + fill.height - 1};
}

std::optional<Message> whyRefused(const Run& run, const Grid& /*grid*/) {
    if (run.generations == 0 || run.generations > longestLine) {
        return Message("A run lasts from 1 to 2^62 generations.");
    }
    return std::nullopt;
}

std::optional<Message> whyRefused(const Stroke& stroke, const Grid& grid) {
    for (const Cell cell : stroke.cells) {
        if (auto refusal = whyOffBoard(cell, grid)) {
            return refusal;
        }
    }
    return std::nullopt;
}

std::optional<Message> whyRefused(ClearAll /*clear*/, const Grid& /*grid*/) {
    return std::nullopt;
}

std::optional<Message> whyRefused(const Fill& fill, const Grid& grid) {
    if (fill.percent < 0 || fill.percent > 100) {
        return Message("A fill's percentage is from 0 to 100.");
    }
    if (fill.width < 1 || fill.height < 1 || fill.width > largestFill / fill.height) {
        return Message("A fill covers from 1 to %1 cells.", largestFill);
    }
    // The first corner is checked first, so that the other is known not to overflow.
    if (auto refusal = whyOffBoard(fill.corner, grid)) {
        return refusal;
    }
    const Area area = areaOf(fill);
    return whyOffBoard({area.right, area.bottom}, grid);
}

State after(const State& state, const Run& run) {
    return Game::advance(state, run.generations, {}).value();
}

State after(State state, const Stroke& stroke) {
    state.cells = stroke.alive ? state.cells.with(stroke.cells) : state.cells.without(stroke.cells);
    return state;
}

State after(State state, ClearAll /*clear*/) {
    state.cells = {};
    return state;
}

State after(State state, const Fill& fill) {
    const Area area = areaOf(fill);
    Random random(Random(state.salt, state.fills++).next());
    std::vector<Cell> soup;
    for (Coordinate y = area.top; y <= area.bottom; ++y) {
        for (Coordinate x = area.left; x <= area.right; ++x) {
            if (random.below(100) < fill.percent) {
                soup.push_back({x, y});
            }
        }
    }
    state.cells = state.cells.without(state.cells.within(area)).with(Cells(std::move(soup)));
    return state;
}

} // namespace

State Game::start(const Options& options, Chance& chance) {
    constexpr std::size_t salts = std::size_t{1} << 30U;
    const OptionReader reader(options, {"rule", "board", "cells"});
    const Rule rule = openingRule(reader);
    return {.rule = rule, .cells = openingCells(reader, rule.grid()), .salt = chance.below(salts)};
}

std::optional<Prompt> Game::prompt(const State& /*state*/) {
    return Prompt{};
}

std::vector<Move> Game::legalMoves(const State& /*state*/) {
    return {};
}

std::optional<Message> Game::refusal(const State& state, const Move& move) {
    return std::visit([&](const auto& kind) { return whyRefused(kind, state.rule.grid()); }, move);
}

Outcome<State, Events> Game::apply(const State& state, const Move& move, Chance& /*chance*/) {
    return {std::visit([&](const auto& kind) { return after(state, kind); }, move), {}};
}

View Game::view(const State& state, Seat /*seat*/) {
    return {state.rule, state.cells, state.generation};
}

Step Game::runLength(const Move& move) {
    const Run* const run = std::get_if<Run>(&move);
    return run != nullptr ? run->generations : 0;
}

Move Game::run(Step steps) {
    return Run{steps};
}

std::optional<State> Game::advance(const State& state, Step steps, const std::stop_token& stop) {
    auto cells = evolve(state.cells, state.rule, steps, stop);
    if (!cells) {
        return std::nullopt;
    }
    State next = state;
    next.cells = std::move(*cells);
    next.generation += steps;
    return next;
}

std::size_t Game::memoryUsed(const State& state) {
    return state.cells.all().size_bytes();
}

} // namespace modori::life
