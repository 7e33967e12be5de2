#pragma once

#include "ui/board/frame.h"
#include "ui/board/steering.h"
#include "ui/life/controls/input.h"

namespace modori::ui {

/// Moves the camera of a picture of Life, with the keys and gestures of the board. Any drag pans.
class LifeSteering : public Steering {
    Q_OBJECT

public:
    /// All of these must outlive it.
    LifeSteering(QObject* board, const Frame& frame, const LifeActions& actions, LifeCamera& camera, LifeInput& input);

    bool steer(QEvent& event) override;
    void fit() override;

private:
    void copyView(const Steering& other) override;
    [[nodiscard]] bool isCommand(const QKeyEvent& event) const;
    bool pressKey(const QKeyEvent& event);
    bool drag(const QMouseEvent& event);

    const Frame* frame_;
    const LifeActions* actions_;
    LifeCamera* camera_;
    LifeInput* input_;
    QPointF grip_;
};

} // namespace modori::ui
