#pragma once

#include "core/timeline/chance.h"
#include "core/timeline/companions.h"
#include "core/timeline/message.h"
#include "core/timeline/options.h"

#include <nlohmann/json_fwd.hpp>

#include <algorithm>
#include <any>
#include <concepts>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace modori {

using Json = nlohmann::ordered_json;

/// A distance along the timeline: one player's move with the chance that follows it, or one tick of a run.
using Step = std::uint64_t;
inline constexpr Step longestLine = Step{1} << 62U;

/// A game may have any number of seats. Those after the second have no name: see `seatAt`.
enum class Seat : std::uint8_t { First, Second };

/// From 0.
constexpr Seat seatAt(std::size_t index) {
    return static_cast<Seat>(index);
}

constexpr std::size_t indexOf(Seat seat) {
    return static_cast<std::size_t>(seat);
}

/// In a game for two.
constexpr Seat opponentOf(Seat seat) {
    return seat == Seat::First ? Seat::Second : Seat::First;
}

/// The name of the player who is asked through the front end.
inline constexpr std::string_view humanPlayer = "human";
/// The name of the player at the other end of a network link.
inline constexpr std::string_view remotePlayer = "remote";
/// The option that marks a guest's copy of a network match.
inline constexpr std::string_view guestOption = "guest";
/// The option that makes a game of Three Rewinds. Its one value is "3".
inline constexpr std::string_view rewindsOption = "rewinds";
inline constexpr int rewindsAtStart = 3;

/// Any other name is a computer's.
constexpr bool isPerson(std::string_view player) {
    return player == humanPlayer || player == remotePlayer;
}

/// The question that a state asks. Its answer is an ordinary move.
struct Prompt {
    Seat seat = Seat::First;
    std::string_view kind = "move";

    bool operator==(const Prompt&) const = default;
};

template <class State, class Events>
struct Outcome {
    State state;
    Events events;
};

/// What an advisor or a computer player is given beside its view. The same seed and view give the same answer.
struct Thinking {
    Seed seed = 0;
    std::stop_token stop;
};

template <class Move>
struct Advice {
    struct Rating {
        Move move;
        double value = 0; ///< Higher is better, in the game's own unit.
    };

    Move best;
    std::vector<Rating> ratings;
    Message reason;
};

/// The rules of a game, as static functions over immutable values.
template <class G>
concept Game = requires(const G::State& state, const G::Move& move, const G::View& view, const G::Events& events,
                        const Options& options, Chance& chance, Seat seat, std::string_view text) {
    { G::id } -> std::convertible_to<std::string_view>;

    // Throws Error for a bad option.
    { G::start(options, chance) } -> std::same_as<typename G::State>;
    // Nothing once the game is over.
    { G::prompt(state) } -> std::same_as<std::optional<Prompt>>;
    { G::legalMoves(state) } -> std::same_as<std::vector<typename G::Move>>;
    // Asked only while the game is not over.
    { G::refusal(state, move) } -> std::same_as<std::optional<Message>>;
    // Given only a move that is not refused. Every seat may see the events.
    { G::apply(state, move, chance) } -> std::same_as<Outcome<typename G::State, typename G::Events>>;

    { G::view(state, seat) } -> std::same_as<typename G::View>;
    { &G::toJson } -> std::same_as<Json (*)(const typename G::View&)>;

    // Given trimmed, lower-case text.
    { G::parse(text) } -> std::same_as<std::optional<typename G::Move>>;
    { G::format(move) } -> std::same_as<std::string>;
    { G::notationHelp() } -> std::same_as<Message>;
    { G::describe(move, events) } -> std::same_as<Message>;
};

/// A game that can give hints. The advisor has the view alone, so it can see neither hidden cards nor future chance.
template <class G>
concept Advised = Game<G> && requires(const G::View& view, const Thinking& thinking) {
    { G::advise(view, thinking) } -> std::same_as<Advice<typename G::Move>>;
};

/// What a player is trying for. It has been reached when a later view's aim has a higher stage.
struct Aim {
    std::int64_t stage = 0;
    Message name;   ///< Such as "clearing level 2", to follow "the chance of".
    Message period; ///< Such as "Round 3", in a game that has such parts.
};

/// Advice as a coach gives it.
template <class Move>
struct Assessment {
    Advice<Move> advice;
    Aim aim;
    std::vector<double> chances; ///< Of reaching the aim, for each rating. Empty in a game without luck.
    double chanceBefore = 0;     ///< With the move still to be chosen.
    std::any marks;              ///< The game's Marks: what the reason speaks of, for its board to point out.

    [[nodiscard]] std::optional<double> chanceOf(const Move& move) const {
        const auto rated = std::ranges::find(advice.ratings, move, &Advice<Move>::Rating::move);
        const auto index = static_cast<std::size_t>(rated - advice.ratings.begin());
        return index < chances.size() ? std::optional(chances[index]) : std::nullopt;
    }
};

/// A game whose advice can be learnt from. `assess` chooses as `advise` does. Given a move that was `played` instead,
/// its reason is a fact about this position that tells the two apart.
template <class G>
concept Coached = Advised<G> && requires(const G::View& view, const Thinking& thinking,
                                         const std::optional<typename G::Move>& played) {
    { G::aimOf(view) } -> std::same_as<Aim>;
    { G::assess(view, thinking, played) } -> std::same_as<Assessment<typename G::Move>>;
};

/// A step that is worth a mark on the timeline.
struct Highlight {
    enum class Kind : std::uint8_t { Gain, Stage, Loss };

    Kind kind = Kind::Gain;
    Message text;
};

/// How a player is doing. In a game that is not over, the verdict is Open.
struct Standing {
    enum class Verdict : std::uint8_t { Open, Won, Drawn, Lost };

    std::int64_t score = 0;
    Verdict verdict = Verdict::Open;

    bool operator==(const Standing&) const = default;
};

/// A kind of setup whose results can be compared. Two are the same kind when their names are the same.
struct Category {
    Message name;
    Message unit;     ///< Of the score, as in "Moves".
    Message winMeans; ///< A sentence.
    bool lowerIsBetter = false;
    std::optional<Message> endsAs = std::nullopt; ///< In place of "Won" or "Lost", where every game ends the same way.
};

/// A game whose course can be told. All of it comes from a view, and so gives nothing hidden away.
template <class G>
concept Scored =
    Game<G> && requires(const G::State& start, const G::View& view, const G::Events& events, const Options& options) {
        // One figure, for the graph along the timeline.
        { G::gauge(view) } -> std::same_as<double>;
        // Given the view after the move.
        { G::highlight(view, events) } -> std::same_as<std::optional<Highlight>>;
        { G::standing(view) } -> std::same_as<Standing>;
        { G::category(start, options) } -> std::same_as<Category>;
    };

/// A game of chance in which knowing the future is worth something, and so can be played with Three Rewinds.
template <class G>
concept Ranked = Scored<G> && requires(const G::View& view) {
    // How many have been passed on the way to the view. Each earns a rewind.
    { G::milestones(view) } -> std::same_as<int>;
    { G::milestonesInWords() } -> std::same_as<Message>;
    // How much of what chance has decided already is face up. 0 in a game that shows each draw at once.
    { G::turnedUp(view) } -> std::same_as<int>;
};

/// What a puzzle asks. Its game's first line misses the goal, and the player must go back and do better.
struct PuzzleTerms {
    static constexpr int hardest = 5;

    int level = 1;
    std::optional<std::int64_t> goal; ///< In the game's own unit, if it needs one.
    Step first = 0;                   ///< What came before this step is not shown.
    Step lastChance = 0;
    Step deadline = 0;
    std::vector<std::string> solution; ///< The player's moves from the last chance.
    /// Only in a turning point of the player's own, whose goal is to make one of these moves at the last chance.
    std::vector<std::string> answers;

    bool operator==(const PuzzleTerms&) const = default;
};

struct Puzzle {
    Setup setup;
    std::vector<std::string> moves; ///< Of the line that goes wrong, the computers' too.
    PuzzleTerms terms;

    bool operator==(const Puzzle&) const = default;
};

/// A game that makes puzzles. A Simulation's allow one edit. To forbid more, a game may also have
/// `puzzleRefusal(move, knowsChance)`, which is told whether the line that goes wrong has shown the next draw.
template <class G>
concept Puzzling =
    Game<G> && requires(const G::View& view, const PuzzleTerms& terms, int level, const Thinking& thinking) {
        // Nothing when it was stopped.
        { G::composePuzzle(level, thinking) } -> std::same_as<std::optional<Puzzle>>;
        { G::reaches(view, terms) } -> std::same_as<bool>;
        { G::goalInWords(terms) } -> std::same_as<Message>;
    };

/// A game with more than one seat, in which computers may sit.
template <class G>
concept Multiplayer =
    Game<G> && requires(const G::State& state, const G::View& view, std::string_view name, const Thinking& thinking) {
        { G::players(state) } -> std::same_as<std::vector<std::string>>;
        { G::decide(view, name, thinking) } -> std::same_as<typename G::Move>;
    };

/// A game in which one seat knows what another does not. Until the line reaches a state in which the secrets are out,
/// such as the end of a round, nothing that looks back at a move may give away more than the move itself did.
template <class G>
concept Secretive = Game<G> && requires(const G::State& state) {
    { G::secretsAreOut(state) } -> std::same_as<bool>;
};

/// A game with computer players that cheat. They alone are given the state. What they do unseen is part of a recorded
/// move, so it is never a step of its own, and the move is shown in disguise until the secrets are out.
template <class G>
concept Cheating =
    Multiplayer<G> && Secretive<G> &&
    requires(const G::State& state, const G::Move& move, std::string_view name, const Thinking& thinking) {
        { G::isCheat(name) } -> std::same_as<bool>;
        { G::cheat(state, thinking) } -> std::same_as<typename G::Move>;
        // The move as the other players see it.
        { G::disguise(move) } -> std::same_as<typename G::Move>;
        // Given only a move that its disguise changes.
        { G::secretOf(state, move) } -> std::same_as<typename G::Secret>;
    };

/// A game that can be played over a network. The guest's copy is the same game under other options, in which a hidden
/// thing is decided by chance only as it comes into sight. Sightings are the draws that make it match the host's.
template <class G>
concept Networked =
    Multiplayer<G> && requires(const G::State& state, const G::Move& move, const Options& options, Seat guest) {
        { G::guestOptions(state, options, guest) } -> std::same_as<Options>;
        { G::sightingsOfStart(state, guest) } -> std::same_as<std::vector<Draw>>;
        { G::sightings(state, move, state, guest) } -> std::same_as<std::vector<Draw>>;
    };

/// A game that runs by itself, where one move can be a run of many steps and a state can take long to compute.
/// It promises that its moves use no chance, that its events are empty, that it is never over, and that whether
/// a move is refused depends on the setup alone. So its history can be written and checked without running it.
template <class G>
concept Simulation =
    Game<G> && requires(const G::State& state, const G::Move& move, Step steps, const std::stop_token& stop) {
        // 0 for a move that is not a run.
        { G::runLength(move) } -> std::same_as<Step>;
        { G::run(steps) } -> std::same_as<typename G::Move>;
        // Nothing when it was stopped. Throws Error when it cannot be done, as for lack of memory.
        { G::advance(state, steps, stop) } -> std::same_as<std::optional<typename G::State>>;
        { G::memoryUsed(state) } -> std::same_as<std::size_t>;
        // One figure of the state, for the graph along the timeline.
        { G::gauge(state) } -> std::same_as<double>;
    };

/// The start of a game, read from a file of another format than a saved game's.
struct Import {
    Options options;
    std::optional<Message> notice;
};

/// A game that can start from such files. `import` throws Error for bytes that are not one. If they can name other
/// files, it also has `importWith(bytes, companions)`.
template <class G>
concept Importing = Game<G> && requires(std::string_view bytes) {
    { G::import(bytes) } -> std::same_as<Import>;
};

} // namespace modori
