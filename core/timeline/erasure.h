#pragma once

#include "core/timeline/rules.h"
#include "core/timeline/text.h"

#include <nlohmann/json.hpp>

namespace modori {

/// The one place where a game's types are erased.
template <Game G>
const Rules& rulesOf();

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

    [[nodiscard]] const G::State& state() const { return state_; }

    [[nodiscard]] const Rules& rules() const override { return rulesOf<G>(); }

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

    [[nodiscard]] std::size_t memoryUsed() const override {
        if constexpr (Simulation<G>) {
            return sizeof(*this) + G::memoryUsed(state_);
        }
        return sizeof(*this);
    }

private:
    G::State state_;
};

template <Game G>
const G::State& stateIn(const Position& position) {
    return dynamic_cast<const PositionOf<G>&>(position).state();
}

template <Game G>
const G::View& viewIn(const std::any& view) {
    return std::any_cast<const typename G::View&>(view);
}

template <Advised G>
struct AdvisorOf final : capability::Advisor {
    [[nodiscard]] Advice<std::string> advise(const std::any& view, const Thinking& thinking) const override {
        return erased(G::advise(viewIn<G>(view), thinking));
    }

    [[nodiscard]] Aim aimOf([[maybe_unused]] const std::any& view) const override {
        if constexpr (Coached<G>) {
            return G::aimOf(viewIn<G>(view));
        }
        return {};
    }

    [[nodiscard]] Assessment<std::string>
    assess(const std::any& view, const Thinking& thinking,
           [[maybe_unused]] std::optional<std::string_view> played) const override {
        if constexpr (Coached<G>) {
            const auto typed = G::assess(viewIn<G>(view), thinking, played ? tryParse<G>(*played) : std::nullopt);
            return {erased(typed.advice), typed.aim, typed.chances, typed.chanceBefore, typed.marks};
        }
        return {advise(view, thinking), {}, {}, 0, {}};
    }

private:
    static Advice<std::string> erased(const Advice<typename G::Move>& advice) {
        Advice<std::string> inNotation{G::format(advice.best), {}, advice.reason};
        for (const auto& rating : advice.ratings) {
            inNotation.ratings.push_back({G::format(rating.move), rating.value});
        }
        return inNotation;
    }
};

template <Scored G>
struct ScoringOf final : capability::Scoring {
    [[nodiscard]] double gauge(const std::any& view) const override { return G::gauge(viewIn<G>(view)); }
    [[nodiscard]] std::optional<Highlight> highlight(const std::any& view, const std::any& events) const override {
        return G::highlight(viewIn<G>(view), std::any_cast<const typename G::Events&>(events));
    }
    [[nodiscard]] Standing standing(const std::any& view) const override { return G::standing(viewIn<G>(view)); }
    [[nodiscard]] Category category(const Position& start, const Options& options) const override {
        Category category = G::category(stateIn<G>(start), options);
        if (options.contains(rewindsOption)) {
            category.name = Message("Three Rewinds: %1", category.name);
        }
        return category;
    }
};

template <Ranked G>
struct RankingOf final : capability::Ranking {
    [[nodiscard]] int milestones(const std::any& view) const override { return G::milestones(viewIn<G>(view)); }
    [[nodiscard]] Message milestonesInWords() const override { return G::milestonesInWords(); }
    [[nodiscard]] int turnedUp(const std::any& view) const override { return G::turnedUp(viewIn<G>(view)); }
};

template <Puzzling G>
struct PuzzlesOf final : capability::Puzzles {
    [[nodiscard]] std::optional<Puzzle> compose(int level, const Thinking& thinking) const override {
        return G::composePuzzle(level, thinking);
    }
    [[nodiscard]] bool reaches(const std::any& view, const PuzzleTerms& terms) const override {
        return G::reaches(viewIn<G>(view), terms);
    }
    [[nodiscard]] Message goalInWords(const PuzzleTerms& terms) const override { return G::goalInWords(terms); }
    [[nodiscard]] std::optional<Message> refusal([[maybe_unused]] std::string_view move,
                                                 [[maybe_unused]] bool knowsChance) const override {
        if constexpr (requires { &G::puzzleRefusal; }) {
            return G::puzzleRefusal(mustParse<G>(move), knowsChance);
        }
        return std::nullopt;
    }
};

template <Multiplayer G>
struct ComputersOf final : capability::Computers {
    [[nodiscard]] std::string decide(const std::any& view, std::string_view player,
                                     const Thinking& thinking) const override {
        return G::format(G::decide(viewIn<G>(view), player, thinking));
    }
};

template <Secretive G>
struct SecretsOf final : capability::Secrets {
    [[nodiscard]] bool areOut(const Position& position) const override {
        return G::secretsAreOut(stateIn<G>(position));
    }
};

template <Cheating G>
struct CheatsOf final : capability::Cheats {
    [[nodiscard]] bool isCheat(std::string_view player) const override { return G::isCheat(player); }
    [[nodiscard]] std::string cheat(const Position& position, const Thinking& thinking) const override {
        return G::format(G::cheat(stateIn<G>(position), thinking));
    }
    [[nodiscard]] std::string disguise(std::string_view move) const override {
        return G::format(G::disguise(mustParse<G>(move)));
    }
    [[nodiscard]] std::any secretOf(const Position& before, std::string_view move) const override {
        return G::secretOf(stateIn<G>(before), mustParse<G>(move));
    }
};

template <Networked G>
struct HostingOf final : capability::Hosting {
    [[nodiscard]] Options guestOptions(const Position& start, const Options& options, Seat guest) const override {
        return G::guestOptions(stateIn<G>(start), options, guest);
    }
    [[nodiscard]] std::vector<Draw> sightingsOfStart(const Position& start, Seat guest) const override {
        return G::sightingsOfStart(stateIn<G>(start), guest);
    }
    [[nodiscard]] std::vector<Draw> sightings(const Position& before, std::string_view move, const Position& after,
                                              Seat guest) const override {
        return G::sightings(stateIn<G>(before), mustParse<G>(move), stateIn<G>(after), guest);
    }
};

template <Simulation G>
struct SimulatingOf final : capability::Simulating {
    [[nodiscard]] std::string run(Step steps) const override { return G::format(G::run(steps)); }
    [[nodiscard]] PositionPtr advance(const Position& from, Step steps, const std::stop_token& stop) const override {
        auto state = G::advance(stateIn<G>(from), steps, stop);
        return state ? std::make_shared<PositionOf<G>>(std::move(*state)) : nullptr;
    }
    [[nodiscard]] double gauge(const Position& position) const override { return G::gauge(stateIn<G>(position)); }
};

template <Importing G>
struct ImporterOf final : capability::Importer {
    [[nodiscard]] Import import(std::string_view bytes, const Companions& companions) const override {
        if constexpr (requires { G::importWith(bytes, companions); }) {
            return G::importWith(bytes, companions);
        } else {
            return G::import(bytes);
        }
    }
};

template <class Stateless>
const Stateless* theOne() {
    static const Stateless one{};
    return &one;
}

template <Game G>
class RulesOf final : public Rules {
public:
    RulesOf() : Rules(capabilities()) {}

    [[nodiscard]] std::string_view id() const override { return G::id; }

    [[nodiscard]] PositionPtr start(const Options& options, Chance& chance) const override {
        // The timeline counts the rewinds, and the game is the same without them.
        if (Ranked<G> && options.contains(rewindsOption)) {
            Options own = options;
            own.erase(own.find(rewindsOption));
            return start(own, chance);
        }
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

    [[nodiscard]] Json toJson(const std::any& view) const override { return G::toJson(viewIn<G>(view)); }

private:
    static Capabilities capabilities() {
        Capabilities has;
        if constexpr (Advised<G>) {
            has.advisor = theOne<AdvisorOf<G>>();
        }
        if constexpr (Scored<G>) {
            has.scoring = theOne<ScoringOf<G>>();
        }
        if constexpr (Multiplayer<G>) {
            has.computers = theOne<ComputersOf<G>>();
        }
        if constexpr (Secretive<G>) {
            has.secrets = theOne<SecretsOf<G>>();
        }
        if constexpr (Cheating<G>) {
            has.cheats = theOne<CheatsOf<G>>();
        }
        if constexpr (Networked<G>) {
            has.hosting = theOne<HostingOf<G>>();
        }
        if constexpr (Simulation<G>) {
            has.simulation = theOne<SimulatingOf<G>>();
        }
        if constexpr (Importing<G>) {
            has.importer = theOne<ImporterOf<G>>();
        }
        if constexpr (Ranked<G>) {
            has.ranking = theOne<RankingOf<G>>();
        }
        if constexpr (Puzzling<G>) {
            has.puzzles = theOne<PuzzlesOf<G>>();
        }
        return has;
    }
};

} // namespace detail

template <Game G>
const Rules& rulesOf() {
    static const detail::RulesOf<G> rules;
    return rules;
}

} // namespace modori
