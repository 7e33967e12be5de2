#include "core/life/game.h"
#include "core/life/internal/pattern_tree.h"
#include "core/life/splice.h"
#include "core/life/states/family.h"
#include "core/timeline/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace modori::life {
namespace {

std::optional<std::vector<Coordinate>> parseNumbers(std::span<const std::string_view> words) {
    std::vector<Coordinate> numbers;
    for (const std::string_view word : words) {
        const auto number = text::toNumber<Coordinate>(word);
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    return numbers;
}

Cells pairedUp(const std::vector<Coordinate>& numbers) {
    std::vector<Cell> cells;
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
        cells.push_back({numbers[i], numbers[i + 1]});
    }
    return Cells(std::move(cells));
}

void appendNumbers(std::string& notation, std::initializer_list<Coordinate> numbers) {
    for (const Coordinate number : numbers) {
        notation.append(" ").append(std::to_string(number));
    }
}

/// In the order of Turn.
constexpr std::array<std::string_view, 4> turnWords{"turn-right", "turn-left", "flip-x", "flip-y"};

bool isWithinReach(Coordinate position) {
    return position >= -farthest && position <= farthest;
}

/// From X Y WIDTH HEIGHT.
std::optional<Area> parseArea(const std::vector<Coordinate>& n) {
    const auto fits = [](Coordinate first, Coordinate length) {
        return isWithinReach(first) && length >= 1 && length <= farthest - first + 1;
    };
    if (n.size() != 4 || !fits(n[0], n[2]) || !fits(n[1], n[3])) {
        return std::nullopt;
    }
    return Area{n[0], n[1], n[0] + n[2] - 1, n[1] + n[3] - 1};
}

std::optional<Move> parsePaste(std::span<const std::string_view> words) {
    const auto corner = words.size() >= 3 ? parseNumbers(words.first(2)) : std::nullopt;
    if (!corner || !std::ranges::all_of(*corner, isWithinReach)) {
        return std::nullopt;
    }
    const auto splice = spliceIn({{corner->front(), corner->back()}, {words[2].begin(), words.back().end()}});
    return splice ? std::optional<Move>(pasteOf(*splice)) : std::nullopt;
}

std::optional<Move> parseEdit(std::string_view verb, const std::vector<Coordinate>& n) {
    if ((verb == "set" || verb == "clear") && n.size() % 2 == 0) {
        return Stroke{pairedUp(n), verb == "set"};
    }
    if (verb == "fill" && n.size() == 5) {
        return Fill{.corner = {n[0], n[1]}, .width = n[2], .height = n[3], .percent = n[4]};
    }
    const auto area = parseArea(n);
    if (area && verb == "erase") {
        return Erase{*area};
    }
    if (const auto turn = std::ranges::find(turnWords, verb); area && turn != turnWords.end()) {
        return Reorient{*area, static_cast<Turn>(turn - turnWords.begin())};
    }
    return std::nullopt;
}

std::string notationOf(std::string_view verb, const Area& area) {
    std::string notation(verb);
    appendNumbers(notation, {area.left, area.top, area.width(), area.height()});
    return notation;
}

std::string notationOf(const Erase& erase) {
    return notationOf("erase", erase.area);
}

std::string notationOf(const Reorient& reorient) {
    return notationOf(turnWords[static_cast<std::size_t>(reorient.turn)], reorient.area);
}

std::string notationOf(const Paste& paste) {
    std::string notation = "paste";
    appendNumbers(notation, {paste.corner.x, paste.corner.y});
    return notation + ' ' + paste.body;
}

std::string notationOf(const Run& run) {
    return "run " + std::to_string(run.generations);
}

std::string notationOf(const Stroke& stroke) {
    std::string notation = stroke.alive ? "set" : "clear";
    for (const Cell cell : stroke.cells) {
        appendNumbers(notation, {cell.x, cell.y});
    }
    return notation;
}

std::string notationOf(ClearAll /*clear*/) {
    return "clear all";
}

std::string notationOf(const Fill& fill) {
    std::string notation = "fill";
    appendNumbers(notation, {fill.corner.x, fill.corner.y, fill.width, fill.height, fill.percent});
    return notation;
}

Message inWords(const Run& run) {
    return run.generations == 1 ? Message("Run 1 generation") : Message("Run %1 generations", run.generations);
}

Message inWords(const Stroke& stroke) {
    if (stroke.cells.size() == 1) {
        return stroke.alive ? Message("Draw 1 cell") : Message("Erase 1 cell");
    }
    return stroke.alive ? Message("Draw %1 cells", stroke.cells.size())
                        : Message("Erase %1 cells", stroke.cells.size());
}

Message inWords(const Erase& erase) {
    return Message("Erase %1 × %2", erase.area.width(), erase.area.height());
}

Message inWords(const Reorient& reorient) {
    const Area& area = reorient.area;
    return reorient.turn == Turn::Clockwise || reorient.turn == Turn::Anticlockwise
               ? Message("Rotate %1 × %2", area.width(), area.height())
               : Message("Flip %1 × %2", area.width(), area.height());
}

Message inWords(const Paste& paste) {
    return life::inWords(spliceIn(paste).value_or(Splice{.corner = paste.corner}));
}

Message inWords(ClearAll /*clear*/) {
    return Message("Clear the board");
}

Message inWords(const Fill& fill) {
    return Message("Fill %1 × %2 at random", fill.width, fill.height);
}

} // namespace

std::optional<Move> Game::parse(std::string_view text) {
    const auto words = text::words(text);
    if (words.size() < 2) {
        return std::nullopt;
    }
    const std::string_view verb = words.front();
    if (verb == "run" && words.size() == 2) {
        const auto generations = text::toNumber<Step>(words[1]);
        return generations ? std::optional<Move>(Run{*generations}) : std::nullopt;
    }
    if (verb == "clear" && words.size() == 2 && words[1] == "all") {
        return ClearAll{};
    }
    if (verb == "paste") {
        return parsePaste(std::span(words).subspan(1));
    }
    const auto numbers = parseNumbers(std::span(words).subspan(1));
    return numbers ? parseEdit(verb, *numbers) : std::nullopt;
}

std::string Game::format(const Move& move) {
    return std::visit([](const auto& kind) { return notationOf(kind); }, move);
}

Message Game::notationHelp() {
    return Message("The moves are: run N, set X Y, clear X Y (each with any number of cells), clear all, "
                   "fill X Y WIDTH HEIGHT PERCENT, paste X Y RLE, "
                   "and erase, turn-right, turn-left, flip-x and flip-y, each with X Y WIDTH HEIGHT.");
}

Message Game::describe(const Move& move, const Events& /*events*/) {
    return std::visit([](const auto& kind) { return inWords(kind); }, move);
}

// The counts are strings because a JSON number is commonly read as a double.
Json Game::toJson(const View& view) {
    Json json{{"generation", view.generation.get_str()},
              {"population", view.cells.population().get_str()},
              {"rule", ruleOf(view).spelling()}};
    if (view.family) {
        Json& counts = json["states"] = Json::object();
        for (const auto& [state, cells] : statesOf(view).byState()) {
            counts[std::to_string(state)] = cells.population().get_str();
        }
    }
    if (view.cells.population() <= mostCellsListed && view.cells.level() <= addressableLevel) {
        Json& cells = json["cells"] = Json::array();
        for (const Cell cell : view.cells.cells()) {
            cells.push_back({cell.x, cell.y});
        }
    }
    return json;
}

} // namespace modori::life
