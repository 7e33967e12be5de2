#pragma once

#include "ui/timeline/timeline_actions.h"

#include <QFrame>

class QLabel;
class QMenu;
class QPushButton;

namespace modori::ui {

/// The strip along the bottom of every game: step buttons, the slider, and the way to the other lines.
class TimelineBar : public QFrame {
    Q_OBJECT

public:
    /// `gaugeName` labels a simulation's graph.
    TimelineBar(Controller& controller, const TimelineActions& actions, const QString& gaugeName);

private:
    void refresh();
    void refreshProgress();
    void offerOtherLines();
    [[nodiscard]] QString shortNumber(Step step) const;

    Controller* controller_;
    QLabel* position_;
    QPushButton* otherLines_;
    QMenu* linesMenu_;
    QPushButton* stop_;
    QTimer progressTimer_;
};

} // namespace modori::ui
