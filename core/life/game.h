#pragma once

#include "core/life/editing.h"
#include "core/life/formats/pattern_file.h"
#include "core/timeline/game.h"

#include <variant>

namespace modori::life {

/// The most cells that one fill may cover.
inline constexpr Coordinate largestFill = Coordinate{2048} * 2048;

/// The most cells that the JSON of a view lists.
inline constexpr unsigned mostCellsListed = 10'000;

struct Run {
    Step generations = 1;

    bool operator==(const Run&) const = default;
};

/// Brings some cells to life, or clears them.
struct Stroke {
    Cells cells;
    bool alive = true;

    bool operator==(const Stroke&) const = default;
};

struct ClearAll {
    bool operator==(const ClearAll&) const = default;
};

/// Replaces a rectangle with random cells, each of which lives with a chance of `percent`.
struct Fill {
    Cell corner;
    Coordinate width = 1;
    Coordinate height = 1;
    Coordinate percent = 50;

    bool operator==(const Fill&) const = default;
};

struct Erase {
    Area area;

    bool operator==(const Erase&) const = default;
};

struct Reorient {
    Area area;
    Turn turn = Turn::Clockwise;

    bool operator==(const Reorient&) const = default;
};

/// Adds cells, given as a line of RLE, to those that are there. What falls off the board is lost.
struct Paste {
    Cell corner;
    std::string body;

    bool operator==(const Paste&) const = default;
};

using Move = std::variant<Run, Stroke, ClearAll, Fill, Erase, Reorient, Paste>;

/// What all the states of one game share: the rule, the pattern's own words, and the engines.
class World;

/// The cells as the last edit or the opening left them. The present ones follow from these by the rule alone.
struct RunStart {
    Pattern cells;
    BigInt generation;
};

struct State {
    std::shared_ptr<World> world;
    Pattern cells;
    BigInt generation;
    /// A simulation's moves may not use chance. So the n-th fill of a line takes its cells from this and from n.
    Draw salt = 0;
    std::uint64_t fills = 0;
    std::vector<Pattern> planes{}; ///< As in a PatternFile.
    RunStart runStart{};
};

struct Events {};

struct View {
    Rule rule = Rule::conway();
    Pattern cells;
    BigInt generation;
    std::string name;
    std::vector<std::string> comments;
    std::shared_ptr<const Family> family{}; ///< As in a PatternFile, like the planes.
    std::vector<Pattern> planes{};
    RunStart runStart{};
};

/// The options of a game that starts from this pattern.
Options optionsFor(const PatternFile& file);

struct Game {
    using State = life::State;
    using Move = life::Move;
    using Events = life::Events;
    using View = life::View;

    static constexpr std::string_view id = "life";

    static State start(const Options& options, Chance& chance);
    static std::optional<Prompt> prompt(const State& state);
    /// Empty, as there are too many to list.
    static std::vector<Move> legalMoves(const State& state);
    static std::optional<Message> refusal(const State& state, const Move& move);
    static Outcome<State, Events> apply(const State& state, const Move& move, Chance& chance);
    static View view(const State& state, Seat seat);

    static std::optional<Move> parse(std::string_view text);
    static std::string format(const Move& move);
    static Message notationHelp();
    static Message describe(const Move& move, const Events& events);
    static Json toJson(const View& view);

    static Step runLength(const Move& move);
    static Move run(Step steps);
    static std::optional<State> advance(const State& state, Step steps, const std::stop_token& stop);
    static std::size_t memoryUsed(const State& state);
    static double gauge(const State& state);

    static Import import(std::string_view bytes);
    static Import importWith(std::string_view bytes, const Companions& companions);

    static std::optional<Puzzle> composePuzzle(int level, const Thinking& thinking);
    static bool reaches(const View& view, const PuzzleTerms& terms);
    static Message goalInWords(const PuzzleTerms& terms);
    static std::optional<Message> puzzleRefusal(const Move& move, bool knowsChance);
};

static_assert(Simulation<Game> && Importing<Game> && Puzzling<Game>);

} // namespace modori::life
