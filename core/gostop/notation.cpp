#include "core/gostop/game.h"
#include "core/hanafuda/internal/json.h"
#include "core/timeline/text.h"

namespace modori::gostop {

namespace {

/// In the order of Action.
constexpr std::array<std::string_view, 9> verbs{"play", "shake", "bomb", "blank", "chongtong",
                                                "take", "go",    "stop", "next"};

constexpr bool namesCard(Action action) {
    return action == Action::Play || action == Action::Shake || action == Action::Take;
}

} // namespace

std::optional<Move> Game::parse(std::string_view text) {
    const auto words = text::words(text);
    const auto* verb = words.empty() ? verbs.end() : std::ranges::find(verbs, words[0]);
    const auto action = static_cast<Action>(verb - verbs.begin());
    if (verb == verbs.end() || words.size() != (namesCard(action) || action == Action::Bomb ? 2U : 1U)) {
        return std::nullopt;
    }
    if (words.size() == 1) {
        return Move{action};
    }
    const auto card = action == Action::Bomb ? parseCard(std::string(words[1]) + '1')
                                             : parseCardAmong(CardSet::all() | cards::jokers, words[1]);
    return card ? std::optional(Move{action, *card}) : std::nullopt;
}

std::string Game::format(Move move) {
    std::string verb(verbs[static_cast<std::size_t>(move.action)]);
    if (move.action == Action::Bomb) {
        return verb + ' ' + idOf(move.card).front();
    }
    return namesCard(move.action) ? verb + ' ' + idOf(move.card) : verb;
}

Message Game::notationHelp() {
    return Message("The moves are play A1, shake A1, bomb A, blank, chongtong, take A3, go, stop and next.");
}

Message Game::describe(Move move, const Events& events) {
    switch (move.action) {
    case Action::Shake: return Message("Shake with %1", nameIn(Calendar::Korean, move.card));
    case Action::Bomb: return Message("Bomb %1", nameOf(calledIn(Calendar::Korean, monthOf(move.card))));
    case Action::Blank: return Message("Spend a blank");
    case Action::Chongtong: return Message("Chongtong");
    case Action::Go: return Message("Call go");
    case Action::Stop: return Message("Call stop");
    case Action::Next: return Message("Next round");
    case Action::Play:
    case Action::Take: break;
    }
    return events.movement.drew ? Message("Play %1", mentionOf(move.card))
                                : hanafuda::describe(events.movement.landings.front());
}

Json Game::toJson(const View& view) {
    Json json = jsonOf(view.table);
    json["multiplier"] = view.open.multiplier;
    json["piles"] = Json::array();
    for (const FieldPile& pile : view.table.piles) {
        json["piles"].push_back(
            {{"cards", jsonOf(pile.cards)}, {"owner", pile.owner ? Json(indexOf(*pile.owner) + 1) : Json()}});
    }
    for (const Seat seat : view.table.seats()) {
        const Player& player = view.open.players[seat];
        json["yaku"].push_back(jsonOf(yakuOf(player.captured)));
        json["calls"].push_back(player.calls);
        json["blanks"].push_back(player.blanks);
        json["shakes"].push_back(player.shakes);
        json["ppeoks"].push_back(player.ppeoks);
        json["shown"].push_back(jsonOf(view.table.shown[seat]));
    }
    return json;
}

} // namespace modori::gostop
