#pragma once

#include <QWidget>

namespace modori::ui {

/// One line that says what the pieces are.
class RobotsLegend : public QWidget {
    Q_OBJECT

public:
    explicit RobotsLegend(QWidget* board);

    void showFastRobot(bool shown) { fastRobot_->setVisible(shown); }

private:
    QWidget* fastRobot_ = nullptr;
};

} // namespace modori::ui
