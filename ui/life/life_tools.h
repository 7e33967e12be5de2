#pragma once

#include <QFrame>

class QLabel;
class QPushButton;
class QSlider;

namespace modori::ui {

/// The bar that floats over the board. Each of its buttons is also an action of the board, with a key.
class LifeTools : public QFrame {
    Q_OBJECT

public:
    explicit LifeTools(QWidget* board);

    void showRunning(bool running);
    /// Generations a second.
    [[nodiscard]] int pace() const;

signals:
    void runToggled();
    void stepRequested();
    void paceChanged(int generationsPerSecond);
    void fillRequested();
    void clearRequested();
    void zoomRequested(double factor);
    void fitRequested();

private:
    QAction* addBoardAction(const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& act);
    void addTool(const QString& icon, QAction* action);
    void addSpeedControl();
    void addDivider();
    void showPace();

    QPushButton* run_;
    QSlider* speed_;
    QLabel* paceLabel_;
};

} // namespace modori::ui
