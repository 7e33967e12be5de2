#pragma once

#include <QAction>
#include <QCoreApplication>

namespace modori::ui {

/// Everything the board can be told to do, with its key and its icon. They are added to the board in menu order.
struct LifeActions {
    explicit LifeActions(QWidget* board);

    QAction* step = nullptr;
    QAction* goTo = nullptr;
    QAction* stride = nullptr;
    QAction* lastEdit = nullptr;
    QAction* slower = nullptr;
    QAction* faster = nullptr;

    QAction* draw = nullptr;
    QAction* select = nullptr;
    QAction* pan = nullptr;

    QAction* selectAll = nullptr;
    QAction* dismiss = nullptr;
    QAction* cut = nullptr;
    QAction* copy = nullptr;
    QAction* paste = nullptr;
    QAction* turnLeft = nullptr;
    QAction* turnRight = nullptr;
    QAction* flipAcross = nullptr;
    QAction* flipDown = nullptr;
    QAction* advance = nullptr;
    QAction* shrink = nullptr;
    QAction* clearOutside = nullptr;
    QAction* blend = nullptr;
    QAction* fill = nullptr;
    QAction* fillWith = nullptr;
    QAction* clear = nullptr;

    QAction* zoomOut = nullptr;
    QAction* zoomIn = nullptr;
    QAction* fit = nullptr;
    QAction* follow = nullptr;
    QAction* neighbours = nullptr;
    QAction* trail = nullptr;

    QAction* openClipboard = nullptr;
    QAction* savePattern = nullptr;
    QAction* keepStamp = nullptr;
    QAction* about = nullptr;
    QAction* identify = nullptr;

    Q_DECLARE_TR_FUNCTIONS(LifeActions)
};

} // namespace modori::ui
