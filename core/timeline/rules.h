#pragma once

#include "core/timeline/game.h"

#include <any>
#include <memory>

namespace modori {

class Position;
using PositionPtr = std::shared_ptr<const Position>;

/// A state of any game, with the events of the move that led to it (empty where there was none).
struct Moment {
    PositionPtr position;
    std::any events;
};

/// An immutable state of any game. Here moves are in notation, and a view is the game's View in a std::any.
class Position {
public:
    virtual ~Position() = default;

    [[nodiscard]] virtual std::optional<Prompt> prompt() const = 0;
    [[nodiscard]] virtual std::vector<std::string> legalMoves() const = 0;
    [[nodiscard]] virtual std::optional<Message> refusal(std::string_view move) const = 0;
    [[nodiscard]] virtual Moment apply(std::string_view move, Chance& chance) const = 0;
    [[nodiscard]] virtual std::any view(Seat seat) const = 0;
    [[nodiscard]] virtual std::vector<std::string> players() const = 0;

    /// Asked of the start. Nothing for a game that is not Scored.
    [[nodiscard]] virtual std::optional<Category> category(const Options& options) const = 0;

    /// The move of a cheat whose turn it is.
    [[nodiscard]] virtual std::string cheat(const Thinking& thinking) const = 0;
    /// The game's Secret, for a move that has one.
    [[nodiscard]] virtual std::any secretOf(std::string_view move) const = 0;
    [[nodiscard]] virtual bool secretsAreOut() const = 0;

    /// These are for a game with a remote player; see Networked. The first two are asked of the start.
    [[nodiscard]] virtual Options guestOptions(const Options& options, Seat guest) const = 0;
    [[nodiscard]] virtual std::vector<Draw> sightingsOfStart(Seat guest) const = 0;
    [[nodiscard]] virtual std::vector<Draw> sightings(std::string_view move, const Position& after,
                                                      Seat guest) const = 0;

    /// Runs a simulation on. Null when it was stopped.
    [[nodiscard]] virtual PositionPtr advance(Step steps, const std::stop_token& stop) const = 0;
    [[nodiscard]] virtual std::size_t memoryUsed() const = 0;
    [[nodiscard]] virtual std::optional<double> gauge() const = 0;
};

struct ParsedMove {
    std::string notation; ///< The one spelling that is recorded.
    Step runLength = 0;   ///< 0 unless the move is a simulation's run.
};

/// Any Game, with its types erased. `rulesOf<G>()` in erasure.h is the only implementation.
class Rules {
public:
    virtual ~Rules() = default;

    [[nodiscard]] virtual std::string_view id() const = 0;
    [[nodiscard]] virtual PositionPtr start(const Options& options, Chance& chance) const = 0;

    [[nodiscard]] virtual std::optional<ParsedMove> parse(std::string_view text) const = 0;
    [[nodiscard]] virtual Message describe(std::string_view move, const std::any& events) const = 0;
    [[nodiscard]] virtual Json toJson(const std::any& view) const = 0;

    /// A game that is not Scored has a gauge of 0, no highlights and no standing.
    [[nodiscard]] virtual double gauge(const std::any& view) const = 0;
    [[nodiscard]] virtual std::optional<Highlight> highlight(const std::any& view, const std::any& events) const = 0;
    [[nodiscard]] virtual std::optional<Standing> standing(const std::any& view) const = 0;

    [[nodiscard]] virtual bool hasAdvisor() const = 0;
    [[nodiscard]] virtual Advice<std::string> advise(const std::any& view, const Thinking& thinking) const = 0;
    [[nodiscard]] virtual std::string decide(const std::any& view, std::string_view player,
                                             const Thinking& thinking) const = 0;

    [[nodiscard]] virtual bool isCheat(std::string_view player) const = 0;
    /// A recorded move as the other players see it.
    [[nodiscard]] virtual std::string disguise(std::string_view move) const = 0;

    [[nodiscard]] virtual bool isSimulation() const = 0;
    [[nodiscard]] virtual std::string run(Step steps) const = 0;

    /// Nothing for a game that reads no other files.
    [[nodiscard]] virtual std::optional<Import> import(std::string_view bytes) const = 0;
};

} // namespace modori
