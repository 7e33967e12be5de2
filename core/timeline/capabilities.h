#pragma once

#include "core/timeline/game.h"

#include <any>
#include <memory>

namespace modori {

class Position;
using PositionPtr = std::shared_ptr<const Position>;

/// What only some games can do: an interface for each optional concept of game.h, which explains its functions.
/// `Rules` hands out those that its game has. A position or a view must be of that game.
namespace capability {

/// Of an Advised game.
class Advisor {
public:
    virtual ~Advisor() = default;
    [[nodiscard]] virtual Advice<std::string> advise(const std::any& view, const Thinking& thinking) const = 0;
    /// Unless the game is Coached too, there is one aim with no name, and an assessment is only the advice.
    [[nodiscard]] virtual Aim aimOf(const std::any& view) const = 0;
    [[nodiscard]] virtual Assessment<std::string> assess(const std::any& view, const Thinking& thinking,
                                                         std::optional<std::string_view> played) const = 0;
};

/// Of a Scored game.
class Scoring {
public:
    virtual ~Scoring() = default;
    [[nodiscard]] virtual double gauge(const std::any& view) const = 0;
    [[nodiscard]] virtual std::optional<Highlight> highlight(const std::any& view, const std::any& events) const = 0;
    [[nodiscard]] virtual Standing standing(const std::any& view) const = 0;
    [[nodiscard]] virtual Category category(const Position& start, const Options& options) const = 0;
};

/// Of a Ranked game.
class Ranking {
public:
    virtual ~Ranking() = default;
    [[nodiscard]] virtual int milestones(const std::any& view) const = 0;
    [[nodiscard]] virtual Message milestonesInWords() const = 0;
    [[nodiscard]] virtual int turnedUp(const std::any& view) const = 0;
};

/// Of a Puzzling game.
class Puzzles {
public:
    virtual ~Puzzles() = default;
    [[nodiscard]] virtual std::optional<Puzzle> compose(int level, const Thinking& thinking) const = 0;
    [[nodiscard]] virtual bool reaches(const std::any& view, const PuzzleTerms& terms) const = 0;
    [[nodiscard]] virtual Message goalInWords(const PuzzleTerms& terms) const = 0;
    [[nodiscard]] virtual std::optional<Message> refusal(std::string_view move, bool knowsChance) const = 0;
};

/// Of a Multiplayer game.
class Computers {
public:
    virtual ~Computers() = default;
    [[nodiscard]] virtual std::string decide(const std::any& view, std::string_view player,
                                             const Thinking& thinking) const = 0;
};

/// Of a Secretive game.
class Secrets {
public:
    virtual ~Secrets() = default;
    [[nodiscard]] virtual bool areOut(const Position& position) const = 0;
};

/// Of a Cheating game.
class Cheats {
public:
    virtual ~Cheats() = default;
    [[nodiscard]] virtual bool isCheat(std::string_view player) const = 0;
    [[nodiscard]] virtual std::string cheat(const Position& position, const Thinking& thinking) const = 0;
    [[nodiscard]] virtual std::string disguise(std::string_view move) const = 0;
    /// The game's Secret.
    [[nodiscard]] virtual std::any secretOf(const Position& before, std::string_view move) const = 0;
};

/// Of a Networked game.
class Hosting {
public:
    virtual ~Hosting() = default;
    [[nodiscard]] virtual Options guestOptions(const Position& start, const Options& options, Seat guest) const = 0;
    [[nodiscard]] virtual std::vector<Draw> sightingsOfStart(const Position& start, Seat guest) const = 0;
    [[nodiscard]] virtual std::vector<Draw> sightings(const Position& before, std::string_view move,
                                                      const Position& after, Seat guest) const = 0;
};

/// Of a Simulation.
class Simulating {
public:
    virtual ~Simulating() = default;
    /// The move that runs for so many steps.
    [[nodiscard]] virtual std::string run(Step steps) const = 0;
    /// Null when it was stopped.
    [[nodiscard]] virtual PositionPtr advance(const Position& from, Step steps, const std::stop_token& stop) const = 0;
    [[nodiscard]] virtual double gauge(const Position& position) const = 0;
};

/// Of an Importing game.
class Importer {
public:
    virtual ~Importer() = default;
    [[nodiscard]] virtual Import import(std::string_view bytes, const Companions& companions) const = 0;
};

} // namespace capability
} // namespace modori
