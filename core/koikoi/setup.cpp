#include "core/koikoi/cheat.h"
#include "core/koikoi/game.h"
#include "core/timeline/internal/option_reader.h"
#include "core/timeline/text.h"

#include <algorithm>

namespace modori::koikoi {
namespace {

constexpr int mostRounds = 12;

/// A house rule that is on or off, and what it changes in a preset.
struct Switch {
    std::string_view key;
    void (*apply)(RuleSet& rules, bool on);
};

constexpr std::array switches{
    Switch{"viewing",
           [](RuleSet& rules, bool on) {
               rules.viewing = on ? rules.viewing : 0;
               rules.viewingAfterCall = on ? rules.viewingAfterCall : 0;
           }},
    Switch{"rain_spoils_viewing", [](RuleSet& rules, bool on) { rules.rainSpoilsViewing = on; }},
    Switch{"cup_is_chaff", [](RuleSet& rules, bool on) { rules.cupIsChaff = on; }},
    Switch{"double_seven", [](RuleSet& rules, bool on) { rules.bigTotalFactor = on ? 2 : 1; }},
    Switch{"double_opponent_call", [](RuleSet& rules, bool on) { rules.opponentCalledFactor = on ? 2 : 1; }},
    Switch{"one_call", [](RuleSet& rules, bool on) { rules.mostCalls = on ? 1 : RuleSet::unlimited; }},
    Switch{"lucky_hands", [](RuleSet& rules, bool on) { rules.luckyHand = on ? 6 : 0; }},
};

RuleSet ruleSetOf(const OptionReader& options) {
    const std::array presets{RuleSet{}, RuleSet::stakes()};
    std::vector<std::string_view> names;
    std::ranges::transform(presets, std::back_inserter(names), &RuleSet::name);
    RuleSet rules = *std::ranges::find(presets, options.choice("rules", names).value_or(names[0]), &RuleSet::name);
    rules.rounds = options.integer("rounds", 1, mostRounds).value_or(rules.rounds);
    rules.dealersPrivilege = options.integer("dealer_privilege", 0, 10).value_or(rules.dealersPrivilege);
    for (const Switch& houseRule : switches) {
        if (const auto on = options.flag(houseRule.key)) {
            houseRule.apply(rules, *on);
        }
    }
    return rules;
}

PerSeat<std::string> playersOf(const OptionReader& options) {
    const auto given = options.text("players");
    if (!given) {
        return {{std::string(humanPlayer), std::string(adeptPlayer)}};
    }
    std::vector known{humanPlayer, novicePlayer, adeptPlayer, masterPlayer};
    std::ranges::transform(allCheats(), std::back_inserter(known), &Cheat::name);
    known.push_back(remotePlayer);
    const std::string lowered = text::lowered(*given);
    const auto names = text::words(lowered, ", \t");
    const auto isKnown = [&known](std::string_view name) { return std::ranges::find(known, name) != known.end(); };
    if (names.size() != 2 || !std::ranges::all_of(names, isKnown)) {
        throw Error(Message("The option players must be two of %1, as in human,adept, not %2.", listed(known),
                            Message::quoted(*given)));
    }
    if (std::ranges::count(names, remotePlayer) > 0 && std::ranges::count(names, humanPlayer) != 1) {
        throw Error(Message("A remote player needs a human in the other seat."));
    }
    return {{std::string(names[0]), std::string(names[1])}};
}

std::vector<Deck> decksOf(const OptionReader& options) {
    if (!options.has("decks")) {
        return {};
    }
    const Json list = options.json("decks", R"(["A1 A2 ... L4"])");
    if (!list.is_array() || list.size() > mostRounds) {
        throw Error(Message("The option decks must be a list of at most %1 decks, one for each round.", mostRounds));
    }
    std::vector<Deck> decks;
    for (const Json& ids : list) {
        const auto deck = ids.is_string() ? parseDeck(ids.get_ref<const std::string&>()) : std::nullopt;
        if (!deck) {
            throw Error(Message("Deck %1 of the option decks must be a string with each of the 48 ids, A1 to L4, once.",
                                decks.size() + 1));
        }
        decks.push_back(*deck);
    }
    return decks;
}

} // namespace

Match Game::start(const Options& options, Chance& chance) {
    std::vector<std::string_view> known{"rules", "rounds",           "players",  "dealer",
                                        "decks", "dealer_privilege", guestOption};
    std::ranges::transform(switches, std::back_inserter(known), &Switch::key);
    const OptionReader reader(options, known);
    Terms terms{ruleSetOf(reader), playersOf(reader), decksOf(reader)};
    if (reader.choice(guestOption, {"on"})) {
        reader.forbidTogether(guestOption, "decks");
        if (std::ranges::count(terms.players.values, remotePlayer) == 0) {
            throw Error(Message("The option guest is only for a match that was joined over the network."));
        }
        terms.witness = terms.players[Seat::First] == humanPlayer ? Seat::First : Seat::Second;
    }
    const auto dealer = reader.integer("dealer", 1, 2);
    return {std::move(terms), dealer ? static_cast<Seat>(*dealer - 1) : drawDealer(chance), chance};
}

} // namespace modori::koikoi
