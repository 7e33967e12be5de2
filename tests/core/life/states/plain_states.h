#pragma once

#include "core/life/formats/state_files.h"
#include "core/life/internal/brute_force.h"
#include "core/life/internal/courses/runner.h"
#include "core/timeline/chance.h"

#include <set>

namespace modori::life::plain {

using StateMap = std::map<Cell, CellState>;

inline StateMap mapOf(const CellStates& cells) {
    StateMap map;
    for (const auto& [state, pattern] : cells.byState()) {
        for (const Cell cell : pattern.cells()) {
            map[cell] = state;
        }
    }
    return map;
}

inline CellStates randomStates(Random& random, const Area& area, const std::vector<CellState>& choices) {
    std::map<CellState, std::vector<Cell>> groups;
    for (Coordinate y = area.top; y <= area.bottom; ++y) {
        for (Coordinate x = area.left; x <= area.right; ++x) {
            groups[choices[random.below(choices.size())]].push_back({x, y});
        }
    }
    CellStates all;
    for (const auto& [state, cells] : groups) {
        all = all.with(CellStates::uniform(Pattern(Cells(cells)), state));
    }
    return all;
}

/// The new state of a cell, given the state of the one that is so far from it.
using Surroundings = std::function<CellState(Coordinate x, Coordinate y)>;
using LocalRule = std::function<CellState(const Surroundings& at)>;

/// Asks the rule about each cell within reach of one that is not empty.
inline StateMap plainStep(const StateMap& cells, const Grid& grid, Coordinate reach, const LocalRule& rule) {
    std::set<Cell> due;
    for (const auto& [cell, state] : cells) {
        for (Coordinate index = 0, side = (2 * reach) + 1; index < side * side; ++index) {
            due.insert(grid.resolve({cell.x + (index % side) - reach, cell.y + (index / side) - reach}).value_or(cell));
        }
    }
    StateMap next;
    for (const Cell cell : due) {
        const CellState state = rule([&](Coordinate x, Coordinate y) {
            const auto place = grid.resolve({cell.x + x, cell.y + y});
            const auto found = place ? cells.find(*place) : cells.end();
            return found == cells.end() ? CellState{0} : found->second;
        });
        if (state != 0) {
            next[cell] = state;
        }
    }
    return next;
}

/// Whether brute force, and HashLife if it can run the rule, each give what `step` does after 1, 3 and `last`
/// generations.
inline bool enginesAgree(const AnyRule& rule, const CellStates& start, int last,
                         const std::function<StateMap(const StateMap&, int generation)>& step) {
    const auto tiles = bruteForceFor(start, rule, Parity::Even, {});
    const auto tree = rule.rule.grid() == Grid() ? rule.family->tree(rule.rule) : nullptr;
    HashRunner hashLife(rule, tree, {});
    bool agree = !tree || hashLife.load(start, Parity::Even, {});
    StateMap expected = mapOf(start);
    for (int generation = 0; const int end : {1, 3, last}) {
        tiles->run(end - generation);
        for (BigInt left = end - generation; tree && left > 0;) {
            left -= hashLife.run({.most = left, .aim = Seconds(100)});
        }
        for (; generation < end; ++generation) {
            expected = step(expected, generation);
        }
        agree = agree && mapOf(tiles->cells()) == expected && (!tree || mapOf(hashLife.cells({}).value()) == expected);
    }
    return agree;
}

inline bool enginesAgree(const AnyRule& rule, const CellStates& start, int last, Coordinate reach,
                         const LocalRule& local) {
    return enginesAgree(rule, start, last, [&](const StateMap& cells, int /*generation*/) {
        return plainStep(cells, rule.rule.grid(), reach, local);
    });
}

/// The words with which something is refused, or none.
inline std::string refusalOf(const std::function<void()>& work) try {
    work();
    return {};
} catch (const Error& error) {
    return error.what();
}

inline bool mentions(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

} // namespace modori::life::plain
