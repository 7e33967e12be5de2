#include "core/koikoi/game.h"
#include "core/timeline/internal/option_reader.h"
#include "core/timeline/text.h"

#include <algorithm>

namespace modori::koikoi {
namespace {

constexpr std::array presets{RuleSet{}};
constexpr std::size_t mostDecks = 12;

RuleSet ruleSetOf(const OptionReader& options) {
    std::vector<std::string_view> names;
    std::ranges::transform(presets, std::back_inserter(names), &RuleSet::name);
    RuleSet rules = *std::ranges::find(presets, options.choice("rules", names).value_or(names[0]), &RuleSet::name);
    if (const auto rounds = options.choice("rounds", {"1", "3", "6", "12"})) {
        rules.rounds = text::toNumber<int>(*rounds).value_or(rules.rounds);
    }
    return rules;
}

PerSeat<std::string> playersOf(const OptionReader& options) {
    const auto given = options.text("players");
    if (!given) {
        return {{std::string(humanPlayer), std::string(adeptPlayer)}};
    }
    const std::vector known{humanPlayer, novicePlayer, adeptPlayer};
    const std::string lowered = text::lowered(*given);
    const auto names = text::words(lowered, ", \t");
    const auto isKnown = [&known](std::string_view name) { return std::ranges::find(known, name) != known.end(); };
    if (names.size() != 2 || !std::ranges::all_of(names, isKnown)) {
        throw Error(Message("The option players must be two of %1, as in human,adept, not %2.", listed(known),
                            Message::quoted(*given)));
    }
    return {{std::string(names[0]), std::string(names[1])}};
}

std::vector<Deck> decksOf(const OptionReader& options) {
    if (!options.has("decks")) {
        return {};
    }
    const Json list = options.json("decks", R"(["A1 A2 ... L4"])");
    if (!list.is_array() || list.size() > mostDecks) {
        throw Error(Message("The option decks must be a list of at most %1 decks, one for each round.", mostDecks));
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
    const OptionReader reader(options, {"rules", "rounds", "players", "dealer", "decks"});
    Terms terms{ruleSetOf(reader), playersOf(reader), decksOf(reader)};
    const auto dealer = reader.integer("dealer", 1, 2);
    return {std::move(terms), dealer ? static_cast<Seat>(*dealer - 1) : drawDealer(chance), chance};
}

} // namespace modori::koikoi
