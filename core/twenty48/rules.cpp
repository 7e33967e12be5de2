#include "core/timeline/internal/option_reader.h"
#include "core/twenty48/game.h"

#include <algorithm>

namespace modori::twenty48 {
namespace {

std::optional<Grid> gridFrom(const Json& board) {
    if (!board.is_array()) {
        return std::nullopt;
    }
    std::vector<std::vector<Points>> rows;
    for (const Json& row : board) {
        if (!row.is_array()) {
            return std::nullopt;
        }
        rows.emplace_back();
        for (const Json& tile : row) {
            const auto value = integerIn(tile, 0, largestGivenTile);
            if (!value) {
                return std::nullopt;
            }
            rows.back().push_back(*value);
        }
    }
    return Grid::fromRows(rows);
}

Grid givenGrid(const OptionReader& options, std::optional<int> size) {
    const auto grid = gridFrom(options.json("board", "[[2,0,0],[0,4,0],[0,0,0]]"));
    if (!grid) {
        throw Error(Message("The option board must be a square of %1 to %2 rows, "
                            "each value 0 or a power of two from 2 to %3.",
                            smallestSize, largestSize, largestGivenTile));
    }
    if (grid->largest() == Tile::None) {
        throw Error(Message("The option board needs at least one tile."));
    }
    if (size && size != grid->size()) {
        throw Error(Message("The option board has %1 rows, but size is %2.", grid->size(), *size));
    }
    return *grid;
}

NewTile drawTile(const Grid& grid, int fourPercent, Chance& chance) {
    const std::vector<Cell> cells = grid.emptyCells();
    const Cell cell = cells[chance.below(cells.size())];
    return {cell, std::cmp_less(chance.below(100), fourPercent) ? Tile::Four : Tile::Two};
}

} // namespace

State Game::start(const Options& options, Chance& chance) {
    const OptionReader reader(options, {"size", "four_percent", "board"});
    const auto size = reader.integer("size", smallestSize, largestSize);
    const int fourPercent = reader.integer("four_percent", 0, 100).value_or(usualFourPercent);
    if (reader.has("board")) {
        return {givenGrid(reader, size), 0, fourPercent, true};
    }
    Grid grid = Grid::empty(size.value_or(usualSize));
    for (int i = 0; i < 2; ++i) {
        const NewTile drawn = drawTile(grid, fourPercent, chance);
        grid = grid.with(drawn.cell, drawn.tile);
    }
    return {grid, 0, fourPercent};
}

std::optional<Prompt> Game::prompt(const State& state) {
    return state.grid.stuck() ? std::nullopt : std::optional(Prompt{});
}

std::vector<Direction> Game::legalMoves(const State& state) {
    std::vector<Direction> moves;
    std::ranges::copy_if(allDirections, std::back_inserter(moves),
                         [&state](Direction direction) { return state.grid.canSlide(direction); });
    return moves;
}

std::optional<Message> Game::refusal(const State& state, Move move) {
    return state.grid.canSlide(move) ? std::nullopt : std::optional(Message("No tile can slide that way."));
}

Outcome<State, Events> Game::apply(const State& state, Move move, Chance& chance) {
    const auto [slid, points] = state.grid.slide(move);
    const NewTile drawn = drawTile(slid, state.fourPercent, chance);
    return {{slid.with(drawn.cell, drawn.tile), state.score + points, state.fourPercent, state.givenStart},
            {state.grid.paths(move), drawn, points, slid.won() && !state.grid.won()}};
}

View Game::view(const State& state, Seat /*seat*/) {
    return state;
}

} // namespace modori::twenty48
