#pragma once

#include "core/gostop/round.h"
#include "core/gostop/settlement.h"
#include "core/hanafuda/terms.h"

#include <memory>

namespace modori::gostop {

/// Answered by "go" or "stop".
inline constexpr std::string_view goPrompt = "go";

/// A match at one step: the round on the table, and how the others ended.
struct Match {
    std::shared_ptr<const Terms> terms;
    std::vector<Table> scoreSheet; ///< It includes the round on the table once that is finished.
    Round round;
    FieldSlots fieldSlots;
    BySeat<CardSet> passedUp; ///< As in a View.
};

/// What a move did. Every seat sees all of it.
struct Events {
    Action action = Action::Next;
    Movement movement;
    std::vector<Feat> feats;
    std::vector<Yaku> yakuMade;
    int bonus = 0; ///< What each opponent has paid the mover at once.
};

/// All that one seat may know.
struct View {
    TableView table;
    Table open;
    /// The cards that a seat would probably have played by now, and is so unlikely to hold.
    BySeat<CardSet> passedUp;
    std::vector<Table> scoreSheet; ///< Once the round on the table is finished, it is the last row.

    bool operator==(const View&) const = default;
};

/// Those of the round after this finished one.
Seat dealerAfter(const Table& table);
int multiplierAfter(const Table& table);

struct Game {
    using State = Match;
    using Move = gostop::Move;
    using Events = gostop::Events;
    using View = gostop::View;
    static constexpr std::string_view id = "gostop";

    static State start(const Options& options, Chance& chance);
    static std::optional<Prompt> prompt(const State& state);
    static std::vector<Move> legalMoves(const State& state);
    static std::optional<Message> refusal(const State& state, Move move);
    static Outcome<State, Events> apply(const State& state, Move move, Chance& chance);
    static View view(const State& state, Seat seat);
    static bool secretsAreOut(const State& state) { return state.round.table.ending.has_value(); }

    static std::optional<Move> parse(std::string_view text);
    static std::string format(Move move);
    static Message notationHelp();
    static Message describe(Move move, const Events& events);
    static Json toJson(const View& view);

    static double gauge(const View& view) { return view.table.points[view.table.seat]; }
    static std::optional<Highlight> highlight(const View& view, const Events& events);
    static Standing standing(const View& view) { return standingAt(view.table); }
    static Category category(const State& start, const Options& options);

    static Advice<Move> advise(const View& view, const Thinking& thinking);
    static Aim aimOf(const View& view);
    static Assessment<Move> assess(const View& view, const Thinking& thinking, const std::optional<Move>& played);
    static std::vector<std::string> players(const State& state) { return state.terms->players; }
    static Move decide(const View& view, std::string_view name, const Thinking& thinking);

    static Options guestOptions(const State& state, Options options, Seat guest);
    static std::vector<Draw> sightingsOfStart(const State& state, Seat guest);
    static std::vector<Draw> sightings(const State& before, Move move, const State& after, Seat guest);
};

static_assert(Coached<Game> && Scored<Game> && Networked<Game>);

} // namespace modori::gostop
