#include "core/hanafuda/internal/options.h"
#include "core/koikoi/cheat.h"
#include "core/koikoi/game.h"

#include <algorithm>

namespace modori::koikoi {
namespace {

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
    Switch{"monthly_cards", [](RuleSet& rules, bool on) { rules.monthlyCards = on ? 4 : 0; }},
    Switch{"big_brights",
           [](RuleSet& rules, bool on) {
               rules.fiveBrights = on ? 15 : rules.fiveBrights;
               rules.threeBrights = on ? 6 : rules.threeBrights;
           }},
};

RuleSet ruleSetOf(const OptionReader& options) {
    const std::array presets{RuleSet{}, RuleSet::stakes(), RuleSet::printed()};
    std::vector<std::string_view> names;
    std::ranges::transform(presets, std::back_inserter(names), &RuleSet::name);
    RuleSet rules = *std::ranges::find(presets, options.choice("rules", names).value_or(names[0]), &RuleSet::name);
    rules.rounds = options.integer("rounds", 1, hanafuda::mostRounds).value_or(rules.rounds);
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
    std::vector known{humanPlayer};
    known.insert(known.end(), hanafuda::honestPlayers.begin(), hanafuda::honestPlayers.end());
    std::ranges::transform(allCheats(), std::back_inserter(known), &Cheat::name);
    known.push_back(remotePlayer);
    const auto names = hanafuda::playersIn(*given, known, 2, 2);
    if (!names) {
        throw Error(Message("The option players must be two of %1, as in human,adept, not %2.", listed(known),
                            Message::quoted(*given)));
    }
    return {{names->front(), names->back()}};
}

} // namespace

Match Game::start(const Options& options, Chance& chance) {
    std::vector<std::string_view> known{"rules", "dealer_privilege", guestOption};
    std::ranges::transform(switches, std::back_inserter(known), &Switch::key);
    const OptionReader reader(options, hanafuda::withCommonOptions(known));
    Terms terms{ruleSetOf(reader), playersOf(reader), hanafuda::decksOf(reader), {}, hanafuda::namingOf(reader)};
    terms.witness = hanafuda::witnessOf(reader, terms.players.values);
    const auto dealer = reader.integer("dealer", 1, 2);
    return {std::move(terms), dealer ? static_cast<Seat>(*dealer - 1) : drawDealer(chance), chance};
}

} // namespace modori::koikoi
