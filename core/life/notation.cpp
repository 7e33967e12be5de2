#include "core/life/game.h"
#include "core/timeline/text.h"

#include <nlohmann/json.hpp>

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
        const auto generations = text::toNumber<Generation>(words[1]);
        return generations ? std::optional<Move>(Run{*generations}) : std::nullopt;
    }
    if (verb == "clear" && words.size() == 2 && words[1] == "all") {
        return ClearAll{};
    }
    const auto numbers = parseNumbers(std::span(words).subspan(1));
    if (numbers && (verb == "set" || verb == "clear") && numbers->size() % 2 == 0) {
        return Stroke{pairedUp(*numbers), verb == "set"};
    }
    if (numbers && verb == "fill" && numbers->size() == 5) {
        const auto& n = *numbers;
        return Fill{.corner = {n[0], n[1]}, .width = n[2], .height = n[3], .percent = n[4]};
    }
    return std::nullopt;
}

std::string Game::format(const Move& move) {
    return std::visit([](const auto& kind) { return notationOf(kind); }, move);
}

Message Game::notationHelp() {
    return Message("The moves are: run N, set X Y, clear X Y (each with any number of cells), clear all, "
                   "and fill X Y WIDTH HEIGHT PERCENT.");
}

Message Game::describe(const Move& move, const Events& /*events*/) {
    return std::visit([](const auto& kind) { return inWords(kind); }, move);
}

// The counts are strings because a JSON number is commonly read as a double.
Json Game::toJson(const View& view) {
    Json json{{"generation", std::to_string(view.generation)},
              {"population", std::to_string(view.cells.size())},
              {"rule", view.rule.spelling()}};
    if (view.cells.size() <= mostCellsListed) {
        Json& cells = json["cells"] = Json::array();
        for (const Cell cell : view.cells) {
            cells.push_back({cell.x, cell.y});
        }
    }
    return json;
}

} // namespace modori::life
