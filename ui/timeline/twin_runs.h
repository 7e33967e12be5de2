#pragma once

#include "core/timeline/session.h"
#include "ui/play/job.h"

namespace modori::ui {

/// The step of a simulation's line at which it has run for `time`, and every edit of that moment has been made. Beyond
/// its tip the line is taken to run on.
Step stepAtTime(const History& history, Place tip, Step time);

/// The step of the line to `tip` that is shown beside a step of the active one.
Step stepBeside(const Session& game, Place tip, Step step);

/// A copy of the game that is on the line to `tip`. In a simulation that line goes on for as long as any may.
Session continuedAlong(Session game, Place tip);

/// Keeps two lines of a simulation at the time of the cursor, on a worker, and tells of both at once. What it runs
/// beyond the end of a line never reaches the game.
class TwinRuns : public QObject {
    Q_OBJECT

public:
    struct Sight {
        Step step = 0;
        std::any view;
    };

    /// The game must outlive it.
    TwinRuns(const Session& game, const std::array<Place, 2>& tips);

    /// To a place of the active line, whose state may be null. Only the latest of those that are waiting counts.
    void follow(const Checkpoint& cursor);
    /// The cursor has jumped. Short work is let finish, so that a drag shows something; long work is cut off.
    void losePatience();
    [[nodiscard]] bool busy() const { return job_.busy(); }

signals:
    void reached(const std::array<modori::ui::TwinRuns::Sight, 2>& sights);
    void failed(const QString& reason);

private:
    using Passed = std::array<std::vector<Checkpoint>, 2>;

    struct Goal {
        Step step = 0;
        PositionPtr known; ///< Null if it must be computed.
    };
    using Goals = std::array<Goal, 2>;

    void start();
    void finish(const Goals& goals, const Passed& passed);

    const Session* game_;
    std::array<Place, 2> tips_;
    std::array<Session, 2> lines_;
    std::optional<Goals> waiting_;
    Job job_;
};

} // namespace modori::ui
