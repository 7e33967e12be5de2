#pragma once

#include "ui/play/playback.h"

#include <QAction>

namespace modori::ui {

/// The commands that move the cursor. The menu and the timeline bar share them, and they outlive any one game.
class TimelineActions : public QObject {
    Q_OBJECT

public:
    explicit TimelineActions(QObject* parent);

    /// With nulls, every command is disabled.
    void attach(Controller* controller, Playback* playback);

    QAction* const undo;
    QAction* const redo;
    QAction* const first;
    QAction* const back;
    QAction* const play;
    QAction* const forward;
    QAction* const last;
    /// The open game's timeline bar connects these.
    QAction* const previousMark;
    QAction* const nextMark;
    QAction* const bookmark;
    QAction* const zoomIn;
    QAction* const zoomOut;
    QAction* const lines;
    /// The page looks for these, because as shortcuts they would be taken from buttons and text fields.
    QAction* const rewindKey;
    QAction* const runKey;

private:
    QAction* makeAction(const QString& id, const QString& text, const QString& icon, const QList<QKeySequence>& keys);
    void refresh();

    Controller* controller_ = nullptr;
    Playback* playback_ = nullptr;
};

} // namespace modori::ui
