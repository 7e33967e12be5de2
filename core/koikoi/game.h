#pragma once

#include "core/koikoi/match.h"

namespace modori::koikoi {

/// The kinds of Prompt.
namespace prompts {

using hanafuda::prompts::chooseMatch;
using hanafuda::prompts::nextRound;
using hanafuda::prompts::play;
inline constexpr std::string_view koiKoi = "koikoi";
inline constexpr std::string_view challenge = "challenge";

} // namespace prompts

/// "Adept", "Kitsune", or for a person "Friend".
Message titleOf(std::string_view player);

/// All that one seat may know.
struct View {
    Seat seat = Seat::First;
    CardSet hand;
    int opponentHand = 0;
    int stock = 0;

    Table table;
    FieldSlots fieldSlots;
    PerSeat<std::vector<Yaku>> yaku;
    PerSeat<int> stoppingPays; ///< With the yaku and calls as they are now. 0 without a yaku.

    RuleSet rules;
    PerSeat<std::string> players;
    int round = 1; ///< Of `rules.rounds`.
    PerSeat<int> points;
    std::vector<RoundResult> scoreSheet; ///< While the phase is Finished, its last row is the round on the table.
    bool over = false;

    std::vector<Play> plays; ///< Of this round.
    Demeanour demeanour;
    bool mayAccuse = false;
    std::optional<RoundResult> claimed; ///< The score that stands if a challenge is not made.
    std::vector<Sleight> tricks;        ///< Of this round, and only once it is finished.
    PerSeat<int> amends;                ///< For wrong accusations in a round that is still under way.
    hanafuda::Naming naming;

    /// The opponent's hand and the stock, together.
    [[nodiscard]] CardSet unseen() const;
    /// The part of it that every hanafuda game has.
    [[nodiscard]] hanafuda::TableView tableView() const;

    bool operator==(const View&) const = default;
};

struct Game {
    using State = Match;
    using Move = koikoi::Move;
    using Events = koikoi::Events;
    using View = koikoi::View;

    static constexpr std::string_view id = "koikoi";

    static State start(const Options& options, Chance& chance);
    static std::optional<Prompt> prompt(const State& state);
    static std::vector<Move> legalMoves(const State& state);
    static std::optional<Message> refusal(const State& state, Move move);
    static Outcome<State, Events> apply(const State& state, Move move, Chance& chance);
    static View view(const State& state, Seat seat);

    static std::optional<Move> parse(std::string_view text);
    static std::string format(Move move);
    static Message notationHelp();
    static Message describe(Move move, const Events& events);
    static Json toJson(const View& view);

    static double gauge(const View& view);
    static std::optional<Highlight> highlight(const View& view, const Events& events);
    static Standing standing(const View& view);
    static Category category(const State& start, const Options& options);

    static int milestones(const View& view);
    static Message milestonesInWords();
    static int turnedUp(const View& view);

    static std::optional<Puzzle> composePuzzle(int level, const Thinking& thinking);
    static bool reaches(const View& view, const PuzzleTerms& terms);
    static Message goalInWords(const PuzzleTerms& terms);

    static Advice<Move> advise(const View& view, const Thinking& thinking);
    static Aim aimOf(const View& view);
    static Assessment<Move> assess(const View& view, const Thinking& thinking, const std::optional<Move>& played);
    static std::vector<std::string> players(const State& state);
    static Move decide(const View& view, std::string_view name, const Thinking& thinking);

    using Secret = Sleight;
    static bool isCheat(std::string_view name);
    static Move cheat(const State& state, const Thinking& thinking);
    static Move disguise(Move move) { return {move.action, move.card}; }
    static Secret secretOf(const State& state, Move move) { return Sleight::of(state.round(), move.trick); }
    static bool secretsAreOut(const State& state) { return state.round().finished(); }

    static Options guestOptions(const State& state, Options options, Seat guest);
    static std::vector<Draw> sightingsOfStart(const State& state, Seat guest);
    static std::vector<Draw> sightings(const State& before, Move move, const State& after, Seat guest);
};

static_assert(Coached<Game> && Ranked<Game> && Puzzling<Game> && Cheating<Game> && Networked<Game>);

} // namespace modori::koikoi
