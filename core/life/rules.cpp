#include "core/life/formats/state_files.h"
#include "core/life/game.h"
#include "core/life/internal/world.h"
#include "core/life/pattern_builder.h"
#include "core/life/splice.h"

#include <algorithm>

namespace modori::life {
namespace {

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

// Any area may be erased or turned: the notation has kept it within reach.
std::optional<Message> whyRefused(const Erase& /*erase*/, const Grid& /*grid*/) {
    return std::nullopt;
}

std::optional<Message> whyRefused(const Reorient& /*reorient*/, const Grid& /*grid*/) {
    return std::nullopt;
}

std::optional<Message> whyRefused(const Paste& paste, const AnyRule& rule) {
    const Splice splice = spliceIn(paste).value_or(Splice{paste.corner, Splice::Drawn{paste.body}});
    if (const auto* soup = std::get_if<Splice::Soup>(&splice.source)) {
        if (needsSquare(soup->symmetry) && soup->width != soup->height) {
            return Message("A fill with the symmetry C4 or D8 must be square.");
        }
        return whyRefused(Fill{splice.corner, soup->width, soup->height, soup->percent}, rule.rule.grid());
    }
    try {
        if (const auto* drawn = std::get_if<Splice::Drawn>(&splice.source)) {
            const auto states = fromStateBody(drawn->body).byState();
            if (!states.empty() && states.rbegin()->first >= rule.stateCount()) {
                return Message("A cell has state %1, which %2 does not have.", states.rbegin()->first,
                               Message::quoted(rule.spelling()));
            }
        }
    } catch (const Error& error) {
        return error.message();
    }
    return std::nullopt;
}

template <class Kind>
std::optional<Message> whyRefused(const Kind& move, const AnyRule& rule) {
    return whyRefused(move, rule.rule.grid());
}

State after(const State& state, const Run& run) {
    return Game::advance(state, run.generations, {}).value();
}

State after(const State& state, const Stroke& stroke) {
    const Pattern cells(stroke.cells);
    return withStates(state, stroke.alive ? statesOf(state).with(cells) : statesOf(state).without(cells));
}

State after(const State& state, ClearAll /*clear*/) {
    return withStates(state, {});
}

State after(State state, const Fill& fill) {
    const Area area = areaOf(fill);
    Random random(Random(state.salt, state.fills++).next());
    PatternCanvas soup;
    for (Coordinate y = area.top; y <= area.bottom; ++y) {
        for (Coordinate x = area.left; x <= area.right; ++x) {
            if (random.below(100) < fill.percent) {
                soup.addRun({x, y}, 1);
            }
        }
    }
    return withStates(state, statesOf(state).outside(area).with(soup.finish()));
}

State after(const State& state, const Erase& erase) {
    return withStates(state, statesOf(state).outside(erase.area));
}

State after(const State& state, const Reorient& reorient) {
    const CellStates turned =
        statesOf(state).changed([&](const Pattern& cells) { return reoriented(cells, reorient.area, reorient.turn); });
    return withStates(state, statesOf(state).outside(reorient.area).with(turned.within(state.world->grid().area())));
}

State after(State state, const Paste& paste) {
    return spliced(std::move(state), spliceIn(paste).value());
}

} // namespace

std::optional<Message> whyOffBoard(Cell cell, const Grid& grid) {
    const Area board = grid.area();
    if (board.contains(cell)) {
        return std::nullopt;
    }
    return Message("The cell %1, %2 is off the board, where x is from %3 to %4 and y from %5 to %6.", cell.x, cell.y,
                   board.left, board.right, board.top, board.bottom);
}

AnyRule ruleOf(const State& state) {
    return ruleOf(state.world->opening);
}

std::optional<Prompt> Game::prompt(const State& /*state*/) {
    return Prompt{};
}

std::vector<Move> Game::legalMoves(const State& /*state*/) {
    return {};
}

std::optional<Message> Game::refusal(const State& state, const Move& move) {
    return std::visit([&](const auto& kind) { return whyRefused(kind, ruleOf(state)); }, move);
}

Outcome<State, Events> Game::apply(const State& state, const Move& move, Chance& /*chance*/) {
    State next = std::visit([&](const auto& kind) { return after(state, kind); }, move);
    if (runLength(move) == 0) {
        next.runStart = {next.cells, next.generation};
    }
    return {std::move(next), {}};
}

View Game::view(const State& state, Seat /*seat*/) {
    const PatternFile& opening = state.world->opening;
    return {opening.rule,     state.cells,    state.generation, opening.name,
            opening.comments, opening.family, state.planes,     state.runStart};
}

Step Game::runLength(const Move& move) {
    const Run* const run = std::get_if<Run>(&move);
    return run != nullptr ? run->generations : 0;
}

Move Game::run(Step steps) {
    return Run{steps};
}

std::optional<State> Game::advance(const State& state, Step steps, const std::stop_token& stop) {
    const auto cells = state.world->evolver.advance(statesOf(state), state.generation, bigOf(steps), stop);
    if (!cells) {
        return std::nullopt;
    }
    State next = withStates(state, *cells);
    next.generation += bigOf(steps);
    return next;
}

std::size_t Game::memoryUsed(const State& state) {
    return statesOf(state).memoryUsed() + (state.planes.empty() ? 0 : state.cells.memoryUsed());
}

double Game::gauge(const State& state) {
    const BigInt& population = state.cells.population();
    return population > std::numeric_limits<double>::max() ? std::numeric_limits<double>::max() : population.get_d();
}

} // namespace modori::life
