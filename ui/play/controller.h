#pragma once

#include "ui/play/cursor_follower.h"
#include "ui/play/hints.h"
#include "ui/play/line_editor.h"
#include "ui/play/seating.h"

namespace modori::ui {

/// Plays one Session for the window. Every change of the cursor ends the same way: a frame is announced, and then the
/// prompt that the state holds is put to whoever must answer it. So rewinding into a question needs no code of its own.
class Controller : public QObject {
    Q_OBJECT

public:
    /// How long a computer waits, once the board is at rest, so that a person can follow it.
    static constexpr Milliseconds computerPause{550};

    explicit Controller(Session session, QObject* parent = nullptr);

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] LineEditor& lines() { return lines_; }
    [[nodiscard]] Hints& hints() { return hints_; }
    [[nodiscard]] const Simulator& simulator() const { return follower_.simulator(); }

    /// Announces the first frame. Call it once the signals are connected.
    void open() { arrive(Frame::Cause::Opened); }

    /// From here on nobody is asked anything, as in a picture of a game.
    void emptySeats() {
        seating_.clear();
        follower_.simulator().forgoGraph();
    }

    /// Until this is done, a remote player's seat is empty.
    void seatRemote(std::unique_ptr<Occupant> occupant) { seating_.seatRemote(std::move(occupant)); }
    /// In a network match the line is changed only through these. The cursor follows it unless it is in the past.
    void extend(const std::string& move);
    void changeLine(const std::function<void(Session&)>& change);
    /// Puts the question at the cursor again, as after a move that went astray.
    void askAgain() { arrive(Frame::Cause::Move); }
    void remember(const Rendezvous& rendezvous);

    /// How long the board will go on animating. Computers and playback wait for it.
    void setSettleTime(std::function<Milliseconds()> settleTime) { settleTime_ = std::move(settleTime); }
    [[nodiscard]] Milliseconds settleTime() const { return settleTime_ ? settleTime_() : Milliseconds(0); }

    /// The human's move. If it is not legal, `refused` says why.
    void play(const QString& move);

    /// A move that the advisor makes in the human's place.
    void demonstrate(const std::string& move);

    /// The earliest that is shown: a puzzle begins in the middle of its game.
    [[nodiscard]] Step firstStep() const { return session_.isPuzzle() ? session_.record().puzzle->first : 0; }
    /// Where To the Start leads: in a simulation, to the pattern as it was set up, which may be ahead of the cursor.
    [[nodiscard]] Step startStep() const;
    /// What a simulation's module knows of it: the generation at which it begins, and the move that empties it.
    void describeSimulation(Step firstTime, std::string clearingMove);
    /// The number by which the player knows a place: its generation in a simulation, and otherwise its step.
    [[nodiscard]] Step numberOf(Place place) const;
    /// "Step 3" or "Generation 3", and what led there.
    [[nodiscard]] QString captionOf(Place place) const;
    [[nodiscard]] bool simulates() const { return session_.rules().simulation() != nullptr; }
    void seek(Step step);
    /// Back to the latest turn of the first of these kinds that there is, or else to the start. A worker looks for it.
    void rewindTo(const QList<SoughtTurn>& kinds);
    [[nodiscard]] bool isSearching() const { return search_.busy(); }
    /// Like `seek`, but a simulation runs on past the end of its line to get there.
    void goTo(Step step);
    /// To before the human's last move, passing over the computer's answers. A whole run is one move.
    void undo();
    void redo();
    /// Goes back as a rewind does, with the pieces moving backwards for so long.
    void rewind(Step step, Milliseconds time);
    /// Makes the line that ends at `tip` the active one, and goes to a step of it.
    void switchLine(Place tip, Step step);
    void noteAid(Aid aid);
    /// Playback: goes on along the line, and in a simulation past its end.
    void advance(Step steps);
    [[nodiscard]] bool canAdvance() const { return session_.inPast() || runsOn(); }

    /// Whether a simulation's state at the cursor is still being computed.
    [[nodiscard]] bool computing() const { return simulator().busy(); }
    /// Gives up on that, and moves the cursor back to as far as it had got.
    void stopComputing() { follower_.simulator().stop(); }
    /// Ends a long jump at the moment that is on screen, which is the one that an edit or a bookmark is meant for.
    void stopAtShown() { follower_.stopAtShown(); }

signals:
    /// The cursor or the tree has changed. A simulation's frame may follow much later.
    void timelineChanged(modori::ui::Frame::Cause cause);
    /// Just before that, if the lines or their annotations have changed.
    void treeChanged();
    /// After a frame that is not on the way to another. `newEnd` is where a move or a run that is new to the tree has
    /// led,
    /// which in a network match may be ahead of the cursor.
    void arrived(const modori::Checkpoint& shown, const std::optional<modori::Checkpoint>& newEnd);
    /// Something else that is saved has changed.
    void recordChanged();
    /// Each time that one is taken, and not only the first.
    void aided(modori::Aid aid);
    /// In a network match, the human's legal move. It is not made yet.
    void proposed(const std::string& move);
    /// The move is on its way to the host, and a frame will follow whatever becomes of it.
    void moveSent();
    void frameChanged(const modori::ui::Frame& frame);
    void asked(const modori::ui::Question& question);
    void refused(const QString& reason);
    void remarked(const QString& text);

private:
    /// What tells one state of the tree from another, but for pruning.
    struct Shape {
        std::size_t nodes = 0;
        Place tip;

        bool operator==(const Shape&) const = default;
    };

    [[nodiscard]] Shape shape() const {
        return {session_.history().size(), {session_.history().line().back(), session_.steps()}};
    }
    [[nodiscard]] bool runsOn() const { return session_.rules().simulation() != nullptr && session_.prompt(); }
    void runOn(Step steps, Frame::Cause cause);
    void takeAnswer(const QString& move) { commit(move.toStdString(), Frame::Cause::Move); }
    void propose(const std::string& move);
    void commit(const std::string& move, Frame::Cause cause);
    void moveCursor(Step step, Frame::Cause cause);
    void arrive(Frame::Cause cause);
    void announce(const Checkpoint& reached, Frame::Cause cause, bool onTheWay);
    [[nodiscard]] std::optional<Frame::Undoing> undoingAt(Place place) const;
    [[nodiscard]] std::optional<Checkpoint> takeNewEnd(const Checkpoint& reached);
    [[nodiscard]] bool humanMadeStep(Step step) const;

    Session session_;
    std::function<Milliseconds()> settleTime_;
    Seating seating_{session_, [this] { return settleTime() + atChosenSpeed(computerPause); }};
    CursorFollower follower_{session_};
    LineEditor lines_{session_};
    Hints hints_{session_};
    Job search_;
    std::optional<Place> shown_;
    Shape shape_ = shape();
    bool endIsNew_ = false;
    Step firstTime_ = 0;
    std::string clearingMove_;
    std::optional<Milliseconds> rewindTime_;
};

} // namespace modori::ui
