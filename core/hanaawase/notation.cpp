#include "core/hanaawase/game.h"
#include "core/hanafuda/internal/json.h"
#include "core/hanafuda/internal/plain_turns.h"

namespace modori::hanaawase {

std::optional<Move> Game::parse(std::string_view text) {
    const auto words = text::words(text);
    if (words.size() == 1 && words[0] == "next") {
        return Move{Action::Next};
    }
    return parseCardMove<Move>(text);
}

std::string Game::format(Move move) {
    if (move.action == Action::Next) {
        return "next";
    }
    return (move.action == Action::Play ? "play " : "take ") + idOf(move.card);
}

Message Game::notationHelp() {
    return Message("The moves are play A1, take A3 and next.");
}

Message Game::describe(Move move, const Events& events) {
    return move.action == Action::Next ? Message("Next round") : hanafuda::describe(events.movement.landings.front());
}

Json Game::toJson(const View& view) {
    Json json = jsonOf(view.table);
    for (const Seat seat : view.table.seats()) {
        json["yaku"].push_back(jsonOf(view.yaku[seat]));
    }
    return json;
}

} // namespace modori::hanaawase
