#include "core/robots/game.h"
#include "core/timeline/internal/option_reader.h"

#include <limits>

namespace modori::robots {
namespace {

constexpr std::string_view examplePosition = R"({"player":[0,0],"robots":[[3,0],[3,1]],"scrap":[]})";

[[noreturn]] void refusePosition() {
    throw Error(Message("The option position must give the player, robots and scrap as [x,y] cells, such as %1.",
                        examplePosition));
}

int coordinateFrom(const Json& value) {
    const auto number = integerIn(value, std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
    if (!number) {
        refusePosition();
    }
    return static_cast<int>(*number);
}

Cell cellFrom(const Json& pair) {
    if (!pair.is_array() || pair.size() != 2) {
        refusePosition();
    }
    return {coordinateFrom(pair[0]), coordinateFrom(pair[1])};
}

std::vector<Cell> cellsFrom(const Json& list) {
    if (!list.is_array()) {
        refusePosition();
    }
    std::vector<Cell> cells;
    std::ranges::transform(list, std::back_inserter(cells), cellFrom);
    return cells;
}

Field fieldFrom(const Json& position, Size size) {
    const bool hasScrap = position.contains("scrap");
    if (!position.contains("player") || !position.contains("robots") || position.size() != (hasScrap ? 3 : 2)) {
        refusePosition();
    }
    return Field::arranged(size, cellFrom(position["player"]), cellsFrom(position["robots"]),
                           hasScrap ? cellsFrom(position["scrap"]) : std::vector<Cell>());
}

Cell drawLanding(const Field& field, Chance& chance) {
    const std::vector<Cell> cells = field.openCells();
    return cells[chance.below(cells.size())];
}

Events eventsBetween(const Field& before, const Field& after) {
    Events events{.playerFrom = before.player(), .playerTo = after.player(), .oldScrap = before.scrap()};
    for (const Cell robot : before.robots()) {
        const Cell to = stepTowards(robot, after.player());
        events.robots.push_back({robot, to, after.hasScrap(to)});
    }
    events.caught = after.caught();
    events.points = events.caught ? 0 : pointsPerRobot * (before.robots().size() - after.robots().size());
    return events;
}

} // namespace

State Game::start(const Options& options, Chance& chance) {
    const OptionReader reader(options, {"width", "height", "level", "position"});
    const Size size{reader.integer("width", shortestSide, longestSide).value_or(Size().width),
                    reader.integer("height", shortestSide, longestSide).value_or(Size().height)};
    const int level = reader.integer("level", 1, highestStartingLevel).value_or(1);
    return {reader.has("position") ? fieldFrom(reader.json("position", examplePosition), size)
                                   : Field::scattered(size, robotsPerLevel * level, chance),
            level};
}

std::optional<Prompt> Game::prompt(const State& state) {
    return state.field.caught() ? std::nullopt : std::optional(Prompt{});
}

std::vector<Move> Game::legalMoves(const State& state) {
    std::vector<Move> moves;
    std::ranges::copy_if(allMoves, std::back_inserter(moves), [&state](Move move) { return !refusal(state, move); });
    return moves;
}

std::optional<Message> Game::refusal(const State& state, Move move) {
    const auto destination = destinationOf(move, state.field.player());
    if (!destination || state.field.isOpen(*destination)) {
        return std::nullopt;
    }
    return state.field.hasScrap(*destination) ? Message("Scrap is in the way.") : Message("The field ends there.");
}

Outcome<State, Events> Game::apply(const State& state, Move move, Chance& chance) {
    const auto destination = destinationOf(move, state.field.player());
    Field field = state.field.after(destination ? *destination : drawLanding(state.field, chance));
    Events events = eventsBetween(state.field, field);
    events.teleported = move == Move::Teleport;

    int level = state.level;
    if (field.cleared()) {
        events.clearedLevel = level;
        events.points += bonusForClearing(level);
        ++level;
        field = Field::scattered(field.size(), robotsPerLevel * level, chance);
    }
    const Points score = state.score + events.points;
    return {{std::move(field), level, score}, std::move(events)};
}

View Game::view(const State& state, Seat /*seat*/) {
    return state;
}

} // namespace modori::robots
