#include "core/hachihachi/game.h"
#include "core/hanafuda/internal/json.h"
#include "core/hanafuda/internal/plain_turns.h"

namespace modori::hachihachi {

std::optional<Move> Game::parse(std::string_view text) {
    for (const Action action : {Action::Sage, Action::Shoubu, Action::Cancel, Action::Next}) {
        if (const auto words = text::words(text); words.size() == 1 && words[0] == format({action})) {
            return Move{action};
        }
    }
    return parseCardMove<Move>(text);
}

std::string Game::format(Move move) {
    static constexpr std::array words{"play ", "take ", "sage", "shoubu", "cancel", "next"};
    return words[static_cast<std::size_t>(move.action)] + (move.hasCard() ? idOf(move.card) : "");
}

Message Game::notationHelp() {
    return Message("The moves are play A1, take A3, sage, shoubu, cancel and next.");
}

Message Game::describe(Move move, const Events& events) {
    switch (move.action) {
    case Action::Sage: return Message("Sage: play on");
    case Action::Shoubu: return Message("Shōbu: stop");
    case Action::Cancel: return Message("Cancel the sage");
    case Action::Next: return Message("Next round");
    default: return hanafuda::describe(events.movement.landings.front());
    }
}

Json Game::toJson(const View& view) {
    Json json = jsonOf(view.table);
    json["multiplier"] = view.multiplier.factor;
    json["carried"] = view.multiplier.carried;
    for (const Seat seat : Round::seats) {
        Json teyaku = jsonOf(view.claims[seat].list());
        for (Json& entry : teyaku) {
            entry.erase("cards");
        }
        json["yaku"].push_back(jsonOf(dekiyakuOf(view.table.captured[seat], view.rules)));
        json["teyaku"].push_back(teyaku);
        json["shown"].push_back(jsonOf(view.table.shown[seat]));
        json["calls"].push_back(view.calls.sage[seat]);
    }
    return json;
}

} // namespace modori::hachihachi
