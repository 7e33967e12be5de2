#include "ui/timeline/timeline_actions.h"

#include "ui/input/keys.h"
#include "ui/look/widgets.h"

namespace modori::ui {

TimelineActions::TimelineActions(QObject* parent)
    : QObject(parent), undo(makeAction("undo", tr("&Undo"), {}, {Qt::CTRL | Qt::Key_Z})),
      redo(makeAction("redo", tr("&Redo"), {}, {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z})),
      first(makeAction("first", tr("To the &Start"), "first", {Qt::CTRL | Qt::Key_Home})),
      back(makeAction("back", tr("Step &Back"), "back", {Qt::CTRL | Qt::Key_Left})),
      play(makeAction("play", tr("&Play"), {}, {Qt::CTRL | Qt::Key_P})),
      forward(makeAction("forward", tr("Step &Forward"), "forward", {Qt::CTRL | Qt::Key_Right})),
      last(makeAction("last", tr("To the &End"), "last", {Qt::CTRL | Qt::Key_End})),
      previousMark(makeAction("previousMark", tr("Pre&vious Mark"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_Left})),
      nextMark(makeAction("nextMark", tr("&Next Mark"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_Right})),
      bookmark(makeAction("bookmark", tr("Book&mark…"), "bookmark", {Qt::CTRL | Qt::Key_B})),
      zoomIn(makeAction("zoomIn", tr("Zoom &In"), {}, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal})),
      zoomOut(makeAction("zoomOut", tr("Zoom &Out"), {}, {Qt::CTRL | Qt::Key_Minus})),
      lines(makeAction("lines", tr("&Lines"), "fork", {Qt::Key_F8})),
      rewindKey(makeKey(this, "rewind", tr("Rewind, while held"), {Qt::Key_R})),
      runKey(makeKey(this, "run", tr("Run or pause"), {Qt::Key_Space})) {
    lines->setCheckable(true);
    connect(undo, &QAction::triggered, this, [this] { controller_->undo(); });
    connect(redo, &QAction::triggered, this, [this] { controller_->redo(); });
    connect(first, &QAction::triggered, this, [this] { controller_->seek(controller_->startStep()); });
    connect(back, &QAction::triggered, this, [this] { controller_->seek(controller_->session().step() - 1); });
    connect(play, &QAction::triggered, this, [this] { playback_->request(!playback_->playing()); });
    connect(forward, &QAction::triggered, this, [this] { controller_->seek(controller_->session().step() + 1); });
    connect(last, &QAction::triggered, this, [this] { controller_->seek(controller_->session().steps()); });
    refresh();
}

QAction* TimelineActions::makeAction(const QString& id, const QString& text, const QString& icon,
                                     const QList<QKeySequence>& keys) {
    auto* action = new QAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text, this);
    action->setShortcuts(keys);
    action->setIconVisibleInMenu(false);
    return makeRebindable(action, id);
}

void TimelineActions::attach(Controller* controller, Playback* playback) {
    if (controller_ != nullptr) {
        controller_->disconnect(this);
        playback_->disconnect(this);
    }
    controller_ = controller;
    playback_ = playback;
    if (controller != nullptr) {
        connect(controller, &Controller::timelineChanged, this, &TimelineActions::refresh);
        connect(playback, &Playback::playingChanged, this, &TimelineActions::refresh);
    }
    refresh();
}

void TimelineActions::refresh() {
    const bool attached = controller_ != nullptr;
    for (QAction* backwards : {undo, back}) {
        backwards->setEnabled(attached && controller_->session().step() > controller_->firstStep());
    }
    first->setEnabled(attached && controller_->session().step() > controller_->startStep());
    for (QAction* forwards : {redo, forward, last}) {
        forwards->setEnabled(attached && controller_->session().inPast());
    }
    for (QAction* always : {previousMark, nextMark, bookmark, zoomIn, zoomOut, lines}) {
        always->setEnabled(attached);
    }
    play->setEnabled(attached && playback_->canPlay());
    const bool playing = attached && playback_->playing();
    if (const QString text = playing ? tr("&Pause") : tr("&Play"); text != play->text() || play->icon().isNull()) {
        play->setText(text);
        play->setIcon(themedIcon(playing ? "pause" : "play", Emphasis::Primary));
    }
}

} // namespace modori::ui
