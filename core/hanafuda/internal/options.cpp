#include "core/hanafuda/internal/options.h"

#include "core/hanafuda/players.h"
#include "core/timeline/text.h"

#include <algorithm>

namespace modori::hanafuda {

namespace {

constexpr std::array<std::string_view, mostSeats> nameOptions{"name1", "name2", "name3", "name4"};

std::vector<std::vector<Card>> packsOf(const OptionReader& options, CardSet jokers) {
    if (!options.has("decks")) {
        return {};
    }
    const Json list = options.json("decks", R"(["A1 A2 ... L4"])");
    if (!list.is_array() || list.size() > mostRounds) {
        throw Error(Message("The option decks must be a list of at most %1 decks, one for each round.", mostRounds));
    }
    std::vector<std::vector<Card>> decks;
    for (const Json& ids : list) {
        const auto deck =
            ids.is_string() ? parsePack(CardSet::all() | jokers, ids.get_ref<const std::string&>()) : std::nullopt;
        if (!deck && !jokers.empty()) {
            throw Error(Message("Deck %1 of the option decks must be a string with each of the ids A1 to L4, and each "
                                "of the %2 jokers, once.",
                                decks.size() + 1, jokers.size()));
        }
        if (!deck) {
            throw Error(Message("Deck %1 of the option decks must be a string with each of the 48 ids, A1 to L4, once.",
                                decks.size() + 1));
        }
        decks.push_back(*deck);
    }
    return decks;
}

} // namespace

std::vector<std::string_view> withCommonOptions(std::vector<std::string_view> own) {
    own.insert(own.begin(), {"players", "rounds", "dealer", "decks", "month"});
    own.insert(own.end(), nameOptions.begin(), nameOptions.end());
    return own;
}

Naming namingOf(const OptionReader& options) {
    Naming naming{static_cast<Month>(options.integer("month", 1, monthCount).value_or(1) - 1)};
    for (std::size_t seat = 0; seat < mostSeats; ++seat) {
        naming.people.values[seat] = text::trimmed(options.text(nameOptions[seat]).value_or(""));
        if (naming.people.values[seat].size() > Naming::longestName) {
            throw Error(Message("The option %1 may have at most %2 bytes.", nameOptions[seat], Naming::longestName));
        }
    }
    return naming;
}

Options withoutNames(Options options) {
    for (const std::string_view key : nameOptions) {
        options.erase(std::string(key));
    }
    return options;
}

std::vector<Deck> decksOf(const OptionReader& options) {
    std::vector<Deck> decks;
    for (const std::vector<Card>& order : packsOf(options, {})) {
        std::ranges::copy(order, decks.emplace_back().begin());
    }
    return decks;
}

std::optional<std::vector<std::string>> playersIn(std::string_view list, const std::vector<std::string_view>& known,
                                                  std::size_t least, std::size_t most) {
    const std::string lowered = text::lowered(list);
    auto names = text::words(lowered, ", \t");
    // Each level's first player also answers to the name on the screen.
    for (const auto& [shown, level] :
         {std::pair("suzume", novicePlayer), {"tama", adeptPlayer}, {"tsuru", masterPlayer}}) {
        std::ranges::replace(names, std::string_view(shown), level);
    }
    const auto isKnown = [&known](std::string_view name) { return std::ranges::find(known, name) != known.end(); };
    if (names.size() < least || names.size() > most || !std::ranges::all_of(names, isKnown)) {
        return std::nullopt;
    }
    return std::vector<std::string>(names.begin(), names.end());
}

Terms termsOf(const OptionReader& options, std::string_view usualPlayers, std::size_t least, std::size_t most,
              CardSet jokers) {
    std::vector known{humanPlayer};
    known.insert(known.end(), honestPlayers.begin(), honestPlayers.end());
    if (least == 2) {
        known.push_back(remotePlayer);
    }
    const std::string_view list = options.text("players").value_or(usualPlayers);
    auto players = playersIn(list, known, least, most);
    if (!players) {
        throw Error(Message("The option players must be %1 to %2 of %3, as in %4, not %5.", least, most, listed(known),
                            usualPlayers, Message::quoted(list)));
    }
    return {*players, options.integer("rounds", 1, mostRounds).value_or(mostRounds), packsOf(options, jokers),
            namingOf(options), witnessOf(options, *players)};
}

std::optional<Seat> witnessOf(const OptionReader& options, std::span<const std::string> players) {
    const bool isRemote = std::ranges::count(players, remotePlayer) > 0;
    if (isRemote && players.size() > 2) {
        throw Error(Message("A match over the network is for two. Leave the other seats empty."));
    }
    if (isRemote && std::ranges::count(players, humanPlayer) != 1) {
        throw Error(Message("A remote player needs a human in the other seat."));
    }
    if (!options.choice(guestOption, {"on"})) {
        return std::nullopt;
    }
    options.forbidTogether(guestOption, "decks");
    if (!isRemote) {
        throw Error(Message("The option guest is only for a match that was joined over the network."));
    }
    return players.front() == humanPlayer ? Seat::First : Seat::Second;
}

Seat firstDealer(const OptionReader& options, Seats seats, Chance& chance) {
    const auto given = options.integer("dealer", 1, seats.size());
    return given ? static_cast<Seat>(*given - 1) : drawDealer(seats, chance);
}

} // namespace modori::hanafuda
