#pragma once

#include "ui/play/pace.h"

namespace modori::ui {

/// The play button: replays the line from the cursor. A simulation then runs on past its end.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(Controller& controller);

    [[nodiscard]] bool playing() const { return playing_; }
    [[nodiscard]] bool canPlay() const;

    /// At the end of a game's line, playing starts over from its beginning.
    void setPlaying(bool playing);

    /// As the player's own Pause: steps that are still being computed are given up too.
    void request(bool playing);

    /// A simulation's speed. Other games go at the pace of their animations.
    void setPace(double stepsPerSecond);
    /// Each of those steps is so many generations.
    void setStride(Step stride) { stride_ = stride; }

signals:
    void playingChanged(bool playing);

private:
    void tick();

    Controller* controller_;
    std::unique_ptr<Pace> pace_;
    QTimer timer_;
    double stepsPerSecond_ = 15;
    Step stride_ = 1;
    bool playing_ = false;
};

} // namespace modori::ui
