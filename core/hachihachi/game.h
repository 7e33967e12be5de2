#pragma once

#include "core/hachihachi/multiplier.h"
#include "core/hachihachi/settlement.h"
#include "core/hanafuda/terms.h"

#include <memory>

namespace modori::hachihachi {

/// Answered by "sage" or "shoubu".
inline constexpr std::string_view sagePrompt = "sage";

/// What a seat's plays have given away.
struct Tells {
    BySeat<CardSet> played;
    BySeat<CardSet> passedUp; ///< The cards that would have made a capture when it laid one down instead.

    bool operator==(const Tells&) const = default;
};

struct Match {
    std::shared_ptr<const Terms> terms;
    std::vector<Settlement> scoreSheet; ///< It includes the round on the table once that is finished.
    Round round;
    Multiplier multiplier;
    FieldSlots fieldSlots;
    Tells tells;
};

/// What a move did. Every seat sees all of it.
struct Events {
    Movement movement;
    std::optional<Action> call; ///< Sage, Shoubu or Cancel. A last card can make it Shoubu by itself.
    std::optional<DekiyakuKind> made;
};

/// All that one seat may know.
struct View {
    TableView table;
    RuleSet rules;
    Multiplier multiplier;
    BySeat<Claim> claims;
    Calls calls;
    Tells tells;
    std::vector<Settlement> scoreSheet; ///< Once the round on the table is finished, it is the last row.

    /// The round that this is a view of, if the cards lie so.
    [[nodiscard]] Round roundWith(const Deal& cards) const;
    /// What the round comes to if the mover says Shoubu or Cancel now.
    [[nodiscard]] Settlement afterStop(Action stop) const;
    bool operator==(const View&) const = default;
};

std::vector<Progress<DekiyakuKind>> progressOf(const View& view, Seat seat);

struct Game {
    using State = Match;
    using Move = hachihachi::Move;
    using Events = hachihachi::Events;
    using View = hachihachi::View;
    static constexpr std::string_view id = "hachihachi";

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
};

static_assert(Coached<Game> && Scored<Game> && Multiplayer<Game>);

} // namespace modori::hachihachi
