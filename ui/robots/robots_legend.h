#pragma once

#include <QWidget>

namespace modori::ui {

/// What the pieces are and which keys move the player, with a button for each move that has no direction.
class RobotsLegend : public QWidget {
    Q_OBJECT

public:
    /// An action's text is its name and, after a tab, its key.
    RobotsLegend(const QList<QAction*>& actions, QWidget* board);
};

} // namespace modori::ui
