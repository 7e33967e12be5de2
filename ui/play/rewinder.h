#pragma once

#include "ui/play/controller.h"

#include <QElapsedTimer>

namespace modori::ui {

/// Runs the cursor backwards, faster and faster, for as long as a key is held.
class Rewinder : public QObject {
    Q_OBJECT

public:
    explicit Rewinder(Controller& controller);

    /// In steps a second.
    static double speedAfter(Milliseconds held);

    void start();
    void stop();

signals:
    /// 0 once it has stopped.
    void speedChanged(double stepsPerSecond);

private:
    void tick();

    Controller* controller_;
    QTimer timer_;
    QElapsedTimer held_;
};

} // namespace modori::ui
