#pragma once

#include <QWidget>

class QLabel;
class QSlider;

namespace modori::ui {

/// A slider from one generation a second to a thousand, and from there by powers of two.
class LifeSpeed : public QWidget {
    Q_OBJECT

public:
    LifeSpeed();

    /// Generations a second.
    [[nodiscard]] double pace() const;
    /// To the first notch that is as fast.
    void setPace(double pace);
    void shift(int notches);

signals:
    void paceChanged(double generationsPerSecond);

private:
    void showPace();

    QSlider* slider_;
    QLabel* label_;
};

} // namespace modori::ui
