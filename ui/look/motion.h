#pragma once

#include <QAbstractAnimation>
#include <QEasingCurve>

#include <chrono>

class QWidget;

namespace modori::ui {

using Milliseconds = std::chrono::milliseconds;

enum class MotionStyle : std::uint8_t { Lively, Calm, None };

MotionStyle motionStyle();

/// A time at the player's chosen speed. Pauses keep their length when motion is off, so that turns can be followed.
Milliseconds atChosenSpeed(Milliseconds time);

/// A clock from 0 to 1 that repaints a widget while it runs, and costs nothing at rest.
/// The game has changed before it starts: it only shows the way there, and may be finished at any moment.
class Tween : public QAbstractAnimation {
public:
    /// It is the canvas's child, so that all of a board's clocks can be found.
    explicit Tween(QWidget* canvas);

    /// Starts from 0. With motion off it is finished at once.
    void run(Milliseconds time);
    void finish();

    [[nodiscard]] bool running() const { return state() == Running; }
    /// 1 at rest.
    [[nodiscard]] double progress(QEasingCurve::Type easing = QEasingCurve::Linear) const;
    [[nodiscard]] Milliseconds timeLeft() const { return Milliseconds(running() ? duration_ - currentTime() : 0); }
    [[nodiscard]] int duration() const override { return duration_; }

protected:
    void updateCurrentTime(int time) override;

private:
    QWidget* canvas_;
    int duration_ = 0;
};

double eased(double progress, QEasingCurve::Type easing);

/// How far `progress` is through the part of an animation from `begin` to `end`: 0 before it and 1 after.
double during(double progress, double begin, double end);

template <class Value>
Value between(const Value& from, const Value& to, double progress) {
    return from + ((to - from) * progress);
}

} // namespace modori::ui
