#pragma once

#include "core/hanaawase/round.h"
#include "core/hanafuda/terms.h"

#include <memory>

namespace modori::hanaawase {

/// A match at one step: the round on the table, and the results so far.
struct Match {
    std::shared_ptr<const Terms> terms;
    RuleSet rules;
    std::vector<RoundResult> scoreSheet; ///< It includes the round on the table once that is finished.
    Round round;
    FieldSlots fieldSlots;
    BySeat<CardSet> passedUp; ///< As in a View.
};

/// What a move did. Every seat sees all of it.
struct Events {
    Movement movement;
    std::vector<Yaku> yakuMade;
};

/// All that one seat may know.
struct View {
    TableView table;
    RuleSet rules;
    BySeat<std::vector<Yaku>> yaku;
    /// The cards that would have made a capture when the seat laid one down instead, and that it is so unlikely to
    /// hold.
    BySeat<CardSet> passedUp;
    std::vector<RoundResult> scoreSheet; ///< Once the round on the table is finished, it is the last row.

    bool operator==(const View&) const = default;
};

std::vector<Progress> progressOf(const View& view, Seat seat);

struct Game {
    using State = Match;
    using Move = hanaawase::Move;
    using Events = hanaawase::Events;
    using View = hanaawase::View;
    static constexpr std::string_view id = "hanaawase";

    static State start(const Options& options, Chance& chance);
    static std::optional<Prompt> prompt(const State& state);
    static std::vector<Move> legalMoves(const State& state);
    static std::optional<Message> refusal(const State& state, Move move);
    static Outcome<State, Events> apply(const State& state, Move move, Chance& chance);
    static View view(const State& state, Seat seat);
    static bool secretsAreOut(const State& state) { return state.round.finished(); }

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

} // namespace modori::hanaawase
