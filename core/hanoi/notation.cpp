#include "core/hanoi/game.h"
#include "core/timeline/text.h"

#include <nlohmann/json.hpp>

namespace modori::hanoi {
namespace {

std::optional<Peg> parsePeg(std::string_view text) {
    const auto number = text::toNumber<std::uint8_t>(text::trimmed(text));
    return number && *number > 0 ? std::optional(static_cast<Peg>(*number - 1)) : std::nullopt;
}

} // namespace

std::optional<Move> Game::parse(std::string_view text) {
    const std::size_t arrow = text.find('>');
    if (arrow == std::string_view::npos) {
        return std::nullopt;
    }
    const auto from = parsePeg(text.substr(0, arrow));
    const auto to = parsePeg(text.substr(arrow + 1));
    return from && to ? std::optional(Move{*from, *to}) : std::nullopt;
}

std::string Game::format(Move move) {
    return std::to_string(numberOf(move.from)) + '>' + std::to_string(numberOf(move.to));
}

Message Game::notationHelp() {
    return Message("A move names two pegs, as in 1>3.");
}

Message Game::describe(Move move, const Events& events) {
    return Message("Disc %1 to peg %2", numberOf(events.disc), numberOf(move.to));
}

Json Game::toJson(const View& view) {
    Json towers = Json::array();
    for (int peg = 0; peg < view.towers.pegCount(); ++peg) {
        towers.push_back(view.towers.stack(static_cast<Peg>(peg)));
    }
    return {
        {"towers", towers}, {"moves", view.moves}, {"cleared", view.towers.cleared()}, {"remaining", view.remaining}};
}

} // namespace modori::hanoi
