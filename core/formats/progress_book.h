#pragma once

#include "core/timeline/game.h"
#include "core/timeline/history.h"

#include <chrono>
#include <map>
#include <set>
#include <tuple>
#include <variant>

namespace modori {

/// A date on the player's own calendar.
using Day = std::chrono::sys_days;

/// Such as 20270309.
std::uint64_t numberOf(Day day);

/// Which puzzle it is, and so what solving it counts for.
struct PuzzleTicket {
    /// A loose one has come from a file, and counts for nothing.
    enum class Kind : std::uint8_t { Loose, Lesson, Rated, Daily, Own };

    Kind kind = Kind::Loose;
    std::string game;
    int level = 1;
    std::uint64_t number = 0; ///< Its place in the course or in its level, its day's number, or a turning point's own.

    auto operator<=>(const PuzzleTicket&) const = default;
};

/// Work on a puzzle, in all.
struct PuzzleEffort {
    static constexpr int mostStars = 3;

    PuzzleTicket ticket;
    int tries = 0;
    int hints = 0;
    std::optional<int> stars; ///< Once it is finished: 0 if the solution was asked for.
    Day day;

    bool operator==(const PuzzleEffort&) const = default;
};

/// A daily challenge whose goal was met.
struct DailyTick {
    Day of;
    std::string game;
    std::int64_t figure = 0; ///< What is set against the par.
    bool helped = false;
    Day day;

    bool operator==(const DailyTick&) const = default;
};

/// A fault of the player's, kept to be asked again.
struct OwnPuzzle {
    PuzzleTicket ticket;
    std::string code; ///< A share code of its line.
    PuzzleTerms terms;
    Day day;

    bool operator==(const OwnPuzzle&) const = default;
};

/// Something for the album, such as a scoring set, and the moment at which the player made it.
struct Keepsake {
    std::string game;
    std::string id;
    Seed seed = 0;
    int occasion = 0; ///< Making it again on the same occasion of the same game, after a rewind, adds nothing.
    std::string file; ///< The saved game's name.
    Step step = 0;
    std::uint64_t line = 0; ///< The `fingerprintOf` the way there.
    Day day;

    bool operator==(const Keepsake&) const = default;
};

/// Of the moves that lead to a place. Unlike a node's number, it outlasts the deleting of other lines.
std::uint64_t fingerprintOf(const History& history, Place place);

/// How the player stands at one game's puzzles.
struct PuzzleRating {
    int points = 800;
    int streak = 0;
    int solved = 0;

    /// That of the next puzzle.
    [[nodiscard]] int level() const;
    [[nodiscard]] PuzzleRating after(int puzzleLevel, int stars) const;
};

/// Puzzles, daily challenges and the album, as a file that is only added to. The format is described in
/// docs/puzzles.md.
class ProgressBook {
public:
    static constexpr int version = 2;
    static constexpr std::size_t largestFile = std::size_t{256} << 20U;

    using Entry = std::variant<PuzzleEffort, DailyTick, OwnPuzzle, Keepsake>;

    /// Damaged lines are passed over, the first too. Throws Error for a file from a newer version.
    explicit ProgressBook(std::string_view bytes = {});

    /// The file with these at its end, and with a header of this version first. No line of it is lost.
    static std::string extended(std::string file, const std::vector<Entry>& entries);
    void enter(const Entry& entry);

    /// The latest that is known of it. Of a puzzle that has been finished, only a turning point is ever begun again.
    [[nodiscard]] PuzzleEffort effortAt(const PuzzleTicket& ticket) const;
    [[nodiscard]] PuzzleRating ratingIn(const std::string& game) const;
    /// The first of its kind and level that has not been finished.
    [[nodiscard]] PuzzleTicket firstUnfinished(PuzzleTicket::Kind kind, const std::string& game, int level = 1) const;

    [[nodiscard]] const std::vector<OwnPuzzle>& ownPuzzles() const { return own_; }
    /// When it is next to be asked: the day after its game, and again until it is solved with every star.
    [[nodiscard]] std::optional<Day> dueDayOf(const OwnPuzzle& puzzle) const;

    [[nodiscard]] std::optional<DailyTick> tickOf(Day day, const std::string& game) const;
    /// The day's puzzle is one of them.
    [[nodiscard]] int ticksOf(Day day) const;
    /// Days in a row that got a tick on the day itself. Today does not break it before it is over.
    [[nodiscard]] int dailyStreak(Day today) const;

    /// Oldest first.
    [[nodiscard]] std::vector<Keepsake> keepsakes(std::string_view game, std::string_view id) const;
    [[nodiscard]] bool has(const Keepsake& keepsake) const;

    [[nodiscard]] int damagedLines() const { return damagedLines_; }

private:
    void enterOne(const PuzzleEffort& effort);
    void enterOne(const DailyTick& tick);
    void enterOne(const OwnPuzzle& puzzle);
    void enterOne(const Keepsake& keepsake);

    struct DayTally {
        int ticks = 0;
        bool keptOnTheDay = false;
    };

    std::map<PuzzleTicket, PuzzleEffort> efforts_;
    std::map<std::string, PuzzleRating> ratings_;
    std::vector<OwnPuzzle> own_;
    std::vector<Keepsake> keepsakes_;
    std::set<std::tuple<std::string, std::string, Seed, int>> occasions_;
    std::map<std::pair<Day, std::string>, DailyTick> ticks_;
    std::map<std::uint64_t, DayTally> days_; ///< By number.
    int damagedLines_ = 0;
};

} // namespace modori
