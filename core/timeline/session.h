#pragma once

#include "core/timeline/replay.h"
#include "core/timeline/saved_game.h"

namespace modori {

/// One game being played: its rules, its history, and a cursor on the active line.
/// States are computed when they are asked for, so a Session must not be shared between threads.
class Session {
public:
    /// Throws Error for a bad option.
    Session(const Rules& rules, Seed seed, Options options);

    /// Checks every recorded move against the rules, and throws Error at the first that does not fit.
    Session(const Rules& rules, SavedGame saved);

    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] const SavedGame& record() const { return record_; }
    [[nodiscard]] const History& history() const { return record_.history; }
    [[nodiscard]] Step step() const { return record_.cursor; }
    [[nodiscard]] Step steps() const { return history().length(); }
    [[nodiscard]] Place place() const { return history().placeAt(step()); }
    [[nodiscard]] bool inPast() const { return step() < steps(); }

    /// Makes a move at the cursor, or returns why not. It follows the continuation that already begins
    /// with the move; any other move starts a new branch.
    [[nodiscard]] std::optional<Message> play(std::string_view move);
    [[nodiscard]] std::optional<Message> seek(Step step);
    /// Makes one of the cursor's continuations (from 0, oldest first) the active line.
    [[nodiscard]] std::optional<Message> chooseBranch(std::size_t index);

    /// A new move in the past notes a rewind by itself.
    void noteAid(Aid aid) { record_.aids.insert(aid); }

    /// Gives up on reaching the cursor of a simulation: moves it back to `step`, and lets the line end at `end` if all
    /// beyond that is the end of one run.
    void retreat(Step step, Step end);

    /// The state at the cursor. For a simulation this can take long, or throw Error: see `replayToCursor`.
    [[nodiscard]] const Moment& now() const;
    [[nodiscard]] std::optional<Prompt> prompt() const { return referee().prompt(); }
    [[nodiscard]] std::vector<std::string> legalMoves() const { return referee().legalMoves(); }

    /// The work that `now` would do, to be run elsewhere and handed back to `absorb`.
    [[nodiscard]] Replay replayToCursor() const { return replayTo(step()); }
    [[nodiscard]] Replay replayTo(Step step) const {
        return checkpoints_.plan(history(), history().placeAt(step), recent_);
    }
    void absorb(const std::vector<Checkpoint>& passed) const;

    [[nodiscard]] const std::vector<std::string>& players() const { return players_; }
    [[nodiscard]] bool isHuman(Seat seat) const { return players_[indexOf(seat)] == humanPlayer; }
    [[nodiscard]] bool computerToMove() const;
    /// Whose view is shown: the human's, and of two humans the one to move.
    [[nodiscard]] Seat viewer() const;
    [[nodiscard]] std::any view() const { return now().position->view(viewer()); }

    /// Thinking that holds a copy of one seat's view and nothing else, so that it can be run on any thread.
    template <class Result>
    using Thought = std::function<Result(const std::stop_token&)>;

    /// The viewer's best move at the cursor, where the viewer must be to move.
    [[nodiscard]] Thought<Advice<std::string>> hint() const;
    /// The move of the computer whose turn it is. In the past that is the recorded one.
    [[nodiscard]] Thought<std::string> computerTurn() const;

    /// In words, the move of `place.node`, or its run as far as `place.step`.
    [[nodiscard]] Message describe(Place place) const;

private:
    /// The state that judges moves at the cursor. A simulation's start does as well as any, and costs nothing.
    [[nodiscard]] const Position& referee() const;
    [[nodiscard]] Seed thinkingSeed() const;
    void playNew(const std::string& move);
    void verify();

    const Rules* rules_;
    mutable Checkpoints checkpoints_;
    mutable Checkpoint recent_;
    SavedGame record_;
    std::vector<std::string> players_;
};

} // namespace modori
