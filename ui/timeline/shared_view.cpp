#include "ui/timeline/shared_view.h"

#include <QEvent>

namespace modori::ui {

SharedView::SharedView(Steering& board, const std::array<BoardPicture*, 2>& pictures, QWidget* owner)
    : QObject(owner), board_(&board), pictures_(pictures) {
    owner->installEventFilter(this);
    for (BoardPicture* picture : pictures_) {
        picture->installEventFilter(this);
        picture->setCursor(Qt::OpenHandCursor);
    }
    connect(board_, &Steering::moved, this, &SharedView::spread);
    spread();
}

void SharedView::fit() {
    pictures_[0]->steering()->fit();
    board_->lookAs(*pictures_[0]->steering());
}

void SharedView::spread() {
    for (BoardPicture* picture : pictures_) {
        picture->steering()->lookAs(*board_);
        picture->update();
    }
}

bool SharedView::eventFilter(QObject* watched, QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (!event->isInputEvent() || (watched == parent() && !isKey)) {
        return false;
    }
    Steering* steering = pictures_[watched == pictures_[1] ? 1 : 0]->steering();
    if (!steering->steer(*event)) {
        return false;
    }
    board_->lookAs(*steering);
    event->accept();
    return true;
}

} // namespace modori::ui
