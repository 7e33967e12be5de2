#include "tests/core/timeline/tape.h"

#include "core/timeline/erasure.h"

namespace modori::test {
namespace {

struct Tape {
    using State = std::string;
    using View = std::string;
    struct Events {};
    struct Move {
        char letter = '.';
        Step runLength = 0;
    };

    static constexpr std::string_view id = "tape";

    static State start(const Options& /*options*/, Chance& /*chance*/) { return {}; }
    static std::optional<Prompt> prompt(const State& /*state*/) { return Prompt{}; }
    static std::vector<Move> legalMoves(const State& /*state*/) { return {}; }
    static std::optional<Message> refusal(const State& /*state*/, Move /*move*/) { return std::nullopt; }
    static Outcome<State, Events> apply(const State& state, Move move, Chance& /*chance*/) {
        return {state + move.letter, {}};
    }
    static View view(const State& state, Seat /*seat*/) { return state; }
    static Json toJson(const View& view) { return view; }

    static std::optional<Move> parse(std::string_view text) {
        if (text == "a" || text == "b" || text == "c") {
            return Move{text[0]};
        }
        const Step steps = text.starts_with("run ") ? text::toNumber<Step>(text.substr(4)).value_or(0) : 0;
        return steps > 0 ? std::optional(run(steps)) : std::nullopt;
    }
    static std::string format(Move move) {
        return move.runLength > 0 ? "run " + std::to_string(move.runLength) : std::string(1, move.letter);
    }
    static Message notationHelp() { return Message("The moves are a, b, c and run N."); }
    static Message describe(Move move, Events /*events*/) { return Message::verbatim(format(move)); }

    static Step runLength(Move move) { return move.runLength; }
    static Move run(Step steps) { return {'.', steps}; }
    static std::optional<State> advance(const State& state, Step steps, const std::stop_token& stop) {
        return stop.stop_requested() ? std::nullopt : std::optional(state + std::string(steps, '.'));
    }
    static double gauge(const State& state) { return static_cast<double>(state.size()); }
    static std::size_t memoryUsed(const State& state) { return state.size(); }
};

static_assert(Simulation<Tape>);

} // namespace

const Rules& tapeRules() {
    return rulesOf<Tape>();
}

} // namespace modori::test
