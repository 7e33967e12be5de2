#include "core/formats/saved_game.h"
#include "core/life/families/history.h"
#include "core/life/formats/internal/writing.h"
#include "core/life/formats/state_files.h"
#include "core/life/game.h"
#include "core/life/internal/world.h"
#include "core/timeline/internal/option_reader.h"
#include "core/timeline/slow_work.h"

#include <algorithm>

namespace modori::life {
namespace {

// The board is an option of its own as well, so that a front end can offer the two choices apart.
std::optional<AnyRule> openingRule(const OptionReader& options) {
    if (!options.has("rule") && !options.has("board")) {
        return std::nullopt;
    }
    std::string spelling(options.text("rule").value_or("B3/S23"));
    if (const auto board = options.text("board")) {
        if (spelling.find(':') != std::string::npos) {
            throw Error(Message("The option board cannot be given with a rule that names a board."));
        }
        spelling.append(":").append(*board);
    }
    return AnyRule::parse(spelling);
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

PatternFile openingOf(const OptionReader& options) {
    options.forbidTogether("pattern", "cells");
    const auto rule = openingRule(options);
    // Without the option states, a History pattern is its live cells, as it is in the games that were saved before.
    const auto states = options.text("states");
    if (states && *states != "all") {
        throw Error(Message("The option states can only be all."));
    }
    if (const auto text = options.text("pattern")) {
        PatternFile file = readPatternWithStates(*text, rule);
        return states || rule || file.family != history::family() ? std::move(file) : readPattern(*text);
    }
    const AnyRule played = rule.value_or(AnyRule());
    PatternFile opening{.rule = played.rule, .family = played.family};
    opening.cells = Pattern(openingCells(options, opening.rule.grid()));
    return opening;
}

/// RLE grows with the squares that hold cells, and macrocell with the nodes: far fewer where a pattern repeats itself,
/// and far more where it is sparse. Whatever format it came in need never be read again.
std::string briefTextOf(const PatternFile& file) {
    try {
        const Pattern cells = statesOf(file).occupied();
        return formats::writeWideRle(file, cells.leaves().size() + cells.branches().size());
    } catch (const Error&) {
        return writeMacrocell(file).append(ruleOf(file).definition());
    }
}

} // namespace

State Game::start(const Options& options, Chance& chance) {
    constexpr std::size_t salts = std::size_t{1} << 30U;
    auto world =
        std::make_shared<World>(openingOf(OptionReader(options, {"rule", "board", "cells", "pattern", "states"})));
    const PatternFile& opening = world->opening;
    return {.world = world,
            .cells = opening.cells,
            .generation = opening.generation,
            .salt = chance.below(salts),
            .planes = opening.planes,
            .runStart = {opening.cells, opening.generation}};
}

Options optionsFor(const PatternFile& file) {
    constexpr std::size_t largestOpening = largestSavedGame / 4 * 3; // The rest is for the moves.
    Options options;
    const std::string& text = options["pattern"] = briefTextOf(file);
    if (text.size() > largestOpening) {
        throw Error(Message("A game could not be saved with a pattern of more than %1 MiB.", largestOpening >> 20U));
    }
    if (file.family) {
        options["states"] = "all";
    }
    return options;
}

Import Game::import(std::string_view bytes) {
    return importWith(bytes, {});
}

Import Game::importWith(std::string_view bytes, const Companions& companions) {
    const PatternFile file = SlowWork::between(0, 0.5, [&] { return readPatternWithStates(bytes, {}, companions); });
    return {SlowWork::between(0.5, 1, [&file] { return optionsFor(file); }), file.notice};
}

} // namespace modori::life
