#include "core/koikoi/game.h"
#include "core/timeline/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace modori::koikoi {
namespace {

/// In the order of Action.
constexpr std::array<std::string_view, 5> actionWords{"play", "take", "koikoi", "stop", "next"};

bool namesACard(Action action) {
    return action == Action::Play || action == Action::Take;
}

Json jsonOf(int number) {
    return number;
}

Json jsonOf(CardSet cards) {
    Json ids = Json::array();
    for (const Card card : cards) {
        ids.push_back(idOf(card));
    }
    return ids;
}

Json jsonOf(const std::vector<Yaku>& made) {
    Json list = Json::array();
    for (const Yaku& yaku : made) {
        list.push_back({{"name", nameOf(yaku.kind).text()}, {"points", yaku.points}, {"cards", jsonOf(yaku.cards)}});
    }
    return list;
}

template <class Value>
Json jsonOf(const PerSeat<Value>& pair) {
    return Json::array({jsonOf(pair[Seat::First]), jsonOf(pair[Seat::Second])});
}

} // namespace

std::optional<Move> Game::parse(std::string_view text) {
    const auto words = text::words(text);
    if (words.empty()) {
        return std::nullopt;
    }
    const auto* const word = std::ranges::find(actionWords, words[0]);
    const auto action = static_cast<Action>(word - actionWords.begin());
    if (word == actionWords.end() || words.size() != (namesACard(action) ? 2U : 1U)) {
        return std::nullopt;
    }
    const auto card = namesACard(action) ? parseCard(words[1]) : Card{};
    return card ? std::optional(Move{action, *card}) : std::nullopt;
}

std::string Game::format(Move move) {
    const std::string word(actionWords[static_cast<std::size_t>(move.action)]);
    return namesACard(move.action) ? word + ' ' + idOf(move.card) : word;
}

Message Game::notationHelp() {
    return Message("The moves are play A1, take A3, koikoi, stop and next.");
}

Message Game::describe(Move move, const Events& events) {
    switch (move.action) {
    case Action::Play:
        return events.landings.front().fate == Landing::Fate::Left ? Message("Lay down %1", nameOf(move.card))
                                                                   : Message("Match %1", nameOf(move.card));
    case Action::Take: return Message("Take %1", nameOf(move.card));
    case Action::KoiKoi: return Message("Koi-koi!");
    case Action::Stop: return Message("Stop and score");
    case Action::Next: return Message("Next round");
    }
    return {};
}

Json Game::toJson(const View& view) {
    const Table& table = view.table;
    return {{"round", view.round},
            {"rounds", view.rules.rounds},
            {"dealer", indexOf(table.dealer) + 1},
            {"hand", jsonOf(view.hand)},
            {"opponent_hand", view.opponentHand},
            {"field", jsonOf(table.field)},
            {"stock", view.stock},
            {"pending", table.pending ? Json(idOf(table.pending->card)) : Json()},
            {"captured", jsonOf(table.captured)},
            {"yaku", jsonOf(view.yaku)},
            {"calls", jsonOf(table.calls)},
            {"points", jsonOf(view.points)}};
}

} // namespace modori::koikoi
