#pragma once

#include "core/timeline/rules.h"
#include "core/timeline/text.h"

#include <nlohmann/json.hpp>

namespace modori {
namespace detail {

template <Game G>
std::optional<typename G::Move> tryParse(std::string_view notation) {
    return G::parse(text::lowered(text::trimmed(notation)));
}

template <Game G>
Message notAMove(std::string_view notation) {
    return Message("%1 is not a move. %2", Message::quoted(notation), G::notationHelp());
}

template <Game G>
G::Move mustParse(std::string_view notation) {
    auto move = tryParse<G>(notation);
    if (!move) {
        throw Error(notAMove<G>(notation));
    }
    return std::move(*move);
}

template <Game G>
class PositionOf final : public Position {
public:
    explicit PositionOf(G::State state) : state_(std::move(state)) {}

    [[nodiscard]] std::optional<Prompt> prompt() const override { return G::prompt(state_); }

    [[nodiscard]] std::vector<std::string> legalMoves() const override {
        std::vector<std::string> moves;
        if (prompt()) {
            for (const auto& move : G::legalMoves(state_)) {
                moves.push_back(G::format(move));
            }
        }
        return moves;
    }

    [[nodiscard]] std::optional<Message> refusal(std::string_view notation) const override {
        const auto move = tryParse<G>(notation);
        if (!move) {
            return notAMove<G>(notation);
        }
        return prompt() ? G::refusal(state_, *move) : Message("The game is over. Rewind to try something else.");
    }

    [[nodiscard]] Moment apply(std::string_view move, Chance& chance) const override {
        auto outcome = G::apply(state_, mustParse<G>(move), chance);
        return {std::make_shared<PositionOf>(std::move(outcome.state)), std::move(outcome.events)};
    }

    [[nodiscard]] std::any view(Seat seat) const override { return G::view(state_, seat); }

    [[nodiscard]] std::vector<std::string> players() const override {
        if constexpr (Multiplayer<G>) {
            return G::players(state_);
        }
        return {std::string(humanPlayer)};
    }

    [[nodiscard]] std::optional<Category> category([[maybe_unused]] const Options& options) const override {
        if constexpr (Scored<G>) {
            return G::category(state_, options);
        }
        return std::nullopt;
    }

    [[nodiscard]] std::string cheat([[maybe_unused]] const Thinking& thinking) const override {
        if constexpr (Cheating<G>) {
            return G::format(G::cheat(state_, thinking));
        }
        throw std::logic_error("this game has no cheats");
    }

    [[nodiscard]] std::any secretOf([[maybe_unused]] std::string_view move) const override {
        if constexpr (Cheating<G>) {
            return G::secretOf(state_, mustParse<G>(move));
        }
        return {};
    }

    [[nodiscard]] bool secretsAreOut() const override {
        if constexpr (Cheating<G>) {
            return G::secretsAreOut(state_);
        }
        return true;
    }

    [[nodiscard]] Options guestOptions([[maybe_unused]] const Options& options,
                                       [[maybe_unused]] Seat guest) const override {
        if constexpr (Networked<G>) {
            return G::guestOptions(state_, options, guest);
        }
        throw std::logic_error("this game has no guests");
    }

    [[nodiscard]] std::vector<Draw> sightingsOfStart([[maybe_unused]] Seat guest) const override {
        if constexpr (Networked<G>) {
            return G::sightingsOfStart(state_, guest);
        }
        throw std::logic_error("this game has no guests");
    }

    [[nodiscard]] std::vector<Draw> sightings([[maybe_unused]] std::string_view move,
                                              [[maybe_unused]] const Position& after,
                                              [[maybe_unused]] Seat guest) const override {
        if constexpr (Networked<G>) {
            return G::sightings(state_, mustParse<G>(move), dynamic_cast<const PositionOf&>(after).state_, guest);
        }
        throw std::logic_error("this game has no guests");
    }

    [[nodiscard]] PositionPtr advance([[maybe_unused]] Step steps,
                                      [[maybe_unused]] const std::stop_token& stop) const override {
        if constexpr (Simulation<G>) {
            auto state = G::advance(state_, steps, stop);
            return state ? std::make_shared<PositionOf>(std::move(*state)) : nullptr;
        }
        throw std::logic_error("only a simulation runs by itself");
    }

    [[nodiscard]] std::size_t memoryUsed() const override {
        if constexpr (Simulation<G>) {
            return sizeof(*this) + G::memoryUsed(state_);
        }
        return sizeof(*this);
    }

    [[nodiscard]] std::optional<double> gauge() const override {
        if constexpr (Simulation<G>) {
            return G::gauge(state_);
        }
        return std::nullopt;
    }

private:
    G::State state_;
};

template <Game G>
class RulesOf final : public Rules {
public:
    [[nodiscard]] std::string_view id() const override { return G::id; }

    [[nodiscard]] PositionPtr start(const Options& options, Chance& chance) const override {
        return std::make_shared<PositionOf<G>>(G::start(options, chance));
    }

    [[nodiscard]] std::optional<ParsedMove> parse(std::string_view text) const override {
        const auto move = tryParse<G>(text);
        if (!move) {
            return std::nullopt;
        }
        if constexpr (Simulation<G>) {
            return ParsedMove{G::format(*move), G::runLength(*move)};
        }
        return ParsedMove{G::format(*move)};
    }

    [[nodiscard]] Message describe(std::string_view move, [[maybe_unused]] const std::any& events) const override {
        if constexpr (Simulation<G>) {
            return G::describe(mustParse<G>(move), {});
        }
        return G::describe(mustParse<G>(move), std::any_cast<const typename G::Events&>(events));
    }

    [[nodiscard]] Json toJson(const std::any& view) const override { return G::toJson(typed(view)); }

    [[nodiscard]] double gauge([[maybe_unused]] const std::any& view) const override {
        if constexpr (Scored<G>) {
            return G::gauge(typed(view));
        }
        return 0;
    }

    [[nodiscard]] std::optional<Highlight> highlight([[maybe_unused]] const std::any& view,
                                                     [[maybe_unused]] const std::any& events) const override {
        if constexpr (Scored<G>) {
            return G::highlight(typed(view), std::any_cast<const typename G::Events&>(events));
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Standing> standing([[maybe_unused]] const std::any& view) const override {
        if constexpr (Scored<G>) {
            return G::standing(typed(view));
        }
        return std::nullopt;
    }

    [[nodiscard]] bool hasAdvisor() const override { return Advised<G>; }

    [[nodiscard]] Advice<std::string> advise([[maybe_unused]] const std::any& view,
                                             [[maybe_unused]] const Thinking& thinking) const override {
        if constexpr (Advised<G>) {
            const auto advice = G::advise(typed(view), thinking);
            Advice<std::string> erased{G::format(advice.best), {}, advice.reason};
            for (const auto& rating : advice.ratings) {
                erased.ratings.push_back({G::format(rating.move), rating.value});
            }
            return erased;
        }
        throw Error(Message("This game has no hints."));
    }

    [[nodiscard]] std::string decide([[maybe_unused]] const std::any& view, [[maybe_unused]] std::string_view player,
                                     [[maybe_unused]] const Thinking& thinking) const override {
        if constexpr (Multiplayer<G>) {
            return G::format(G::decide(typed(view), player, thinking));
        }
        throw std::logic_error("this game has no computer players");
    }

    [[nodiscard]] bool isCheat([[maybe_unused]] std::string_view player) const override {
        if constexpr (Cheating<G>) {
            return G::isCheat(player);
        }
        return false;
    }

    [[nodiscard]] std::string disguise(std::string_view move) const override {
        if constexpr (Cheating<G>) {
            return G::format(G::disguise(mustParse<G>(move)));
        }
        return std::string(move);
    }

    [[nodiscard]] bool isSimulation() const override { return Simulation<G>; }

    [[nodiscard]] std::string run([[maybe_unused]] Step steps) const override {
        if constexpr (Simulation<G>) {
            return G::format(G::run(steps));
        }
        throw std::logic_error("only a simulation runs by itself");
    }

    [[nodiscard]] std::optional<Import> import([[maybe_unused]] std::string_view bytes) const override {
        if constexpr (Importing<G>) {
            return G::import(bytes);
        }
        return std::nullopt;
    }

private:
    static const G::View& typed(const std::any& view) { return std::any_cast<const typename G::View&>(view); }
};

} // namespace detail

/// The one place where a game's types are erased.
template <Game G>
const Rules& rulesOf() {
    static const detail::RulesOf<G> rules;
    return rules;
}

} // namespace modori
