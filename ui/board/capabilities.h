#pragma once

#include "core/timeline/game.h"

#include <QObject>

// What only some boards have. GamePage looks for each, and wires those that it finds. A board derives from a plain
// interface. One with signals is made its child instead, since nothing can derive from two QObjects.

namespace modori::ui {

class BestResult;
class Board;

/// For a board that sometimes keeps its view from whoever is at the screen. A hint would then give it away.
class Concealing {
public:
    virtual ~Concealing() = default;
    [[nodiscard]] virtual bool isConcealed() const = 0;
};

/// False for a board that is not Concealing.
[[nodiscard]] bool isConcealed(const Board& board);

/// For a board that shows the player's best result, or sets it. A picture is given none.
class BestKeeping {
public:
    virtual ~BestKeeping() = default;
    /// Before the first frame.
    virtual void keepBestIn(const BestResult& best) = 0;
};

/// For a board with buttons of its own that run a simulation.
class RunControl : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    [[nodiscard]] bool playing() const { return playing_; }
    /// Tells the board what the timeline is doing.
    void showPlaying(bool playing);
    /// How much time passes at once, in a step or a run.
    [[nodiscard]] Step stride() const { return stride_; }
    void setStride(Step stride);

signals:
    void playingChanged(bool playing);

    void playingRequested(bool playing);
    void paceRequested(double stepsPerSecond);
    /// Past the end of the line, the simulation runs on to there.
    void seekRequested(modori::Step step);
    void lastEditRequested();
    void strideChanged(modori::Step stride);

private:
    bool playing_ = false;
    Step stride_ = 1;
};

/// For a board that shows the chance of each move at this turn.
class Appraiser : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

signals:
    void requested();
    /// Never for a frame that has since been replaced.
    void answered(const modori::Assessment<std::string>& assessment);
};

/// For a board that starts new games from the bytes of another program's file.
class Importer : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

signals:
    void requested(const QByteArray& bytes);
};

} // namespace modori::ui
