#pragma once

#include "core/hanafuda/terms.h"
#include "core/timeline/internal/option_reader.h"

#include <vector>

namespace modori::hanafuda {

inline constexpr int mostRounds = 12;

/// The option `decks`: one for each of the first rounds. Throws Error.
std::vector<Deck> decksOf(const OptionReader& options);
/// The option `players`, as a list. Nothing unless it has so many names, each of them known.
std::optional<std::vector<std::string>> playersIn(std::string_view list, const std::vector<std::string_view>& known,
                                                  std::size_t least, std::size_t most);

/// A game's own options, and those that every game has.
std::vector<std::string_view> withCommonOptions(std::vector<std::string_view> own);
/// From the options `month` and `name1` to `name4`. Throws Error.
Naming namingOf(const OptionReader& options);
/// For a guest, who is not told the names.
Options withoutNames(Options options);

/// From the common options, for a game of `least` to `most` honest players. Throws Error.
Terms termsOf(const OptionReader& options, std::string_view usualPlayers, std::size_t least, std::size_t most,
              CardSet jokers = {});
/// The guest's seat, if the option `guest` says that this is a guest's copy. Throws Error unless a remote player is
/// one of two, and the other a human.
std::optional<Seat> witnessOf(const OptionReader& options, std::span<const std::string> players);
/// The option `dealer`, or else a draw.
Seat firstDealer(const OptionReader& options, Seats seats, Chance& chance);

} // namespace modori::hanafuda
