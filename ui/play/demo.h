#pragma once

#include "ui/play/controller.h"

namespace modori::ui {

/// Lets the advisor make the human's moves, as ordinary moves on the timeline. Moving the cursor stops it, and it can
/// be started again at any step.
class Demo : public QObject {
    Q_OBJECT

public:
    explicit Demo(Controller& controller);

    [[nodiscard]] bool running() const { return running_; }
    [[nodiscard]] bool canRun() const;
    void setRunning(bool running);

signals:
    void runningChanged(bool running);
    /// A moment before the move is made.
    void moveChosen(const modori::Advice<std::string>& advice);

private:
    void think();
    void dropMove();

    Controller* controller_;
    Job thinking_;
    QTimer pause_;
    std::string move_;
    bool running_ = false;
};

} // namespace modori::ui
