#include "ui/play/controller.h"

#include "core/timeline/lines.h"
#include "ui/look/widgets.h"
#include "ui/play/runs_and_edits.h"

#include <QScopedValueRollback>

namespace modori::ui {

Controller::Controller(Session session, QObject* parent) : QObject(parent), session_(std::move(session)) {
    connect(&seating_, &Seating::humanAsked, this, &Controller::asked);
    connect(&seating_, &Seating::computerAnswered, this, &Controller::takeAnswer);
    connect(&seating_, &Seating::remoteAnswered, this, [this](const QString& move) { extend(move.toStdString()); });

    connect(&follower_, &CursorFollower::reached, this, &Controller::announce);
    connect(&follower_, &CursorFollower::movedCursorBack, this, &Controller::arrive);
    connect(&follower_, &CursorFollower::failed, this, &Controller::refused);

    const auto takeUpLine = [this] {
        follower_.lineChanged();
        arrive(Frame::Cause::Seek);
    };
    connect(&lines_, &LineEditor::activated, this, takeUpLine);
    connect(&lines_, &LineEditor::reshaped, this, &Controller::treeChanged);
    connect(&lines_, &LineEditor::reshaped, this, takeUpLine);
    connect(&lines_, &LineEditor::annotated, this, &Controller::treeChanged);
    connect(&lines_, &LineEditor::annotated, this, &Controller::recordChanged);
    connect(&lines_, &LineEditor::refused, this, &Controller::refused);

    connect(&hints_, &Hints::consulted, this, [this] { noteAid(Aid::Hint); });
}

void Controller::play(const QString& move) {
    if (session_.computerToMove()) {
        emit refused(session_.inPast() ? tr("It is the computer's turn here. Step forward or back to your own.")
                                       : tr("It is the computer's turn."));
        return;
    }
    stopAtShown();
    takeAnswer(move);
}

void Controller::demonstrate(const std::string& move) {
    session_.noteAid(Aid::Demo);
    commit(move, Frame::Cause::Move);
}

void Controller::propose(const std::string& move) {
    const auto prompt = session_.prompt();
    if (session_.inPast()) {
        emit refused(tr("This is the past. Go back to now, or ask your friend to take the moves back."));
    } else if (prompt && !session_.isHuman(prompt->seat)) {
        emit refused(tr("It is your friend's turn."));
    } else if (const auto refusal = session_.now().position->refusal(move)) {
        emit refused(translated(*refusal));
    } else {
        emit proposed(move);
    }
}

void Controller::extend(const std::string& move) {
    changeLine([&move](Session& game) { std::ignore = game.extend(move); });
}

void Controller::changeLine(const std::function<void(Session&)>& change) {
    const bool follows = !session_.inPast();
    change(session_);
    if (follows) {
        std::ignore = session_.seek(session_.steps());
    }
    arrive(Frame::Cause::Move);
}

void Controller::remember(const Rendezvous& rendezvous) {
    session_.setRendezvous(rendezvous);
    emit recordChanged();
}

void Controller::noteAid(Aid aid) {
    if (!session_.record().aids.contains(aid)) {
        session_.noteAid(aid);
        emit recordChanged();
    }
    emit aided(aid);
}

void Controller::commit(const std::string& move, Frame::Cause cause) {
    if (session_.remoteSeat()) {
        propose(move);
        return;
    }
    if (const auto refusal = session_.play(move)) {
        emit refused(translated(*refusal));
        return;
    }
    arrive(cause);
}

void Controller::goTo(Step step) {
    if (step <= session_.steps() || !runsOn()) {
        seek(step);
    } else if (step > longestLine) {
        emit refused(tr("A line of play may have at most 2^62 steps."));
    } else if (!session_.seek(session_.steps())) {
        runOn(step - session_.steps(), Frame::Cause::Seek);
    }
}

Step Controller::startStep() const {
    return simulates() && !session_.isPuzzle() ? experimentStartAt(session_.history(), session_.step(), clearingMove_)
                                               : firstStep();
}

void Controller::describeSimulation(Step firstTime, std::string clearingMove) {
    firstTime_ = firstTime;
    clearingMove_ = std::move(clearingMove);
}

Step Controller::numberOf(Place place) const {
    return simulates() ? firstTime_ + timeRunTo(session_.history(), place) : place.step;
}

QString Controller::captionOf(Place place) const {
    return (simulates() ? tr("Generation %L1: %2") : tr("Step %L1: %2"))
        .arg(qulonglong{numberOf(place)})
        .arg(translated(session_.describe(place)));
}

void Controller::seek(Step step) {
    moveCursor(step, Frame::Cause::Seek);
}

void Controller::rewindTo(const QList<SoughtTurn>& kinds) {
    const auto search = [game = session_, kinds](const std::stop_token& stop) {
        const History& history = game.history();
        const Seat viewer = game.viewer();
        for (const auto& [test, remark] : kinds) {
            for (Step step = game.step(); step > 0 && !stop.stop_requested(); --step) {
                if (test(game.momentAt(history.placeAt(step - 1)).position->view(viewer),
                         history.move(history.placeAt(step).node))) {
                    return std::pair(step - 1, remark);
                }
            }
        }
        return std::pair(Step{0}, QString());
    };
    search_.start(search, [this](const std::pair<Step, QString>& found) {
        seek(found.first);
        if (!found.second.isEmpty()) {
            emit remarked(found.second);
        }
    });
}

bool Controller::humanMadeStep(Step step) const {
    const History& history = session_.history();
    return session_.isHuman(history.node(history.placeAt(step).node).seat);
}

void Controller::undo() {
    Step undone = session_.step();
    while (undone > 1 && !humanMadeStep(undone)) {
        --undone;
    }
    if (undone > 0) {
        seek(session_.history().node(session_.history().placeAt(undone).node).start);
    }
}

void Controller::redo() {
    Step step = session_.step() + 1;
    while (step < session_.steps() && !humanMadeStep(step + 1)) {
        ++step;
    }
    if (session_.inPast()) {
        seek(session_.history().lineEndOf(session_.history().lineIndexAt(step)));
    }
}

void Controller::rewind(Step step, Milliseconds time) {
    const QScopedValueRollback rewinding(rewindTime_, std::optional(time));
    seek(step);
}

void Controller::switchLine(Place tip, Step step) {
    const History& history = session_.history();
    if (history.isOnLine(placeOnWayTo(history, tip, step)) && (session_.remoteSeat() || history.isOnLine(tip))) {
        seek(std::min(step, tip.step));
    } else {
        lines_.activate(tip, std::max(step, firstStep()));
    }
}

void Controller::advance(Step steps) {
    if (session_.inPast()) {
        moveCursor(session_.step() + std::min(steps, session_.steps() - session_.step()), Frame::Cause::Playback);
    } else {
        runOn(steps, Frame::Cause::Playback);
    }
}

void Controller::runOn(Step steps, Frame::Cause cause) {
    if (runsOn()) {
        const auto* simulation = session_.rules().simulation();
        commit(simulation->run(session_.isPuzzle() ? std::min(steps, session_.stepsLeftToRun()) : steps), cause);
    }
}

void Controller::moveCursor(Step step, Frame::Cause cause) {
    step = std::max(step, firstStep());
    if (step != session_.step() && !session_.seek(step)) {
        arrive(cause);
    }
}

void Controller::arrive(Frame::Cause cause) {
    hints_.withdraw();
    search_.cancel();
    seating_.withdraw();
    if (const Shape before = std::exchange(shape_, shape()); before != shape_) {
        endIsNew_ =
            shape_.nodes > before.nodes || (shape_.tip.node == before.tip.node && shape_.tip.step > before.tip.step);
        emit treeChanged();
    }
    emit timelineChanged(cause);
    follower_.follow(cause);
}

std::optional<Frame::Undoing> Controller::undoingAt(Place place) const {
    if (place.step >= session_.steps()) {
        return std::nullopt;
    }
    const Place next = session_.history().placeAt(place.step + 1);
    const auto undone = rewindTime_ || shown_ == next ? session_.readyMomentAt(next) : std::nullopt;
    if (!undone) {
        return std::nullopt;
    }
    return Frame::Undoing{undone->events, undone->position->view(session_.viewer()),
                          rewindTime_.value_or(Milliseconds(200))};
}

void Controller::announce(const Checkpoint& reached, Frame::Cause cause, bool onTheWay) {
    const History::Node& node = session_.history().node(reached.place.node);
    const bool oneMoveOn = !node.isRun && shown_ == Place{node.parent, node.start};
    const Place place = reached.place;
    const auto undoing = undoingAt(place);
    shown_ = place;
    emit frameChanged({.view = reached.moment.position->view(session_.viewer()),
                       .events = oneMoveOn ? reached.moment.events : std::any(),
                       .lastEvents = reached.moment.events,
                       .secret = session_.secretAhead(),
                       .undoing = undoing,
                       .cause = cause,
                       .step = place.step,
                       .inPast = session_.inPast(),
                       .onTheWay = onTheWay,
                       .atCursor = !onTheWay && place == session_.place(),
                       .demonstrated = session_.record().aids.contains(Aid::Demo),
                       .advised = session_.record().aids.contains(Aid::Hint),
                       .inPuzzle = session_.isPuzzle(),
                       .foreseen = session_.foreseen()});
    // A listener may have moved the cursor again, and then the question has been put already.
    if (shown_ == place) {
        seating_.ask(cause);
    }
    if (shown_ == place && !onTheWay) {
        emit arrived(reached, takeNewEnd(reached));
    }
}

std::optional<Checkpoint> Controller::takeNewEnd(const Checkpoint& reached) {
    if (!endIsNew_) {
        return std::nullopt;
    }
    const auto end = reached.place == shape_.tip ? reached.moment : session_.readyMomentAt(shape_.tip);
    endIsNew_ = !end;
    return end ? std::optional(Checkpoint{shape_.tip, *end}) : std::nullopt;
}

} // namespace modori::ui
