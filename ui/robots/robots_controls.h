#pragma once

#include "core/robots/game.h"
#include "ui/robots/robots_keys.h"

#include <QWidget>

class QLabel;

namespace modori::ui {

/// A button for every move, each with its key, and a line that says how waiting would end.
class RobotsControls : public QWidget {
    Q_OBJECT

public:
    /// An action's text is its name and, after a tab, its key.
    struct Actions {
        QAction* teleport;
        QAction* safeTeleport;
        QAction* wait;
        QAction* waitToEnd;
    };

    RobotsControls(const Actions& actions, const RobotsKeys& keys, QWidget* board);

    /// Offers what the view allows, and says how waiting would end.
    void describe(const robots::View& view);

signals:
    void stepChosen(modori::robots::Move step, bool keptUp);
    /// The pointer or the focus has come to Wait to End, or has left it.
    void vigilPreviewed(bool previewed);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* createKeypad(const RobotsKeys& keys);
    QLayout* createButtons(const Actions& actions);

    QLabel* forecast_;
    QList<QWidget*> modernOnly_;
};

} // namespace modori::ui
